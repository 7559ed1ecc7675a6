#include "core/record/identity.h"

#include "base/checksum.h"
#include "core/rules/handicap.h"

#include <string.h>

uint64_t record_identity(const Record *record) {
    const char *mark = record_header(record, "commit");
    if (mark == NULL) {
        mark = record_header(record, GAME_ID_HEADER);
    }
    if (mark == NULL) {
        return 0;
    }
    /* One seed gives one commitment, also to games that have nothing else in common. Who starts is
     * left out, since a real die settles that later. */
    uint64_t hash = checksum64(mark, strlen(mark));
    for (Colour colour = 0; colour < board_colour_count(record->start.board); colour++) {
        const char *name = record->seats[colour].name;
        hash = checksum_fnv(hash, CHECKSUM64_PRIME, name, strlen(name) + 1);
        hash =
            checksum_fnv(hash, CHECKSUM64_PRIME, record->start.steps[colour], record->start.pieces);
    }
    return hash;
}

bool record_is_practice(const Record *record) {
    return !position_is_opening(&record->start);
}
