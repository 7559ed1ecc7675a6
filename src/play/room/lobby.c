/* What happens between games: setting one up, starting it, and opening the next. */
#include "core/table/seating.h"
#include "play/room/actions.h"
#include "play/room/board_size.h"
#include "play/room/league.h"

#include <stdio.h>
#include <string.h>

static bool put_salts(Room *room) {
    char salts[COLOUR_COUNT * (SALT_MAX_DIGITS + 2)] = "";
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *salt = room->holders[colour].salt;
        size_t used = strlen(salts);
        snprintf(salts + used, sizeof salts - used, "%s%s", used > 0 && *salt ? "," : "", salt);
    }
    return record_set_header(&room->game.table.record, "salts", salts[0] != '\0' ? salts : NULL);
}

bool lobby_follow_seats(Room *room) {
    Game *game = &room->game;
    bool real_die = room->setup.real_die;
    DiceSource dice = {.kind = real_die ? DICE_REAL : DICE_SECRET, .secret = game->dice.secret};
    room->reshaped = true;
    if (room->started) {
        memcpy(game->table.record.seats, room->setup.seats, sizeof room->setup.seats);
        return true;
    }
    board_size_turn_back(room);
    game_free(game);
    return game_start(game, &room->setup, &room->earlier, dice) &&
           dice_source_commit(&dice, &game->table.record) && (real_die || put_salts(room));
}

bool lobby_open(Room *room, const Secret *secret) {
    room->game_number++;
    room->game.dice.secret = *secret;
    room->started = false;
    room->from_device = false;
    room->timed_out = 0;
    room->setup_rev = room->rev + 1;
    room->proposal = (Proposal){0};
    rev_index_clear(&room->revs);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        room->holders[colour].salt[0] = '\0';
    }
    return lobby_follow_seats(room);
}

static bool has_free_seat(const Room *room) {
    return room_held(room) != table_people(&room->game.table);
}

static Verdict start(Room *room) {
    /* The last person may have left for good, or an earlier version may have taken the set-up. */
    Problem problem;
    if (!setup_check_die(&room->setup, &problem)) {
        return verdict_from_problem(STATUS_AGAINST_RULES, &problem);
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        room->holders[colour].ready = false;
        room->holders[colour].wants = 0;
    }
    room->started = true;
    room->reshaped = true;
    room->incidental = false;
    return verdict_of_memory(!setup_rolls_for_first(&room->setup) ||
                             game_begin_opening(&room->game));
}

/* Unless the game cannot do without it. */
static void drop_seat(Room *room, Colour colour) {
    Setup without = room->setup;
    without.seats[colour] = (Seat){0};
    without.handicaps.of[colour] = HANDICAP_NONE;
    without.first = without.first == colour ? COLOUR_NONE : without.first;
    Problem problem;
    if (setup_check(&without, &problem)) {
        seating_close(&without, setup_seats(&room->setup));
        room->setup = without;
    }
}

static bool drop_free_seats(Room *room) {
    ColourSet free_seats = table_people(&room->game.table) & (ColourSet)~room_held(room);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(free_seats, colour)) {
            drop_seat(room, colour);
        }
    }
    return lobby_follow_seats(room);
}

bool lobby_has_waited(const Room *room, const Action *action) {
    Colour seat = action->caller.seat;
    return seat != COLOUR_NONE && room->holders[seat].ready &&
           room_start_is_overdue(room, action->surroundings->now);
}

Verdict lobby_start(Room *room, const Action *action) {
    /* Only a leader could take them out first. */
    if (has_free_seat(room) && lobby_has_waited(room, action) && !drop_free_seats(room)) {
        return verdict_of_memory(false);
    }
    return has_free_seat(room) ? verdict_of(STATUS_AGAINST_RULES, "a seat is still free")
                               : start(room);
}

Verdict lobby_ready(Room *room, const Action *action) {
    ColourSet own = room_person(room, action->caller.seat);
    bool all_ready = !has_free_seat(room);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        Holder *holder = &room->holders[colour];
        holder->ready = colour_in(own, colour) ? action->on : holder->ready;
        all_ready = all_ready && (holder->ready || holder->person == NOBODY);
    }
    room->reshaped = true;
    room->incidental = true;
    return all_ready ? start(room) : VERDICT_OK;
}

Verdict lobby_configure(Room *room, const Action *action) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (action->setup.seats[colour].kind != room->setup.seats[colour].kind) {
            seats_vacate(room, colour);
        }
        /* A real die shows no commitment, and a salt counts only once one has been shown. */
        if (action->setup.real_die != room->setup.real_die) {
            room->holders[colour].salt[0] = '\0';
        }
        if (action->setup.days != room->setup.days) {
            room->holders[colour].automatic =
                action->setup.days && colour_in(room_held(room), colour);
        }
        /* They were ready for another game. */
        room->holders[colour].ready = false;
    }
    board_size_configure(room, &action->setup);
    room->setup = action->setup;
    room->setup_rev = room->rev + 1;
    return verdict_of_memory(lobby_follow_seats(room));
}

static void drop_leavers(Room *room) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(room->quit, colour)) {
            seats_vacate(room, colour);
            drop_seat(room, colour);
        }
    }
    room->quit = 0;
    room->leavers = 0;
}

Verdict lobby_rematch(Room *room, const Action *action) {
    if (!room_is_over(room)) {
        return verdict_of(STATUS_AGAINST_RULES, "the game is not over");
    }
    room->earlier = score_of(&room->game.table);
    league_count_game(room, &room->people);
    room->roster_rev = room->rev + 1;
    league_queue_review(room);
    drop_leavers(room);
    /* Whoever asks for it needs no push about it. */
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(action->caller.own_seats, colour)) {
            room->holders[colour].pushed[PUSH_REMATCH] = room->game_number + 1;
        }
    }
    Secret secret = action->surroundings->new_secret();
    return verdict_of_memory(lobby_open(room, &secret));
}

Verdict lobby_name(Room *room, const Action *action) {
    memcpy(room->name, action->named.name, sizeof room->name);
    room->reshaped = true;
    room->incidental = true;
    return VERDICT_OK;
}
