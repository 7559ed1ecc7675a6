#include "present/json/view.h"

#include "core/rules/notation.h"
#include "core/table/drought.h"
#include "core/table/facts.h"
#include "core/table/praise.h"

static const char *const REFUSALS[REFUSAL_COUNT] = {
    [REFUSAL_NEEDS_SIX] = "needs_six",   [REFUSAL_START_TAKEN] = "start_taken",
    [REFUSAL_OWN_PIECE] = "own_piece",   [REFUSAL_PARTNER] = "partner",
    [REFUSAL_OVERSHOOT] = "overshoot",   [REFUSAL_WALL] = "wall",
    [REFUSAL_SAFE_START] = "safe_start", [REFUSAL_MUST_ENTER] = "must_enter",
    [REFUSAL_MUST_CLEAR] = "must_clear", [REFUSAL_MUST_CAPTURE] = "must_capture",
};

void view_put_colour(JsonWriter *json, const char *key, Colour colour) {
    writer_put_text(json, key, colour == COLOUR_NONE ? NULL : colour_word(colour));
}

void view_put_colours(JsonWriter *json, const char *key, ColourSet colours) {
    writer_begin_array(json, key);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(colours, colour)) {
            view_put_colour(json, NULL, colour);
        }
    }
    writer_end_array(json);
}

const char *view_phase(const Table *table) {
    static const char *const PHASES[] = {
        [PENDING_ROLL] = "roll", [PENDING_MOVE] = "move", [PENDING_NOTHING] = "over"};
    return PHASES[table_pending(table)];
}

static const char *kind_of_move(const Position *position, Move move) {
    if (move_is_pass(move)) {
        return "pass";
    }
    if (move_enters(move)) {
        return "enter";
    }
    if (move_comes_home(position->board, move)) {
        return "home";
    }
    return step_in_home(position->board, move.from) ? "deeper" : "walk";
}

static const char *kind_of_event(const Event *event) {
    if (event->after.done_count > event->before.done_count) {
        return "finish";
    }
    return facts_needed_six(event) ? "needs_six" : kind_of_move(&event->before, event->move);
}

/* None for a `die` of 0. */
static void put_tips(JsonWriter *json, const Rules *rules, const Position *position, int die) {
    static const char *const TIPS[TIP_COUNT] = {"three_tries", "start_not_safe", "wall",
                                                "free_capture"};
    writer_begin_array(json, "tips");
    for (Tip tip = 0; die != 0 && tip < TIP_COUNT; tip++) {
        if (facts_tip_applies(tip, rules, position, die)) {
            writer_put_text(json, NULL, TIPS[tip]);
        }
    }
    writer_end_array(json);
}

void view_put_move(JsonWriter *json, const Position *position, Move move) {
    writer_put_text(json, "move", notation_move(move).text);
    writer_put_count(json, "to", move.to);
    writer_put_text(json, "kind", kind_of_move(position, move));
    view_put_colour(json, "victim", move.captures ? moves_victim(position, move) : COLOUR_NONE);
}

static void put_block(JsonWriter *json, Blocked block) {
    writer_put_text(json, "refusal", REFUSALS[block.refusal]);
    writer_put_count(json, "at", block.at);
}

static void put_option(JsonWriter *json, const Table *table, const MoveList *list, Step from) {
    const Move *move = moves_find(list, from);
    writer_begin_object(json, NULL);
    writer_put_count(json, "from", from);
    if (move != NULL) {
        view_put_move(json, &table->position, *move);
    } else {
        const Record *record = &table->record;
        put_block(json, facts_block(&record->rules, &table->position, record->pending_die, from));
    }
    writer_end_object(json);
}

static void put_pending_move(JsonWriter *json, const Table *table) {
    const Position *position = &table->position;
    int die = table_pending(table) == PENDING_MOVE ? table->record.pending_die : 0;
    if (die != 0) {
        writer_put_count(json, "die", (uint64_t)die);
    } else {
        writer_put_null(json, "die");
    }
    MoveList list = table_moves(table);
    writer_begin_array(json, "moves");
    for (int i = 0; i < list.count; i++) {
        writer_put_text(json, NULL, notation_move(list.moves[i]).text);
    }
    writer_end_array(json);
    writer_begin_array(json, "options");
    for (int piece = 0; die != 0 && piece < position->pieces; piece++) {
        const Step *steps = position->steps[position_mover(position)];
        if (piece == 0 || steps[piece] != steps[piece - 1]) {
            put_option(json, table, &list, steps[piece]);
        }
    }
    writer_end_array(json);
    put_tips(json, &table->record.rules, position, die);
}

static void put_praise(JsonWriter *json, Praise praise) {
    static const char *const KINDS[PRAISE_KIND_COUNT] = {
        "six_run", "captures", "comebacks", "first_home", "never_captured",
        "sixes",   "patience", "home",      "squares",    "company",
        "came",    "rival",    "welcome",   "fun",        "ahead"};
    writer_put_text(json, "praise", KINDS[praise.kind]);
    writer_put_count(json, "praise_count", praise.count);
}

static void put_standing(JsonWriter *json, const Table *table, Colour colour, int place,
                         Praise praise) {
    const SeatCounts *counts = &table->counts[colour];
    writer_begin_object(json, colour_word(colour));
    writer_put_count(json, "place", (uint64_t)place);
    writer_put_count(json, "home", (uint64_t)position_in_home(&table->position, colour));
    writer_put_count(json, "rolls", counts->rolls);
    writer_begin_array(json, "faces");
    for (int face = 1; face <= DIE_FACES; face++) {
        writer_put_count(json, NULL, counts->faces[face]);
    }
    writer_end_array(json);
    writer_put_count(json, "captures", counts->captures);
    writer_put_count(json, "captured", counts->captured);
    writer_put_count(json, "since_six", counts->since_six);
    writer_put_count(json, "longest_without_six", counts->longest_without_six);
    /* Only at the end, since its cost grows with the game. */
    if (table_pending(table) == PENDING_NOTHING) {
        writer_put_fraction(json, "longest_wait_chance",
                            (float)drought_chance(counts->rolls, counts->longest_without_six));
        put_praise(json, praise);
    }
    writer_end_object(json);
}

void view_put_handicaps(JsonWriter *json, const Handicaps *handicaps) {
    if (!handicaps_are_none(handicaps)) {
        writer_put_text(json, "handicap", notation_handicaps(handicaps).text);
    }
}

static void put_partners(JsonWriter *json, const Position *position) {
    writer_begin_object(json, "partners");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour)) {
            view_put_colour(json, colour_word(colour), position_partner(position, colour));
        }
    }
    writer_end_object(json);
}

void view_put_table(JsonWriter *json, const Table *table) {
    const Rules *rules = &table->record.rules;
    const Position *position = &table->position;
    bool over = table_pending(table) == PENDING_NOTHING;
    writer_put_text(json, "rules", notation_rules(rules).text);
    writer_put_count(json, "pieces", position->pieces);
    writer_put_text(json, "position", notation_position(position).text);
    view_put_colour(json, "turn", over ? COLOUR_NONE : position->turn);
    writer_put_count(json, "rolls", table->record.roll_count);
    if (!over && position_tries(rules, position, position->turn) > 1) {
        writer_put_count(json, "tries", (uint64_t)position_tries_left(rules, position));
    } else {
        writer_put_null(json, "tries");
    }
    writer_put_flag(json, "bonus", table_pending(table) == PENDING_ROLL && facts_bonus_roll(table));
    put_pending_move(json, table);

    int places[COLOUR_COUNT];
    position_places(position, places);
    Praise praise[COLOUR_COUNT] = {0};
    if (over) {
        praise_seats(table, praise);
    }
    writer_begin_object(json, "standings");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour)) {
            put_standing(json, table, colour, places[colour], praise[colour]);
        }
    }
    writer_end_object(json);
    view_put_colour(json, "winner", over ? position_winner(position) : COLOUR_NONE);
    view_put_colours(json, "winners", over ? position_winners(position) : 0);
    if (position->teams) {
        view_put_colour(json, "mover", over ? COLOUR_NONE : position_mover(position));
        put_partners(json, position);
    }
}

static void put_blocks(JsonWriter *json, const Rules *rules, const Event *event) {
    BlockedList list = facts_blocks(rules, &event->before, event->die);
    writer_begin_array(json, "blocks");
    for (int i = 0; i < list.count; i++) {
        writer_begin_object(json, NULL);
        writer_put_count(json, "from", list.blocks[i].from);
        put_block(json, list.blocks[i]);
        writer_end_object(json);
    }
    writer_end_array(json);
}

void view_put_refusals(JsonWriter *json, const Rules *rules, const Position *position, int die) {
    unsigned met = facts_refusals(rules, position, die);
    writer_begin_array(json, "refusals");
    /* Backwards, so that the pieces on the board come before those in the base. */
    for (Refusal refusal = REFUSAL_COUNT - 1; refusal > REFUSAL_NONE; refusal--) {
        if (met & 1U << refusal) {
            writer_put_text(json, NULL, REFUSALS[refusal]);
        }
    }
    writer_end_array(json);
}

static void put_reasons(JsonWriter *json, const Rules *rules, const Event *event) {
    view_put_refusals(json, rules, &event->before, event->die);
    put_blocks(json, rules, event);
    put_tips(json, rules, &event->before, event->die);
}

void view_put_log(JsonWriter *json, const Table *table, size_t first) {
    writer_begin_array(json, "log");
    for (size_t index = first; index < table->record.roll_count; index++) {
        Event event = table_event(table, index);
        writer_begin_object(json, NULL);
        writer_put_count(json, "roll", index + 1);
        view_put_colour(json, "colour", event.colour);
        if (event.before.teams) {
            view_put_colour(json, "mover", event.mover);
        }
        writer_put_count(json, "die", event.die);
        writer_put_text(json, "move", notation_move(event.move).text);
        view_put_colour(json, "victim", event.victim);
        writer_put_text(json, "kind", kind_of_event(&event));
        writer_put_text(json, "position", notation_position(&event.after).text);
        if (move_is_pass(event.move)) {
            put_reasons(json, &table->record.rules, &event);
        }
        writer_end_object(json);
    }
    writer_end_array(json);
}
