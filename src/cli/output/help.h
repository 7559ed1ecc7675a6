/* Help, made from the tables of commands and flags. */
#pragma once

#include "cli/commands.h"

/* The menu's help is the overview of all commands. */
void help_print(const Player *player, const Command *command);
