/* Pages to read, and the settings. Each returns when the player goes back. */
#pragma once

#include "core/dice/proof.h"
#include "terminal/screen/screen.h"

/* With a `table`, the rules in force there come first. */
void page_rules(Screen *screen, const Table *table);

/* These two cover the first `rolls` played rolls. */
void page_dice(Screen *screen, const Table *table, size_t rolls);
void page_log(Screen *screen, const Table *table, size_t rolls);

void page_proof(Screen *screen, const Table *table, const Proof *proof);

void page_message(Screen *screen, const char *message);

/* Shows the player's warning and notice, if there are any, and clears them. */
void page_warning(Screen *screen);

void page_settings(Screen *screen);

/* Sets the pace and remembers it. Returns its name. */
const char *settings_set_pace(Screen *screen, Pace pace);

/* Goes to the next language, or with -1 to the one before, and remembers it. */
void settings_change_language(Screen *screen, int change);

const char *settings_yes_no(const Screen *screen, bool yes);
