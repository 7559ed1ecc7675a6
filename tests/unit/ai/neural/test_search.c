#include "games.h"
#include "unit.h"

#include "ai/neural/search.h"

/* Every die and every move, with nothing pruned or shared. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static Chances expectimax(const Rules *rules, const Position *position, int depth) {
    Chances mean = {0};
    for (int die = 1; die <= DIE_FACES; die++) {
        MoveList legal = moves_legal(rules, position, die);
        Chances best = {0};
        for (int i = 0; i == 0 || i < legal.count; i++) {
            Position after =
                moves_apply(rules, position, die, legal.count > 0 ? legal.moves[i] : (Move){0});
            Chances chances =
                depth > 1 && after.done_count == position->done_count
                    ? expectimax(rules, &after, depth - 1)
                    : network_chances_after(network_built_in(), rules, position, &after);
            if (i == 0 || chances.of[position->turn] > best.of[position->turn]) {
                best = chances;
            }
        }
        chances_add(&mean, &best, 1.0F / DIE_FACES);
    }
    return mean;
}

static void check_search(const Rules *rules, const Position *position) {
    /* With one piece there is no choice to prune. */
    int depth = position->pieces == 1 ? 3 : 1;
    Chances found = search_chances(network_built_in(), rules, position, depth);
    Chances plain = expectimax(rules, position, depth);
    assert_memory_equal(&found, &plain, sizeof found);
}

TEST(where_nothing_is_pruned_the_search_is_a_plain_expectimax) {
    games_visit(97, check_search);
}

static void check_pruning(const Rules *rules, const Position *position) {
    float found = search_chances(network_built_in(), rules, position, 2).of[position->turn];
    float plain = expectimax(rules, position, 2).of[position->turn];
    assert_true(found <= plain + 1e-6F && found > plain - 0.02F);
}

TEST(pruning_costs_the_seat_to_roll_little) {
    games_visit(401, check_pruning);
}

static void check_budget(const Rules *rules, const Position *position) {
    enum {
        BUDGET = 300
    };
    for (int die = 1; die <= DIE_FACES; die++) {
        long left = BUDGET;
        Move move = search_spend(network_built_in(), rules, position, die, &left);
        assert_true(left <= BUDGET && left >= -DIE_FACES * MAX_PIECES);
        Move again = search_best(network_built_in(), rules, position, die, BUDGET);
        assert_int_equal(again.from, move.from);
        Problem problem;
        assert_true(moves_check(rules, position, die, &move, &problem));

        RankedMoves ranked;
        lookahead_one_die(network_built_in(), rules, position, die, &ranked);
        assert_int_equal(search_best(network_built_in(), rules, position, die, 0).from,
                         ranked.moves[0].move.from);
    }
}

TEST(the_best_move_is_legal_repeatable_and_within_its_budget) {
    games_visit(307, check_budget);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_nothing_is_pruned_the_search_is_a_plain_expectimax),
        cmocka_unit_test(pruning_costs_the_seat_to_roll_little),
        cmocka_unit_test(the_best_move_is_legal_repeatable_and_within_its_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
