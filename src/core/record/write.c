#include "core/record/record.h"
#include "core/rules/notation.h"

#include <stdlib.h>
#include <string.h>

/* With no `text` it only counts. */
typedef struct {
    char *text;
    size_t size;
} Writer;

static void put(Writer *writer, const char *text) {
    size_t length = strlen(text);
    if (writer->text != NULL) {
        memcpy(writer->text + writer->size, text, length + 1);
    }
    writer->size += length;
}

static void put_header(Writer *writer, const char *key, const char *value) {
    put(writer, key);
    put(writer, value[0] != '\0' ? ": " : ":");
    put(writer, value);
    put(writer, "\n");
}

/* `move` is NULL while it is pending. */
static void put_roll(Writer *writer, Colour colour, int die, const Move *move) {
    put(writer, colour_word(colour));
    put(writer, (const char[]){' ', (char)('0' + die), '\0'});
    if (move != NULL) {
        put(writer, " ");
        put(writer, notation_move(*move).text);
    }
    put(writer, "\n");
}

static void put_record(Writer *writer, const Record *record) {
    put(writer, "covece 1\n");
    if (!rules_are_default(&record->rules)) {
        put_header(writer, "rules", notation_rules(&record->rules).text);
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (record->seats[colour].kind != SEAT_EMPTY) {
            put_header(writer, colour_word(colour), seat_text(&record->seats[colour]).text);
        }
    }
    put_header(writer, "position", notation_position(&record->start).text);
    for (size_t i = 0; i < record->header_count; i++) {
        put_header(writer, record->headers[i].key, record->headers[i].value);
    }
    put(writer, "\n");
    for (size_t i = 0; i < record->roll_count; i++) {
        const Roll *roll = &record->rolls[i];
        put_roll(writer, roll->colour, roll->die, &roll->move);
    }
    if (record->pending_die != 0) {
        put_roll(writer, record_position(record).turn, record->pending_die, NULL);
    }
}

size_t record_written_size(const Record *record) {
    Writer counter = {0};
    put_record(&counter, record);
    return counter.size;
}

char *record_write(const Record *record, size_t *size) {
    Writer writer = {.text = malloc(record_written_size(record) + 1)};
    if (writer.text == NULL) {
        return NULL;
    }
    put_record(&writer, record);
    if (size != NULL) {
        *size = writer.size;
    }
    return writer.text;
}
