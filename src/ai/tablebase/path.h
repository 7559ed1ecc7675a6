/* Where tablebases are kept. */
#pragma once

#include "ai/tablebase/file.h"
#include "base/path.h"

/* In the cache folder, such as "exact-3-capture-forced.table", whether or not it exists. Empty
 * without a home. */
Path tablebase_path(const TablebaseKind *kind);
