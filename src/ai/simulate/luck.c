#include "ai/simulate/luck.h"

#include "ai/neural/lookahead.h"

static Move choose(const Contest *contest, const Position *position, int die, uint64_t seed) {
    Bot bot = contest->bots[position->turn];
    return bot_choose_with(bot == BOT_EXACT ? contest->oracle : NULL, contest->network, bot,
                           &contest->rules, position, die, seed);
}

/* What each face is worth after the move that the seat's bot would make with it. The expert is too
 * slow to ask six times, and nearly always moves as `hard` does. */
static void value_faces(const Contest *contest, const Position *position, uint64_t seed,
                        Chances values[DIE_FACES + 1]) {
    const Network *network = contest->network;
    const Rules *rules = &contest->rules;
    Bot bot = contest->bots[position->turn];
    if (bot == BOT_HARD || bot == BOT_EXPERT) {
        Lookahead lookahead;
        lookahead_all_dice(network, rules, position, &lookahead);
        for (int die = 1; die <= DIE_FACES; die++) {
            values[die] = lookahead.by_die[die].moves[0].chances;
        }
        return;
    }
    int passed = 0; /* Below a six, one pass is like another. */
    for (int die = 1; die <= DIE_FACES; die++) {
        Move move = choose(contest, position, die, seed);
        if (move_is_pass(move) && passed != 0 && die != DIE_SIX) {
            values[die] = values[passed];
            continue;
        }
        Position after = moves_apply(rules, position, die, move);
        values[die] = network_chances_after(network, rules, position, &after);
        passed = move_is_pass(move) ? die : passed;
    }
}

static void add_luck(const Contest *contest, const Position *position, int die, uint64_t seed,
                     Chances *luck) {
    Chances values[DIE_FACES + 1];
    value_faces(contest, position, seed, values);
    chances_add(luck, &values[die], 1);
    for (int face = 1; face <= DIE_FACES; face++) {
        chances_add(luck, &values[face], -1.0F / DIE_FACES);
    }
}

LuckGame luck_begin(const Position *start, Rng dice) {
    LuckGame game = {.position = *start};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        game.runs[colour] = (Rng){rng_next(&dice)};
    }
    return game;
}

static bool choose_to_play(const Contest *contest, const Position *position, int die, uint64_t seed,
                           Move *move) {
    const Chooser *chooser = contest->chooser;
    if (chooser != NULL && colour_in(chooser->seats, position->turn) &&
        moves_legal(&contest->rules, position, die).count > 1) {
        return chooser->choose(chooser->context, position, die, move);
    }
    *move = choose(contest, position, die, seed);
    return true;
}

bool luck_roll(const Contest *contest, LuckGame *game, bool weighs) {
    const Position *position = &game->position;
    Rng *run = &game->runs[position->turn];
    int die = rng_below(run, DIE_FACES) + 1;
    uint64_t seed = rng_next(run);
    if (weighs && position_winners(position) == 0) {
        add_luck(contest, position, die, seed, &game->luck);
    }
    Move move;
    if (!choose_to_play(contest, position, die, seed, &move)) {
        return false;
    }
    game->last_roll = (Roll){position->turn, (uint8_t)die, move};
    game->position = moves_apply(&contest->rules, position, die, move);
    game->rolls++;
    return true;
}

Chances luck_taken_out(const Contest *contest, const LuckGame *game) {
    ColourSet winners = position_winners(&game->position);
    Chances result = chances_certain(winners);
    if (winners == 0) {
        result = network_chances(contest->network, &contest->rules, &game->position);
    }
    chances_add(&result, &game->luck, -1);
    return result;
}
