/* A game's review in lines. */
#pragma once

#include "core/table/table.h"
#include "terminal/plain/console.h"

/* It tells the games of `ours`, or with none of every person. With `asks`, it then offers the
 * moments, each with its board and a second try. False if memory ran out. */
bool review_tell(Console *console, const Table *table, ColourSet ours, bool asks);
