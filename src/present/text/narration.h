/* The game in sentences, shared by the front ends. */
#pragma once

#include "core/table/facts.h"
#include "present/text/text.h"

const char *narrate_title(Language language);
const char *narrate_colour(Language language, Colour colour); /* "red" */
const char *narrate_letter(Language language, Colour colour); /* "R" */

/* What playing against a bot is like, from its bare name; empty for a bot that is no level. */
const char *narrate_level_manner(Language language, const char *bot);

/* A seat as a set-up offers it: a person's name, made safe to print, or "Bot (easy)". */
Text narrate_seat(Language language, const Seat *seat);
/* Who plays a colour: the person, or the bot's character, as "Zeka". */
Text narrate_name(Language language, const Seat seats[COLOUR_COUNT], Colour colour);
/* The same, with a bot's level: "Zeka (easy)". */
Text narrate_player(Language language, const Seat seats[COLOUR_COUNT], Colour colour);
/* With the colour too: "Zeka (easy, blue)". */
Text narrate_seat_in(Language language, const Seat *seat, Colour colour);

/* With the colour only where another seat has that name too. */
Text narrate_seat_among(Language language, const Seat seats[COLOUR_COUNT], Colour colour);

/* A move that could be played, as "captures a blue piece" or "moves 4 squares". */
Text narrate_move(Language language, const Position *position, Move move);

/* What a roll did, without the die: "Ana captures a blue piece." */
Text narrate_event(Language language, const char *name, const Event *event);

/* Why a piece cannot move. */
const char *narrate_refusal(Language language, Refusal refusal);

/* Why `die` has no move in `position`: each different reason once. */
Text narrate_no_move(Language language, const Rules *rules, const Position *position, int die);

/* What to tell the person who is to roll: tries left, or a bonus roll. */
Text narrate_roll_prompt(Language language, const Table *table);

/* "Ana wins!", or how a game that was ended early stands. */
Text narrate_result(Language language, const Table *table);

/* "No six in 14 rolls. A fair die does that 1 time in 13." */
Text narrate_wait_for_six(Language language, size_t rolls);

/* The tip that a roll of `die` in `position` calls for and that is not yet in `*seen`, which has a
 * bit for each Tip and gains this one. NULL if there is none. */
const char *narrate_tip(Language language, const Rules *rules, const Position *position, int die,
                        unsigned *seen);
