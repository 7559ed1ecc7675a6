/* The network's evaluations a second, and the expert's time for a move, in processor time. */
#include "ai/bots/bots.h"
#include "ai/bots/rng.h"
#include "ai/neural/forward.h"

#include <stdio.h>
#include <time.h>

enum {
    CHOICES = 2000,
    EXPERT_STRIDE = 10,
    TRIES = 15,
};

/* A roll with more than one move, from a seeded game of `hard`. */
typedef struct {
    Rules rules;
    Position position;
    int die;
    Features features;
} Choice;

static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void gather(const Rules *rules, ColourSet seats, Choice choices[CHOICES]) {
    Rng rng = {1};
    Position position = {.turn = COLOUR_NONE};
    for (int count = 0; count < CHOICES;) {
        if (position_is_over(&position)) {
            position = position_opening_under(rules, seats, MAX_PIECES, false, COLOUR_RED);
        }
        int die = 1 + rng_below(&rng, DIE_FACES);
        if (moves_legal(rules, &position, die).count > 1) {
            choices[count] = (Choice){.rules = *rules, .position = position, .die = die};
            if (rules_are_usual_game(rules)) {
                features_of(rules, &position, &choices[count].features);
            }
            count++;
        }
        Move move = bot_choose(BOT_HARD, rules, &position, die, 0);
        position = moves_apply(rules, &position, die, move);
    }
}

typedef void (*Work)(Vectors vectors, const Choice *choice);

static void layers_alone(Vectors vectors, const Choice *choice) {
    float scores[USUAL_COLOURS];
    forward_scores(vectors, network_built_in(), &choice->features, scores);
}

static void inputs_alone(__attribute__((unused)) Vectors vectors, const Choice *choice) {
    Features features;
    features_of(&choice->rules, &choice->position, &features);
}

static void whole_evaluation(__attribute__((unused)) Vectors vectors, const Choice *choice) {
    network_chances(network_built_in(), &choice->rules, &choice->position);
}

static void time_work(const char *name, Work work, Vectors vectors, const Choice choices[CHOICES]) {
    double least = 0;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        double began = processor_seconds();
        for (int i = 0; i < CHOICES; i++) {
            work(vectors, &choices[i]);
        }
        double took = processor_seconds() - began;
        least = attempt == 0 || took < least ? took : least;
    }
    printf("  %-18s %6.2f million a second\n", name, CHOICES / least / 1e6);
}

static void time_expert(const Choice choices[CHOICES]) {
    double total = 0;
    double worst = 0;
    int moves = 0;
    for (int i = 0; i < CHOICES; i += EXPERT_STRIDE, moves++) {
        double began = processor_seconds();
        bot_choose(BOT_EXPERT, &choices[i].rules, &choices[i].position, choices[i].die, 0);
        double took = processor_seconds() - began;
        total += took;
        worst = took > worst ? took : worst;
    }
    printf("  the expert's move  %6.1f ms on average, %.1f ms at worst, of %d\n",
           1e3 * total / moves, 1e3 * worst, moves);
}

static void time_parts(const Choice choices[CHOICES]) {
    static const char *const WIDTHS[] = {"layers, portable", "layers, AVX2", "layers, AVX-512"};
    time_work("inputs", inputs_alone, vectors_widest(), choices);
    for (Vectors vectors = VECTORS_PORTABLE; vectors <= vectors_widest(); vectors++) {
        time_work(WIDTHS[vectors], layers_alone, vectors, choices);
    }
}

static void measure(const char *title, Rules rules, ColourSet seats) {
    static Choice choices[CHOICES];
    gather(&rules, seats, choices);
    puts(title);
    if (rules_are_usual_game(&rules)) {
        time_parts(choices);
    }
    time_work("whole evaluations", whole_evaluation, vectors_widest(), choices);
    time_expert(choices);
}

int main(void) {
    measure("Two seats", (Rules){0}, 0x5);
    measure("Four seats", (Rules){0}, 0xF);
    measure("Six seats", (Rules){{[RULE_BOARD] = BOARD_SIX}}, 0x3F);
    measure("Two teams", (Rules){{[RULE_TEAMS] = TEAMS_PAIRS}}, 0xF);
    return 0;
}
