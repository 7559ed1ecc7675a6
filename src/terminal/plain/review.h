/* A game's review in lines. */
#pragma once

#include "core/table/table.h"
#include "terminal/plain/console.h"

/* With `asks`, it then offers the moments, each with its board and a second try. False if memory
 * ran out. */
bool review_tell(Console *console, const Table *table, bool asks);
