#include "storage/database/postgres/libpq.h"

#include "base/loader.h"

#define IMPORT(name) {"PQ" #name, &libpq.name},

Libpq libpq;

bool libpq_load(Problem *problem) {
    static const Import IMPORTS[] = {LIBPQ_FUNCTIONS(IMPORT)};
    static bool loaded;
    loaded = loaded || loader_import(LIBRARY_FILE("pq", 5), IMPORTS,
                                     sizeof IMPORTS / sizeof IMPORTS[0], problem);
    return loaded;
}
