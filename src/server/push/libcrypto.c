#include "server/push/libcrypto.h"

#include "base/loader.h"

#define IMPORT(name) {#name, &libcrypto.name},
#define FILE_OF(version) LIBRARY_FILE("crypto", version)

Libcrypto libcrypto;

bool libcrypto_load(Problem *problem) {
    static const Import IMPORTS[] = {LIBCRYPTO_FUNCTIONS(IMPORT)};
    return loader_import(FILE_OF(OPENSSL_SHLIB_VERSION), IMPORTS,
                         sizeof IMPORTS / sizeof IMPORTS[0], problem);
}
