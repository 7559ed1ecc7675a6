/* How much more often `expert` wins than `hard` would in its seat. The gap is too small, and the
 * expert too slow, to count wins.
 *
 * The expert plays whole games. Wherever `hard` would have moved otherwise, both moves are played
 * out many times by `hard`, with the same dice and the luck taken out. The mean of a game's summed
 * differences is exactly the gap: change the one player into the other a move at a time, and each
 * change adds one such term. The network only lessens the noise.
 *
 * With a horizon, a playout stops after so many rolls and the network values what is left. That is
 * far less noisy, but it is only as right as the network is that far past the expert's search. */
#include "ai/simulate/figures.h"
#include "ai/simulate/luck.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Contest contest; /* With `hard` as red. */
    ColourSet seats;
    long playouts;
    long horizon; /* In rolls. */
    long choices;
    long differences;
} Trial;

static double played_out(const Trial *trial, const Position *position, Rng dice) {
    LuckGame game = luck_begin(position, dice);
    while (!position_is_over(&game.position) && game.rolls < trial->horizon) {
        luck_roll(&trial->contest, &game, true);
    }
    return luck_taken_out(&trial->contest, &game).of[COLOUR_RED];
}

static double gain_of(Trial *trial, const Position *position, int die, Move move, Rng *rng) {
    const Rules *rules = &trial->contest.rules;
    Move usual = bot_choose(BOT_HARD, rules, position, die, 0);
    trial->choices += moves_legal(rules, position, die).count > 1;
    if (move.from == usual.from) {
        return 0;
    }
    trial->differences++;
    Position after_expert = moves_apply(rules, position, die, move);
    Position after_hard = moves_apply(rules, position, die, usual);
    double sum = 0;
    for (long i = 0; i < trial->playouts; i++) {
        Rng dice = {rng_next(rng)};
        sum += played_out(trial, &after_expert, dice) - played_out(trial, &after_hard, dice);
    }
    return sum / (double)trial->playouts;
}

static double gain_in_game(Trial *trial, Colour first, Rng *rng) {
    const Rules *rules = &trial->contest.rules;
    Position position = position_opening_under(rules, trial->seats, MAX_PIECES, false, first);
    double gain = 0;
    while (!position_is_over(&position)) {
        bool is_expert = position.turn == COLOUR_RED;
        Bot bot = is_expert ? BOT_EXPERT : trial->contest.bots[position.turn];
        int die = rng_below(rng, DIE_FACES) + 1;
        Move move = bot_choose(bot, rules, &position, die, rng_next(rng));
        if (is_expert) {
            gain += gain_of(trial, &position, die, move, rng);
        }
        position = moves_apply(rules, &position, die, move);
    }
    return gain;
}

/* In teams, red's partner is `hard`. */
static bool seat_players(Trial *trial, const char *game, Bot opponent) {
    bool teams = strcmp(game, "teams") == 0;
    bool two = strcmp(game, "2") == 0;
    Board board = strcmp(game, "6") == 0 ? BOARD_SIX : BOARD_FOUR;
    trial->contest.rules = (Rules){{[RULE_BOARD] = board, [RULE_TEAMS] = teams}};
    trial->seats = two ? colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN) : board_colours(board);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        bool is_ours = colour == COLOUR_RED || (teams && colour == COLOUR_GREEN);
        trial->contest.bots[colour] = is_ours ? BOT_HARD : opponent;
    }
    return teams || two || board == BOARD_SIX || strcmp(game, "4") == 0;
}

int main(int count, char **words) {
    Bot opponent = BOT_GREEDY;
    Problem problem;
    bool complete = (count == 6 || count == 7) && bot_find(words[2], &opponent, &problem);
    Trial trial = {.contest.network = network_built_in()};
    complete = complete && seat_players(&trial, words[1], opponent);
    long games = complete ? strtol(words[3], NULL, 10) : 0;
    long playouts = complete ? strtol(words[4], NULL, 10) : 0;
    long horizon = count == 7 ? strtol(words[6], NULL, 10) : LONG_MAX;
    if (!complete || games < 2 || playouts < 1 || horizon < 1) {
        fputs("usage: bench_expert 2|4|6|teams OPPONENT GAMES PLAYOUTS SEED [HORIZON]\n", stderr);
        return 2;
    }
    trial.playouts = playouts;
    trial.horizon = horizon;
    Rng rng = {strtoull(words[5], NULL, 10)};
    Colour first = COLOUR_RED;
    double sum = 0;
    double squares = 0;
    for (long game = 0; game < games; game++) {
        double gain = gain_in_game(&trial, first, &rng);
        sum += gain;
        squares += gain * gain;
        first = colour_after(trial.seats, first);
    }
    Measured gain = figures_mean(sum, squares, (uint64_t)games);
    printf("expert differs from hard in %ld of %ld choices\n", trial.differences, trial.choices);
    printf("it wins %+.3f +- %.3f percentage points more (95%%)\n", 100 * gain.value,
           100 * (gain.high - gain.value));
    return gain.low > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
