#include "core/table/copy.h"

#include <stdlib.h>
#include <string.h>

enum {
    SPARE_ROLLS = 8 /* Enough for most actions. A server holds two copies of a room that acts. */
};

bool table_copy(Table *copy, const Table *table) {
    const Record *from = &table->record;
    size_t capacity = from->roll_count + SPARE_ROLLS;
    *copy = *table;
    copy->history = malloc(capacity * sizeof *copy->history);
    copy->history_capacity = capacity;

    Record *record = &copy->record;
    record->rolls = malloc(capacity * sizeof *record->rolls);
    record->roll_capacity = capacity;
    record->headers = NULL;
    record->header_count = 0;
    record->header_capacity = 0;

    bool copied = copy->history != NULL && record->rolls != NULL;
    for (size_t i = 0; copied && i < from->header_count; i++) {
        copied = record_add_header(record, from->headers[i].key, from->headers[i].value);
    }
    if (!copied) {
        table_free(copy);
        return false;
    }
    if (from->roll_count > 0) {
        memcpy(record->rolls, from->rolls, from->roll_count * sizeof *record->rolls);
        memcpy(copy->history, table->history, from->roll_count * sizeof *copy->history);
    }
    return true;
}
