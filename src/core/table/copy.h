/* A second table, for trying a change that may not be kept. */
#pragma once

#include "core/table/table.h"

/* False, with nothing to free, when memory runs out. */
bool table_copy(Table *copy, const Table *table);
