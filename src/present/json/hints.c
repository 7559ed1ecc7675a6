#include "present/json/hints.h"

#include "core/rules/notation.h"
#include "present/json/view.h"

static const char *const REASONS[REASON_COUNT] = {
    [REASON_ONLY] = "only",
    [REASON_EQUAL] = "equal",
    [REASON_CAPTURES] = "captures",
    [REASON_CAPTURES_FURTHER] = "captures_further",
    [REASON_HOME] = "home",
    [REASON_ESCAPES] = "escapes",
    [REASON_ENTERS] = "enters",
    [REASON_AVOIDS] = "avoids",
    [REASON_FREES_START] = "frees_start",
    [REASON_MAKES_ROOM] = "makes_room",
    [REASON_THREATENS] = "threatens",
    [REASON_KEEPS_WATCH] = "keeps_watch",
    [REASON_LEADS] = "leads",
    [REASON_JUDGEMENT] = "judgement",
};

void view_put_reason(JsonWriter *json, Reason reason) {
    writer_begin_object(json, "reason");
    writer_put_text(json, "kind", REASONS[reason.kind]);
    writer_put_count(json, "faces", (uint64_t)reason.faces);
    view_put_colour(json, "victim", reason.victim);
    writer_end_object(json);
}

void view_put_hint(JsonWriter *json, const Hint *hint) {
    view_put_colour(json, "colour", hint->colour);
    writer_put_flag(json, "for_place", hint->for_place);
    writer_put_flag(json, "exact", hint->exact);
    writer_begin_array(json, "moves");
    for (int i = 0; i < hint->ranked.count; i++) {
        const RatedMove *rated = &hint->ranked.moves[i];
        writer_begin_object(json, NULL);
        writer_put_text(json, "move", notation_move(rated->move).text);
        writer_put_fraction(json, "chance", rated->chances.of[hint->colour]);
        writer_end_object(json);
    }
    writer_end_array(json);
    if (hint->ranked.count > 0) {
        view_put_reason(json, hint->reason);
    }
}

void view_put_seat_chances(JsonWriter *json, ColourSet seats, const Chances *chances) {
    writer_begin_object(json, "chances");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(seats, colour)) {
            writer_put_fraction(json, colour_word(colour), chances->of[colour]);
        }
    }
    writer_end_object(json);
}

void view_put_chances(JsonWriter *json, const Network *network, const Rules *rules,
                      const Position *position) {
    writer_put_text(json, "position", notation_position(position).text);
    Chances chances;
    bool exact = false;
    bool known = advice_chances(oracle_at_hand(), network, rules, position, &chances, &exact);
    writer_put_flag(json, "exact", exact);
    if (!known) {
        writer_put_null(json, "chances");
        return;
    }
    view_put_seat_chances(json, position->seats, &chances);
}
