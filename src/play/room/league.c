#include "play/room/league.h"

#include "core/record/name_key.h"
#include "play/room/actions.h"
#include "present/json/replay.h"
#include "present/json/review.h"
#include "present/json/view.h"

#include <string.h>

static void count_result(LeagueRow *row, bool won) {
    row->wins += won;
    row->streak = won ? row->streak + 1 : 0;
    if (row->streak > row->best_streak) {
        row->best_streak = row->streak;
    }
}

static PersonSet people_of(const Room *room, ColourSet seats) {
    PersonSet people = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        people |= colour_in(seats, colour) ? person_bit(room->holders[colour].person) : 0;
    }
    return people;
}

static void count_beaten(People *people, PersonId id, PersonSet beaten) {
    for (PersonId other = 1; other <= people->count; other++) {
        people_at(people, id)->row.beat[other - 1] += (beaten & person_bit(other)) != 0;
    }
}

/* Whoever finishes beats all who have not yet. Partners finish together. */
static void count_places(const Room *room, People *people, PersonSet behind) {
    const Position *end = &room->game.table.position;
    for (int place = 1; position_finishers(end, place) != 0; place++) {
        PersonSet finishers = people_of(room, position_finishers(end, place));
        behind &= ~finishers;
        for (PersonId id = 1; id <= people->count; id++) {
            count_beaten(people, id, (finishers & person_bit(id)) != 0 ? behind : 0);
        }
    }
}

void league_count_game(const Room *room, People *people) {
    const Position *end = &room->game.table.position;
    /* Leaving is no way round a loss. */
    PersonSet players = room_seated(room) | room->leavers;
    for (PersonId id = 1; id <= people->count; id++) {
        LeagueRow *row = &people_at(people, id)->row;
        row->lately <<= 1;
        if ((players & person_bit(id)) == 0) {
            continue;
        }
        row->games++;
        row->lately |= 1;
        /* A game without a winner breaks nobody's streak. */
        if (position_winners(end) != 0) {
            count_result(row, (people_of(room, position_winners(end)) & person_bit(id)) != 0);
        }
    }
    count_places(room, people, players);
}

static void unqueue(Room *room, unsigned index) {
    room->unreviewed_count--;
    memmove(&room->unreviewed[index], &room->unreviewed[index + 1],
            (room->unreviewed_count - index) * sizeof *room->unreviewed);
}

void league_queue_review(Room *room) {
    if (room->last_queued == room->game_number) {
        return;
    }
    if (room->unreviewed_count == MAX_UNREVIEWED) {
        unqueue(room, 0);
    }
    UnreviewedGame *game = &room->unreviewed[room->unreviewed_count++];
    game->game_number = room->last_queued = room->game_number;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        game->people[colour] = room->holders[colour].person;
    }
}

static void credit(People *people, const UnreviewedGame *game, const SeatReview *seats) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (game->people[colour] != NOBODY) {
            LeagueRow *row = &people_at(people, game->people[colour])->row;
            const SeatReview *seat = &seats[colour];
            row->reviewed++;
            row->luck += seat->luck + seat->others_luck;
            row->choices += (unsigned)seat->choices;
            row->good_choices += (unsigned)(seat->choices - seat->slips - seat->mistakes);
            row->at_stake += seat->at_stake;
            row->blamed += seat->blamed;
        }
    }
}

bool league_credit_review(Room *draft, unsigned game_number, const SeatReview *seats) {
    for (unsigned i = 0; i < draft->unreviewed_count; i++) {
        if (draft->unreviewed[i].game_number != game_number) {
            continue;
        }
        if (seats != NULL) {
            credit(&draft->people, &draft->unreviewed[i], seats);
        }
        unqueue(draft, i);
        draft->reshaped = true;
        draft->incidental = true;
        return true;
    }
    return false;
}

static void put_beaten(JsonWriter *json, const People *people, const LeagueRow *row) {
    writer_begin_array(json, "beat");
    for (PersonId other = 1; other <= people->count; other++) {
        if (row->beat[other - 1] > 0) {
            writer_begin_object(json, NULL);
            writer_put_count(json, "person", other);
            writer_put_count(json, "games", row->beat[other - 1]);
            writer_end_object(json);
        }
    }
    writer_end_array(json);
}

static void put_person(JsonWriter *json, const Room *room, const People *people, PersonId id) {
    const Person *person = people_at(people, id);
    const LeagueRow *row = &person->row;
    writer_begin_object(json, NULL);
    writer_put_count(json, "id", id);
    writer_put_text(json, "name", person->name);
    writer_put_text(json, "name_key", name_key(person->name).text);
    writer_put_text(json, "face", person->face);
    view_put_colour(json, "seat", colour_first(room_seats_of(room, person_bit(id))));
    writer_put_count(json, "games", row->games);
    writer_put_count(json, "wins", row->wins);
    writer_put_count(json, "streak", row->streak);
    writer_put_count(json, "best_streak", row->best_streak);
    put_beaten(json, people, row);
    writer_put_count(json, "reviewed", row->reviewed);
    writer_put_fraction(json, "luck", row->reviewed > 0 ? row->luck / row->reviewed : 0);
    writer_put_count(json, "choices", row->choices);
    writer_put_count(json, "good_choices", row->good_choices);
    view_put_accuracy(
        json,
        &(SeatReview){.choices = row->choices, .at_stake = row->at_stake, .blamed = row->blamed});
    writer_end_object(json);
}

unsigned league_game_count(const Room *room) {
    return room->game_number - !room_is_over(room);
}

void league_put(JsonWriter *json, const Room *room) {
    People people;
    if (!people_copy(&people, &room->people)) {
        json->failed = true;
        return;
    }
    if (room_is_over(room)) {
        league_count_game(room, &people);
    }
    writer_put_text(json, "name", room->name[0] != '\0' ? room->name : NULL);
    writer_put_count(json, "game_count", league_game_count(room));
    writer_put_count(json, "unreviewed", room->unreviewed_count);
    writer_begin_array(json, "people");
    for (PersonId id = 1; id <= people.count; id++) {
        /* Someone who only came to watch is not in the standings. */
        if (people_at(&people, id)->row.games > 0 || room_seats_of(room, person_bit(id)) != 0) {
            put_person(json, room, &people, id);
        }
    }
    writer_end_array(json);
    people_free(&people);
}

void league_put_game(JsonWriter *json, unsigned number, Millis finished_at, const char *text) {
    Record record;
    Problem problem;
    if (!record_read(text, strlen(text), &record, &problem)) {
        return;
    }
    Position end = record_position(&record);
    writer_begin_object(json, NULL);
    writer_put_count(json, "game", number);
    writer_put_count(json, "finished_at", (uint64_t)finished_at);
    view_put_record_seats(json, &record);
    view_put_colour(json, "winner", position_winner(&end));
    view_put_colours(json, "winners", position_winners(&end));
    writer_put_count(json, "rolls", record.roll_count);
    writer_end_object(json);
    record_free(&record);
}
