/* Reading the values of flags. Each function leaves alone what its flags do not mention, and on
 * failure says which flag is at fault. */
#pragma once

#include "cli/parse/arguments.h"
#include "terminal/common/front_end.h"

/* Dice as the flags ask for them. `options.given` points into `rolls`, so do not copy this. */
typedef struct {
    MatchOptions options;
    uint8_t rolls[RECORD_MAX_ROLLS];
} MatchRequest;

/* --lang and --pace. */
bool values_read_player(const Arguments *arguments, Player *player, Mistake *mistake);

/* --dice, --seed and --record. */
bool values_read_match(const Arguments *arguments, MatchRequest *request, Mistake *mistake);

/* A whole number from `least` to `most`. */
bool values_read_number(const Arguments *arguments, FlagId id, uint64_t least, uint64_t most,
                        uint64_t *number, Mistake *mistake);

/* --threads; without it, one for each processor. */
bool values_read_threads(const Arguments *arguments, int *threads, Mistake *mistake);

/* Refuses a flag's value as none of its choices, and returns false. */
bool values_refuse_choice(const Arguments *arguments, FlagId id, Mistake *mistake);

/* The front end that --plain and the terminal call for. */
const FrontEnd *values_front_end(const Arguments *arguments);
