#include "core/record/record.h"

#include <stdlib.h>
#include <string.h>

void record_free(Record *record) {
    for (size_t i = 0; i < record->header_count; i++) {
        free(record->headers[i].key);
    }
    free(record->headers);
    free(record->rolls);
    *record = (Record){0};
}

static Header *find_header(const Record *record, const char *key) {
    for (size_t i = 0; i < record->header_count; i++) {
        if (strcmp(record->headers[i].key, key) == 0) {
            return &record->headers[i];
        }
    }
    return NULL;
}

const char *record_header(const Record *record, const char *key) {
    const Header *header = find_header(record, key);
    return header ? header->value : NULL;
}

unsigned long record_undos(const Record *record) {
    const char *count = record_header(record, "undos");
    return count != NULL ? strtoul(count, NULL, 10) : 0;
}

static void remove_header(Record *record, Header *header) {
    free(header->key);
    size_t later = record->header_count - (size_t)(header - record->headers) - 1;
    memmove(header, header + 1, later * sizeof *header);
    record->header_count--;
}

/* `array` with room for one more item than `count`, or NULL with nothing changed. */
static void *with_room(void *array, size_t count, size_t *capacity, size_t item_size) {
    enum {
        FIRST_CAPACITY = 16
    };
    if (count < *capacity) {
        return array;
    }
    size_t larger = count > 0 ? 2 * count : FIRST_CAPACITY;
    void *grown = realloc(array, larger * item_size);
    if (grown != NULL) {
        *capacity = larger;
    }
    return grown;
}

static bool make_header(const char *key, const char *value, Header *header) {
    size_t key_size = strlen(key) + 1;
    size_t value_size = strlen(value) + 1;
    char *both = malloc(key_size + value_size);
    if (both == NULL) {
        return false;
    }
    memcpy(both, key, key_size);
    memcpy(both + key_size, value, value_size);
    *header = (Header){both, both + key_size};
    return true;
}

bool record_add_header(Record *record, const char *key, const char *value) {
    Header *headers =
        with_room(record->headers, record->header_count, &record->header_capacity, sizeof *headers);
    if (headers == NULL) {
        return false;
    }
    record->headers = headers;
    if (!make_header(key, value, &headers[record->header_count])) {
        return false;
    }
    record->header_count++;
    return true;
}

bool record_set_header(Record *record, const char *key, const char *value) {
    Header *header = find_header(record, key);
    if (header == NULL) {
        return value == NULL || record_add_header(record, key, value);
    }
    if (value == NULL) {
        remove_header(record, header);
        return true;
    }
    char *old = header->key;
    if (!make_header(key, value, header)) {
        return false;
    }
    free(old);
    return true;
}

bool record_add_roll(Record *record, Roll roll) {
    if (record->roll_count >= RECORD_MAX_ROLLS) {
        return false;
    }
    Roll *rolls = with_room(record->rolls, record->roll_count, &record->roll_capacity, sizeof roll);
    if (rolls == NULL) {
        return false;
    }
    record->rolls = rolls;
    rolls[record->roll_count++] = roll;
    return true;
}

Position record_position(const Record *record) {
    Position position = record->start;
    for (size_t i = 0; i < record->roll_count; i++) {
        const Roll *roll = &record->rolls[i];
        position = moves_apply(&record->rules, &position, roll->die, roll->move);
    }
    return position;
}

bool record_is_finished(const Record *record) {
    Position position = record_position(record);
    return position_is_over(&position) || record_header(record, "ended") != NULL;
}

bool record_allows_hints(const Record *record) {
    const char *value = record_header(record, HINTS_HEADER);
    return value == NULL || strcmp(value, "off") != 0;
}
