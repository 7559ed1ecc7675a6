#include "base/libcurl.h"

#include "base/loader.h"

#define IMPORT(name) {"curl_" #name, &libcurl.name},

Libcurl libcurl;

bool libcurl_load(Problem *problem) {
    static const Import IMPORTS[] = {LIBCURL_FUNCTIONS(IMPORT)};
    return loader_import(LIBRARY_FILE("curl", 4), IMPORTS, sizeof IMPORTS / sizeof IMPORTS[0],
                         problem);
}
