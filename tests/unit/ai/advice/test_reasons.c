/* Every reason that is given is tested against what playing the moves out shows. */
#include "ai/advice/advice.h"
#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "core/rules/notation.h"
#include "unit.h"

enum {
    GAMES = 150
};

typedef struct {
    Rules rules;
    Position position;
    RatedMove better;
    RatedMove other;
} Choice;

/* A bit for each face with which `hunter` can send `prey`'s piece on `step` back. */
static unsigned faces_taking(const Rules *rules, Position position, Colour hunter, Colour prey,
                             Step step) {
    unsigned faces = 0;
    position.turn = hunter;
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList list = moves_legal(rules, &position, die);
        for (int i = 0; i < list.count; i++) {
            Position after = moves_apply(rules, &position, die, list.moves[i]);
            faces |= position_has_piece(&after, prey, step) ? 0 : 1U << die;
        }
    }
    return faces;
}

static int danger(const Choice *choice, const RatedMove *played, Step step) {
    Colour colour = choice->position.turn;
    unsigned faces = 0;
    for (Colour hunter = 0; hunter < USUAL_COLOURS; hunter++) {
        if (hunter != colour && colour_in(position_playing(&played->after), hunter)) {
            faces |= faces_taking(&choice->rules, played->after, hunter, colour, step);
        }
    }
    return __builtin_popcount(faces);
}

/* The steps that the opponents have walked, all together. */
static int others_walked(const Position *position, Colour colour) {
    int sum = 0;
    for (Colour other = 0; other < USUAL_COLOURS; other++) {
        for (int piece = 0; other != colour && piece < position->pieces; piece++) {
            sum += position->steps[other][piece];
        }
    }
    return sum;
}

static int threat(const Choice *choice, const RatedMove *played, Step step) {
    Position position = played->after;
    position.turn = choice->position.turn;
    int faces = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList list = moves_legal(&choice->rules, &position, die);
        const Move *move = moves_find(&list, step);
        if (move != NULL) {
            Position after = moves_apply(&choice->rules, &position, die, *move);
            faces += others_walked(&after, position.turn) < others_walked(&position, position.turn);
        }
    }
    return faces;
}

static int setback(const Choice *choice, const RatedMove *played) {
    Colour colour = choice->position.turn;
    return others_walked(&choice->position, colour) - others_walked(&played->after, colour);
}

static bool leads(const Position *position, Step step) {
    for (Step ahead = step + 1; ahead <= USUAL_LAST_TRACK; ahead++) {
        if (position_has_piece(position, position->turn, ahead)) {
            return false;
        }
    }
    return step_on_track(BOARD_FOUR, step);
}

static bool is_true_of_reach(const Choice *choice, Reason reason) {
    const RatedMove *better = &choice->better;
    const RatedMove *other = &choice->other;
    switch (reason.kind) {
    case REASON_ESCAPES:
        return danger(choice, better, better->move.to) == 0 &&
               danger(choice, other, better->move.from) == reason.faces;
    case REASON_AVOIDS:
        return danger(choice, better, better->move.to) == 0 &&
               danger(choice, other, other->move.to) == reason.faces;
    case REASON_THREATENS:
        return threat(choice, better, better->move.to) == reason.faces &&
               threat(choice, other, other->move.to) < reason.faces;
    case REASON_KEEPS_WATCH:
        return threat(choice, better, other->move.from) == reason.faces &&
               threat(choice, other, other->move.to) == 0;
    default:
        return false;
    }
}

static bool is_true(const Choice *choice, Reason reason) {
    const Position *before = &choice->position;
    const RatedMove *better = &choice->better;
    const RatedMove *other = &choice->other;
    const Position *after = &better->after;
    Colour colour = before->turn;
    switch (reason.kind) {
    case REASON_EQUAL:
        return better->chances.of[colour] - other->chances.of[colour] < REASON_EQUAL_WITHIN;
    case REASON_CAPTURES:
        return setback(choice, other) == 0 &&
               position_in_base(after, reason.victim) > position_in_base(before, reason.victim);
    case REASON_CAPTURES_FURTHER:
        return setback(choice, other) > 0 && setback(choice, better) > setback(choice, other);
    case REASON_HOME:
        return position_in_home(after, colour) > position_in_home(&other->after, colour);
    case REASON_ENTERS:
        return position_in_base(after, colour) < position_in_base(&other->after, colour);
    case REASON_FREES_START:
        return position_in_base(after, colour) > 0 &&
               !position_has_piece(after, colour, STEP_START) &&
               position_has_piece(&other->after, colour, STEP_START);
    case REASON_MAKES_ROOM:
        return step_in_home(BOARD_FOUR, better->move.from) &&
               position_in_home(after, colour) < before->pieces;
    case REASON_LEADS:
        return leads(before, better->move.from);
    case REASON_JUDGEMENT:
        return better->chances.of[colour] > other->chances.of[colour];
    default:
        return reason.faces > 0 && is_true_of_reach(choice, reason);
    }
}

/* Each move against each worse one, as a review of a game would ask. */
static void check_roll(const Rules *rules, const Position *position, int die, int *seen) {
    RankedMoves ranked;
    lookahead_one_die(network_built_in(), rules, position, die, &ranked);
    for (int i = 0; i < ranked.count; i++) {
        for (int j = i + 1; j < ranked.count; j++) {
            Choice choice = {*rules, *position, ranked.moves[i], ranked.moves[j]};
            Reason reason = reason_between(rules, position, &choice.better, &choice.other);
            if (!is_true(&choice, reason)) {
                fail_msg("reason %d is false for %s against %s in %s (%s)", reason.kind,
                         notation_move(choice.better.move).text,
                         notation_move(choice.other.move).text, notation_position(position).text,
                         notation_rules(rules).text);
            }
            seen[reason.kind]++;
        }
    }
}

TEST(every_reason_is_true_under_any_rules_and_every_kind_is_met) {
    static const ColourSet SEATINGS[] = {0xF, 0x5, 0x3, 0xD};
    Rng rng = {4};
    int seen[REASON_COUNT] = {0};
    for (int game = 0; game < GAMES; game++) {
        Rules rules = {0};
        for (Rule rule = 0; game % 2 == 1 && rule < HOUSE_RULE_COUNT; rule++) {
            rules.value[rule] = (uint8_t)rng_below(&rng, rule_value_count(rule));
        }
        Position position =
            position_opening(SEATINGS[rng_below(&rng, 4)], 2 + game % 3, false, COLOUR_RED);
        while (!position_is_over(&position)) {
            int die = 1 + rng_below(&rng, DIE_FACES);
            check_roll(&rules, &position, die, seen);
            Move move = bot_choose(BOT_RANDOM, &rules, &position, die, rng_next(&rng));
            position = moves_apply(&rules, &position, die, move);
        }
    }
    for (ReasonKind kind = REASON_ONLY + 1; kind < REASON_COUNT; kind++) {
        if (seen[kind] == 0) {
            fail_msg("reason %d was never given", kind);
        }
    }
}

static Hint hint_for(const char *rules_text, const char *position_text, int die) {
    Rules rules;
    Position position;
    Problem problem;
    assert_true(notation_read_rules(rules_text, &rules, &problem));
    assert_true(notation_read_position(position_text, &rules, &position, &problem));
    return advice_hint(NULL, network_built_in(), &rules, &position, die);
}

TEST(a_hint_ranks_every_move_and_explains_the_first) {
    Hint hint = hint_for("", "red=0,5,12,41 green=0,0,0,36 turn=red", 4);
    assert_int_equal(hint.ranked.count, 2);
    assert_string_equal(notation_move(hint.ranked.moves[0].move).text, "12x16");
    assert_int_equal(hint.reason.kind, REASON_CAPTURES);
    assert_int_equal(hint.reason.victim, COLOUR_GREEN);
    assert_int_equal(hint_for("", "red=0,0,0,5 green=0,0,0,0 turn=red", 1).reason.kind,
                     REASON_ONLY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_is_true_under_any_rules_and_every_kind_is_met),
        cmocka_unit_test(a_hint_ranks_every_move_and_explains_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
