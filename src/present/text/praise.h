/* The kind word for a player at the end of a game. */
#pragma once

#include "core/table/praise.h"
#include "present/text/text.h"

/* "Rolled 12 sixes", to stand beside a name. */
Text narrate_praise(Language language, Praise praise);
