#include "play/game/lengths.h"

#include "ai/bots/game_length.h"
#include "core/rules/notation.h"
#include "core/table/seating.h"

enum {
    SHORT_GAME_PIECES = 2
};

/* Two seats, or two teams, have no places to play on for. */
static bool has_places(const Setup *setup) {
    int seats_a_side = rules_have_teams(&setup->rules) ? 2 : 1;
    return colour_count(setup_seats(setup)) > MIN_SEATS * seats_a_side;
}

static bool is_crowded(const Setup *setup) {
    return seating_pieces(colour_count(setup_seats(setup))) < MAX_PIECES;
}

int lengths_offered(const Setup *setup) {
    return has_places(setup) ? LENGTH_LONG + 1 : LENGTH_USUAL + 1;
}

Setup length_apply(const Setup *setup, Length length) {
    Setup changed = *setup;
    if (is_crowded(setup)) {
        changed.pieces = SHORT_GAME_PIECES + (int)length;
        return changed;
    }
    changed.pieces = length == LENGTH_SHORT ? SHORT_GAME_PIECES : MAX_PIECES;
    changed.rules.value[RULE_FINISH] = length == LENGTH_LONG ? FINISH_PLACES : FINISH_WINNER;
    return changed;
}

Length length_of(const Setup *setup) {
    for (Length length = 0; (int)length < lengths_offered(setup); length++) {
        Setup changed = length_apply(setup, length);
        bool ends_alike = changed.rules.value[RULE_FINISH] == setup->rules.value[RULE_FINISH];
        if (changed.pieces == setup->pieces && (ends_alike || !has_places(setup))) {
            return length;
        }
    }
    return LENGTH_OTHER;
}

static void put_rolls(JsonWriter *json, const Setup *setup) {
    Position start = setup_position(setup);
    writer_put_count(json, "rolls", (uint64_t)estimate_rolls(&setup->rules, &start));
}

void lengths_put_estimate(JsonWriter *json, const Setup *setup) {
    static const char *const WORDS[LENGTH_OTHER] = {"short", "usual", "long"};
    put_rolls(json, setup);
    writer_put_count(json, "pieces", (uint64_t)seating_pieces(colour_count(setup_seats(setup))));
    writer_begin_array(json, "lengths");
    int count = setup->has_position ? 0 : lengths_offered(setup);
    for (Length length = 0; (int)length < count; length++) {
        Setup changed = length_apply(setup, length);
        writer_begin_object(json, NULL);
        writer_put_text(json, "name", WORDS[length]);
        writer_put_flag(json, "chosen", length == length_of(setup));
        writer_put_count(json, "pieces", (uint64_t)changed.pieces);
        writer_put_text(json, "rules", notation_rules(&changed.rules).text);
        put_rolls(json, &changed);
        writer_end_object(json);
    }
    writer_end_array(json);
}
