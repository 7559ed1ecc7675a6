#include "present/json/view.h"

#include "core/rules/notation.h"
#include "core/table/drought.h"
#include "core/table/facts.h"

static const char *const REFUSALS[REFUSAL_COUNT] = {
    [REFUSAL_NEEDS_SIX] = "needs_six",
    [REFUSAL_START_TAKEN] = "start_taken",
    [REFUSAL_OWN_PIECE] = "own_piece",
    [REFUSAL_OVERSHOOT] = "overshoot",
    [REFUSAL_WALL] = "wall",
    [REFUSAL_SAFE_START] = "safe_start",
    [REFUSAL_MUST_ENTER] = "must_enter",
    [REFUSAL_MUST_CLEAR] = "must_clear",
    [REFUSAL_MUST_CAPTURE] = "must_capture",
};

void view_put_colour(Json *json, const char *key, Colour colour) {
    json_put_text(json, key, colour == COLOUR_NONE ? NULL : colour_word(colour));
}

void view_put_colours(Json *json, const char *key, ColourSet colours) {
    json_begin_array(json, key);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(colours, colour)) {
            view_put_colour(json, NULL, colour);
        }
    }
    json_end_array(json);
}

const char *view_phase(const Table *table) {
    static const char *const PHASES[] = {
        [OWED_ROLL] = "roll", [OWED_MOVE] = "move", [OWED_NOTHING] = "over"};
    return PHASES[table_owed(table)];
}

static const char *kind_of_move(Move move) {
    if (move_is_pass(move)) {
        return "pass";
    }
    if (move_enters(move)) {
        return "enter";
    }
    if (move_comes_home(move)) {
        return "home";
    }
    return step_in_home(move.from) ? "deeper" : "walk";
}

static const char *kind_of_event(const Event *event) {
    if (event->after.done_count > event->before.done_count) {
        return "finish";
    }
    return facts_needed_six(event) ? "needs_six" : kind_of_move(event->move);
}

/* None for a `die` of 0. */
static void put_tips(Json *json, const Rules *rules, const Position *position, int die) {
    static const char *const TIPS[TIP_COUNT] = {"three_tries", "start_not_safe", "wall",
                                                "free_capture"};
    json_begin_array(json, "tips");
    for (Tip tip = 0; die != 0 && tip < TIP_COUNT; tip++) {
        if (facts_tip_applies(tip, rules, position, die)) {
            json_put_text(json, NULL, TIPS[tip]);
        }
    }
    json_end_array(json);
}

void view_put_move(Json *json, const Position *position, Move move) {
    json_put_text(json, "move", notation_move(move).text);
    json_put_count(json, "to", move.to);
    json_put_text(json, "kind", kind_of_move(move));
    view_put_colour(json, "victim", move.captures ? moves_victim(position, move) : COLOUR_NONE);
}

static void put_option(Json *json, const Table *table, const MoveList *list, Step from) {
    const Move *move = moves_find(list, from);
    json_begin_object(json, NULL);
    json_put_count(json, "from", from);
    if (move != NULL) {
        view_put_move(json, &table->position, *move);
    } else {
        const Record *record = &table->record;
        json_put_text(
            json, "refusal",
            REFUSALS[moves_refusal(&record->rules, &table->position, record->owed_die, from)]);
    }
    json_end_object(json);
}

static void put_owed_move(Json *json, const Table *table) {
    const Position *position = &table->position;
    int die = table_owed(table) == OWED_MOVE ? table->record.owed_die : 0;
    if (die != 0) {
        json_put_count(json, "die", (uint64_t)die);
    } else {
        json_put_null(json, "die");
    }
    MoveList list = table_moves(table);
    json_begin_array(json, "moves");
    for (int i = 0; i < list.count; i++) {
        json_put_text(json, NULL, notation_move(list.moves[i]).text);
    }
    json_end_array(json);
    json_begin_array(json, "options");
    for (int piece = 0; die != 0 && piece < position->pieces; piece++) {
        const Step *steps = position->steps[position->turn];
        if (piece == 0 || steps[piece] != steps[piece - 1]) {
            put_option(json, table, &list, steps[piece]);
        }
    }
    json_end_array(json);
    put_tips(json, &table->record.rules, position, die);
}

static void put_standing(Json *json, const Table *table, Colour colour, int place) {
    const SeatCounts *counts = &table->counts[colour];
    json_begin_object(json, colour_word(colour));
    json_put_count(json, "place", (uint64_t)place);
    json_put_count(json, "home", (uint64_t)position_in_home(&table->position, colour));
    json_put_count(json, "rolls", counts->rolls);
    json_begin_array(json, "faces");
    for (int face = 1; face <= DIE_FACES; face++) {
        json_put_count(json, NULL, counts->faces[face]);
    }
    json_end_array(json);
    json_put_count(json, "captures", counts->captures);
    json_put_count(json, "captured", counts->captured);
    json_put_count(json, "since_six", counts->since_six);
    json_put_count(json, "longest_without_six", counts->longest_without_six);
    /* Only at the end, since its cost grows with the game. */
    if (table_owed(table) == OWED_NOTHING) {
        json_put_fraction(json, "longest_wait_chance",
                          (float)drought_chance(counts->rolls, counts->longest_without_six));
    }
    json_end_object(json);
}

void view_put_table(Json *json, const Table *table) {
    const Rules *rules = &table->record.rules;
    const Position *position = &table->position;
    bool over = table_owed(table) == OWED_NOTHING;
    json_put_text(json, "rules", notation_rules(rules).text);
    json_put_count(json, "pieces", position->pieces);
    json_put_text(json, "position", notation_position(position).text);
    view_put_colour(json, "turn", over ? COLOUR_NONE : position->turn);
    json_put_count(json, "rolls", table->record.roll_count);
    if (!over && position_tries(rules, position, position->turn) > 1) {
        json_put_count(json, "tries", (uint64_t)position_tries_left(rules, position));
    } else {
        json_put_null(json, "tries");
    }
    json_put_flag(json, "bonus", table_owed(table) == OWED_ROLL && facts_bonus_roll(table));
    put_owed_move(json, table);

    int places[COLOUR_COUNT];
    position_places(position, places);
    json_begin_object(json, "standings");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(position->seats, colour)) {
            put_standing(json, table, colour, places[colour]);
        }
    }
    json_end_object(json);
    view_put_colour(json, "winner",
                    over && position->done_count > 0 ? position->done[0] : COLOUR_NONE);
}

static void put_reasons(Json *json, const Rules *rules, const Event *event) {
    unsigned met = facts_refusals(rules, &event->before, event->die);
    json_begin_array(json, "refusals");
    /* Backwards, so that the pieces on the board come before those in the base. */
    for (Refusal refusal = REFUSAL_COUNT - 1; refusal > REFUSAL_NONE; refusal--) {
        if (met & 1U << refusal) {
            json_put_text(json, NULL, REFUSALS[refusal]);
        }
    }
    json_end_array(json);
    put_tips(json, rules, &event->before, event->die);
}

void view_put_log(Json *json, const Table *table, size_t first) {
    json_begin_array(json, "log");
    for (size_t index = first; index < table->record.roll_count; index++) {
        Event event = table_event(table, index);
        json_begin_object(json, NULL);
        json_put_count(json, "roll", index + 1);
        view_put_colour(json, "colour", event.colour);
        json_put_count(json, "die", event.die);
        json_put_text(json, "move", notation_move(event.move).text);
        view_put_colour(json, "victim", event.victim);
        json_put_text(json, "kind", kind_of_event(&event));
        json_put_text(json, "position", notation_position(&event.after).text);
        if (move_is_pass(event.move)) {
            put_reasons(json, &table->record.rules, &event);
        }
        json_end_object(json);
    }
    json_end_array(json);
}
