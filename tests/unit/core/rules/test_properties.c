/* Whole seeded games under random rules and seatings, with the invariants checked at each roll. */
#include "ai/bots/rng.h"
#include "game.h"

enum {
    GAMES = 300,
    MAX_ROLLS = 20000
};

static Game random_game(Rng *rng) {
    Game game = {0};
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        game.rules.value[rule] = (uint8_t)rng_below(rng, rule_value_count(rule));
    }
    ColourSet seats = 0;
    while (colour_count(seats) < MIN_SEATS) {
        seats = (ColourSet)rng_below(rng, 1 << USUAL_COLOURS);
    }
    Colour first = colour_after(seats, (Colour)rng_below(rng, USUAL_COLOURS));
    int pieces = 1 + rng_below(rng, MAX_PIECES);
    game.position = position_opening(seats, pieces, rng_below(rng, 2) == 1, first);
    return game;
}

static int steps_walked(const Position *position, Colour colour) {
    int sum = 0;
    for (int piece = 0; piece < MAX_PIECES; piece++) {
        sum += position->steps[colour][piece];
    }
    return sum;
}

/* Reading refuses an impossible position, so this shows too that the game is in a possible one. */
static void assert_notation_round_trips(const Game *game) {
    Game read = game_of(notation_rules(&game->rules).text, notation_position(&game->position).text);
    assert_memory_equal(&read.rules, &game->rules, sizeof read.rules);
    assert_true(position_equal(&read.position, &game->position));
}

static void assert_moves_fit_the_die(const MoveList *list, int die) {
    for (int i = 0; i < list->count; i++) {
        Move move = list->moves[i];
        assert_true(i == 0 || list->moves[i - 1].from < move.from);
        assert_int_equal(move_enters(move) ? DIE_SIX : move.to - move.from, die);
    }
}

static void assert_refusals_match_the_moves(const Game *game, const MoveList *list, int die) {
    const Position *position = &game->position;
    for (int piece = 0; piece < position->pieces; piece++) {
        Step from = position->steps[position->turn][piece];
        Refusal refusal = moves_refusal(&game->rules, position, die, from);
        assert_int_equal(refusal == REFUSAL_NONE, moves_find(list, from) != NULL);
    }
}

static void assert_only_mover_and_victim_changed(const Position *before, const Position *after,
                                                 Move move) {
    Colour victim = moves_victim(before, move);
    assert_int_equal(victim != COLOUR_NONE, move.captures);
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        int gained = steps_walked(after, colour) - steps_walked(before, colour);
        if (colour == before->turn) {
            assert_int_equal(gained, move.to - move.from);
        } else if (colour == victim) {
            assert_int_equal(-gained,
                             square_to_step(BOARD_FOUR, victim,
                                            step_to_square(BOARD_FOUR, before->turn, move.to)));
            assert_int_equal(position_in_base(after, colour), position_in_base(before, colour) + 1);
        } else {
            assert_memory_equal(after->steps[colour], before->steps[colour], MAX_PIECES);
        }
        assert_true(position_in_home(after, colour) >= position_in_home(before, colour));
    }
}

static void assert_turn_follows(const Position *before, const Position *after, int die) {
    if (position_is_over(after)) {
        assert_int_equal(after->done[after->done_count - 1], before->turn);
        return;
    }
    bool finished = after->done_count > before->done_count;
    bool again = !finished && (die == DIE_SIX || after->missed > 0);
    Colour next = colour_after(position_playing(after), before->turn);
    assert_int_equal(after->turn, again ? before->turn : next);
}

/* The same position, with every seat one place further clockwise. */
static Position turned(const Position *position) {
    Position out = {.pieces = position->pieces, .missed = position->missed, .turn = COLOUR_NONE};
    for (Colour colour = 0; colour < USUAL_COLOURS; colour++) {
        Colour next = (Colour)((colour + 1) % USUAL_COLOURS);
        for (int piece = 0; piece < MAX_PIECES; piece++) {
            out.steps[next][piece] = position->steps[colour][piece];
        }
        out.seats |= colour_in(position->seats, colour) ? colour_bit(next) : 0;
        out.returned |= colour_in(position->returned, colour) ? colour_bit(next) : 0;
        out.turn = position->turn == colour ? next : out.turn;
    }
    for (; out.done_count < position->done_count; out.done_count++) {
        out.done[out.done_count] = (Colour)((position->done[out.done_count] + 1) % USUAL_COLOURS);
    }
    return out;
}

static void assert_colours_are_alike(const Game *before, const Game *after, int die, Move move) {
    Game other = {before->rules, turned(&before->position)};
    assert_moves(&other, die, legal_moves(before, die).text);
    play(&other, die, notation_move(move).text);
    Position expected = turned(&after->position);
    assert_true(position_equal(&other.position, &expected));
}

static void roll_and_check(Game *game, Rng *rng) {
    const Game before = *game;
    int die = 1 + rng_below(rng, DIE_FACES);
    MoveList list = moves_legal(&game->rules, &game->position, die);
    assert_moves_fit_the_die(&list, die);
    assert_refusals_match_the_moves(game, &list, die);

    Move move = list.count > 0 ? list.moves[rng_below(rng, list.count)] : (Move){0};
    play(game, die, notation_move(move).text);
    assert_notation_round_trips(game);
    assert_only_mover_and_victim_changed(&before.position, &game->position, move);
    assert_turn_follows(&before.position, &game->position, die);
    assert_colours_are_alike(&before, game, die, move);
}

TEST(random_games_keep_the_invariants_and_end) {
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Rng rng = {seed};
        Game game = random_game(&rng);
        for (int rolls = 0; !position_is_over(&game.position); rolls++) {
            assert_true(rolls < MAX_ROLLS);
            roll_and_check(&game, &rng);
        }
        bool for_places = game.rules.value[RULE_FINISH] == FINISH_PLACES;
        int finishers = for_places ? colour_count(game.position.seats) - 1 : 1;
        assert_int_equal(game.position.done_count, finishers);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_keep_the_invariants_and_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
