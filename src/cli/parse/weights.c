#include "cli/parse/weights.h"

#include "base/whole_file.h"
#include "cli/output/output.h"

#include <stdlib.h>
#include <string.h>

const Network *weights_load(const Arguments *arguments, const Player *player) {
    static Network loaded;
    const char *path = arguments->values[FLAG_WEIGHTS];
    if (path == NULL) {
        return network_built_in();
    }
    Problem problem;
    size_t size = 0;
    void *bytes = whole_file_read(path, &size, &problem);
    bool sound = bytes != NULL && network_check(bytes, size, &problem);
    if (sound) {
        memcpy(&loaded, bytes, sizeof loaded);
    } else {
        output_problem(player, path[0] != '\0' ? path : FLAGS[FLAG_WEIGHTS].name, &problem);
    }
    free(bytes);
    return sound ? &loaded : NULL;
}
