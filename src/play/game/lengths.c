#include "play/game/lengths.h"

#include "ai/bots/game_length.h"
#include "core/rules/notation.h"
#include "core/table/seating.h"

enum {
    SHORT_GAME_PIECES = 2
};

static bool has_places(const Setup *setup) {
    return colour_count(setup_seats(setup)) > MIN_SEATS;
}

int lengths_offered(const Setup *setup) {
    return has_places(setup) ? LENGTH_LONG + 1 : LENGTH_USUAL + 1;
}

Setup length_apply(const Setup *setup, Length length) {
    Setup changed = *setup;
    changed.pieces = length == LENGTH_SHORT ? SHORT_GAME_PIECES : MAX_PIECES;
    changed.rules.value[RULE_FINISH] = length == LENGTH_LONG ? FINISH_PLACES : FINISH_WINNER;
    return changed;
}

Length length_of(const Setup *setup) {
    if (has_places(setup) && setup->rules.value[RULE_FINISH] == FINISH_PLACES) {
        return setup->pieces == MAX_PIECES ? LENGTH_LONG : LENGTH_OTHER;
    }
    if (setup->pieces == SHORT_GAME_PIECES) {
        return LENGTH_SHORT;
    }
    return setup->pieces == MAX_PIECES ? LENGTH_USUAL : LENGTH_OTHER;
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
