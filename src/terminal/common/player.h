/* What both terminal front ends know about the people at this device. */
#pragma once

#include "ai/bots/bots.h"
#include "present/text/text.h"
#include "storage/saves/saved_match.h"
#include "storage/saves/settings.h"

typedef struct {
    Settings settings; /* As stored. A flag overrides the two fields below, and is not stored. */
    Language language;
    Pace pace;
    bool unicode; /* False: print ASCII alone. */
    Text warning; /* About the settings file, for the front end to show and clear; or empty. */
    bool warned;  /* Once is enough. */
    Text notice;  /* The same, about the record that has just been opened. */
} Player;

/* Sets the locale and loads the settings. */
void player_load(Player *player);

/* Stores the settings; a failure becomes the warning. */
void player_remember(Player *player);

/* Counts the saves that cannot be read, and says what is wrong with the newest. */
Text player_damaged_saves(const Player *player, const SaveList *saves);

/* Where `match` is saved and how to go on with it, in lines that must not be wrapped. */
Text player_parting(const Player *player, const Match *match);

/* The letter that tells a colour's pieces apart without colour. */
const char *player_letter(const Player *player, Colour colour);

Seat player_bot_seat(Bot bot);

/* A person who has given no name: "Player", then "Player 2". */
Seat player_unnamed_seat(const Player *player, int number);

/* The last set-up; before the first game, one person against three easy bots. */
Setup player_setup(const Player *player);

/* Stores `setup` to be offered again, unless it is for bots alone or from a position. */
void player_remember_setup(Player *player, const Setup *setup);

/* Four bots, to watch. */
Setup player_bots_setup(void);

/* About how many minutes `setup` takes at the player's pace. */
int player_minutes(const Player *player, const Setup *setup);
