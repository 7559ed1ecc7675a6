#include "core/rules/notation.h"
#include "play/room/actions.h"
#include "play/room/fields.h"
#include "play/room/stored.h"
#include "play/room/stored_people.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALL_COLOURS = (1 << COLOUR_COUNT) - 1
};

static bool read_opening(const json_t *object, Room *room, Problem *problem) {
    Opening *opening = &room->game.opening;
    *opening = (Opening){
        .contenders = (ColourSet)(stored_number(object, "contenders") & ALL_COLOURS),
        .round = (int)stored_number(object, "round"),
        .next = COLOUR_NONE,
        .first = COLOUR_NONE,
    };
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        opening->dice[colour] = (uint8_t)stored_number(object, colour_word(colour));
    }
    const json_t *rolls = json_object_get(object, "rolls");
    for (size_t i = 0; i < json_array_size(rolls) && i < MAX_OPENING_ROLLS; i++) {
        const char *word = NULL;
        int die = 0;
        int round = 0;
        Colour colour = 0;
        if (json_unpack(json_array_get(rolls, i), "[sii]", &word, &die, &round) != 0 ||
            !notation_read_colour(word, &colour, problem)) {
            return false;
        }
        opening->rolls[opening->roll_count++] = (OpeningRoll){colour, (uint8_t)die, (uint8_t)round};
    }
    return field_colour(object, "next", &opening->next, problem);
}

static ProposalKind proposal_in(const json_t *object) {
    for (ProposalKind kind = 0; kind < PROPOSAL_COUNT; kind++) {
        if (strcmp(stored_text(object, "action"), PROPOSAL_WORDS[kind]) == 0) {
            return kind;
        }
    }
    return PROPOSAL_NONE;
}

static bool read_news(const json_t *object, News *news, Problem *problem) {
    *news = (News){.rev = (uint64_t)stored_number(object, "rev"),
                   .by = COLOUR_NONE,
                   .seat = COLOUR_NONE,
                   .proposal = proposal_in(object)};
    for (NewsKind kind = 0; kind < NEWS_COUNT; kind++) {
        if (strcmp(stored_text(object, "kind"), news_word(kind)) == 0) {
            news->kind = kind;
        }
    }
    snprintf(news->name, sizeof news->name, "%s", stored_text(object, "name"));
    return field_colour(object, "by", &news->by, problem) &&
           field_colour(object, "seat", &news->seat, problem);
}

/* The first version had no such revs, and every action needed the latest. */
static uint64_t rev_in(const json_t *state, const char *key) {
    return (uint64_t)stored_number(state, json_object_get(state, key) != NULL ? key : "rev");
}

static bool read_proposal(const json_t *object, Proposal *proposal, Problem *problem) {
    proposal->kind = proposal_in(object);
    proposal->rev = (uint64_t)stored_number(object, "rev");
    proposal->made_at = stored_number(object, "made_at");
    proposal->agreed = (ColourSet)(stored_number(object, "agreed") & ALL_COLOURS);
    return field_colour(object, "by", &proposal->by, problem) &&
           field_undo_kind(object, &proposal->undo, problem);
}

static bool read_revs(const json_t *array, RevIndex *revs) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!rev_index_add(revs, (size_t)json_integer_value(json_array_get(array, i)))) {
            return false;
        }
    }
    return revs->count > 0;
}

static bool read_state(const json_t *state, Room *room) {
    Problem problem;
    room->rev = (uint64_t)stored_number(state, "rev");
    room->game_number = (unsigned)stored_number(state, "game");
    room->play_rev = rev_in(state, "play_rev");
    room->setup_rev = rev_in(state, "setup_rev");
    room->roster_rev = rev_in(state, "roster_rev");
    room->waiting_since = stored_number(state, "waiting_since");
    snprintf(room->name, sizeof room->name, "%s", stored_text(state, "name"));
    room_set_language(room, stored_text(state, "language"));
    room->reshaped = true;
    room->setup = setup_default();
    return room_id_read(stored_text(state, "room"), &room->id) &&
           room_code_read(stored_text(state, "code"), &room->code) &&
           secret_from_hex(stored_text(state, "host"), &room->host) &&
           secret_from_hex(stored_text(state, "secret"), &room->game.dice.secret) &&
           field_flag(state, "started", &room->started, &problem) &&
           field_flag(state, "from_device", &room->from_device, &problem) &&
           setup_read_json(state, &room->setup, &problem) &&
           read_news(json_object_get(state, "news"), &room->news, &problem) &&
           read_opening(json_object_get(state, "opening"), room, &problem) &&
           read_proposal(json_object_get(state, "proposal"), &room->proposal, &problem) &&
           read_revs(json_object_get(state, "marks"), &room->revs);
}

/* Each addition was one rev, and ended one line for each roll that it played. */
static bool count_additions(Room *room, char *const *additions, size_t count) {
    size_t rolls = room->revs.rolls[room->revs.count - 1];
    for (size_t i = 0; i < count; i++) {
        for (const char *next = additions[i]; *next != '\0'; next++) {
            rolls += *next == '\n';
        }
        if (!rev_index_add(&room->revs, rolls)) {
            return false;
        }
    }
    room->rev += count;
    if (count > 0) {
        room->play_rev = room->rev;
        room->waiting_since = 0;
    }
    return rolls == room->game.table.record.roll_count;
}

static bool read_table(Room *room, const char *base, char *const *additions, size_t count) {
    size_t size = strlen(base);
    for (size_t i = 0; i < count; i++) {
        size += strlen(additions[i]);
    }
    char *text = malloc(size + 1);
    if (text == NULL) {
        return false;
    }
    char *end = stpcpy(text, base);
    for (size_t i = 0; i < count; i++) {
        end = stpcpy(end, additions[i]);
    }
    Record record;
    Problem problem;
    bool read = record_read(text, size, &record, &problem);
    free(text);
    memcpy(room->setup.seats, record.seats, sizeof record.seats);
    return read && table_open(&room->game.table, &record);
}

Room *stored_restore(const char *state, const char *record, char *const *additions,
                     size_t addition_count) {
    Room *room = calloc(1, sizeof *room);
    json_t *object = json_loads(state, 0, NULL);
    bool restored = room != NULL && read_state(object, room) &&
                    read_table(room, record, additions, addition_count) &&
                    stored_read_people(object, room) &&
                    count_additions(room, additions, addition_count);
    if (restored) {
        room->game.dice.kind = room->setup.real_die ? DICE_REAL : DICE_SECRET;
        room->game.table.taken_back =
            addition_count == 0 && json_is_true(json_object_get(object, "taken_back"));
    }
    json_decref(object);
    if (!restored) {
        room_free(room);
        return NULL;
    }
    return room;
}

/* Plays " 0-1\n", and gives what follows it; NULL if it does not fit. */
static const char *play_move_text(Table *table, const char *text) {
    size_t length = strcspn(text, "\n");
    char word[sizeof "40-44"];
    snprintf(word, sizeof word, "%.*s", (int)length - 1, text + 1);
    Move move;
    Problem problem;
    /* The table has passed a roll without a move by itself. */
    bool played = table_pending(table) == PENDING_MOVE
                      ? notation_read_move(word, &move, &problem) &&
                            table_move(table, move.from) == REFUSAL_NONE
                      : strcmp(word, "-") == 0;
    return played && text[length] == '\n' ? text + length + 1 : NULL;
}

/* The same for "red 6". */
static const char *play_roll_text(Table *table, const char *text) {
    const char *space = strchr(text, ' ');
    int die = space != NULL ? space[1] - '0' : 0;
    bool played = die >= 1 && die <= DIE_FACES && table_pending(table) == PENDING_ROLL &&
                  table_roll(table, die);
    return played ? space + 2 : NULL;
}

static bool play_addition(Table *table, const char *text) {
    while (text != NULL && *text != '\0') {
        text = *text == ' ' ? play_move_text(table, text) : play_roll_text(table, text);
    }
    return text != NULL;
}

Room *stored_extend(const Room *room, char *const *additions, size_t addition_count) {
    Room *longer = room_draft(room);
    bool played = longer != NULL;
    for (size_t i = 0; played && i < addition_count; i++) {
        played = play_addition(&longer->game.table, additions[i]);
    }
    if (!played || !count_additions(longer, additions, addition_count)) {
        room_free(longer);
        return NULL;
    }
    return longer;
}
