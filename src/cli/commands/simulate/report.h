/* What the two reports in words share: their numbers, their opening and their rows. */
#pragma once

#include "ai/simulate/figures.h"
#include "cli/commands/simulate/options.h"
#include "terminal/common/player.h"

typedef struct {
    const Player *player;
    Language language;
    const SimulateOptions *options;
    const LanesJob *job;
    const Tally *tally; /* In a comparison, the one before. */
} Report;

Report report_begin(const Player *player, const SimulateOptions *options, const Tally *tally);

Text report_whole(Language language, uint64_t number);
Text report_decimal(Language language, double value, int places);

/* As many as the interval bears out, once it is multiplied by `scale`. */
int report_places(Measured estimate, double scale);

void report_say(const Report *report, const char *text);

/* The games, the rolls and the seed, after a word if there are fewer games than were asked for. */
void report_counts(const Report *report, uint64_t rolls);

/* The programs, and what a reader must know of the board, of teams and of the brackets. */
void report_notes(const Report *report);

void report_seat(const Report *report, Colour colour, const char *figures);
