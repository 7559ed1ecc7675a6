/* Where tables are kept. */
#pragma once

#include "files/save.h"
#include "solve/table_file.h"

/* In the cache folder, such as "exact-3-capture-forced.table", whether or not it exists. Empty
 * without a home. */
Path table_path(const TableKind *kind);
