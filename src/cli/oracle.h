/* Puts the tablebases at hand for one command. */
#pragma once

#include "cli/parse/arguments.h"
#include "terminal/common/player.h"

/* Runs the command with them, unless COVECE_NO_TABLES is set. */
int oracle_run_command(const Arguments *arguments, Player *player);
