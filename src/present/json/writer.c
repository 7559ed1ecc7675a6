#include "present/json/writer.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 2048,
    DECIMALS = 6,
};

static void append(JsonWriter *json, const char *bytes, size_t size) {
    if (json->failed) {
        return;
    }
    if (json->size + size >= json->capacity) {
        size_t capacity = 2 * (json->size + size) + FIRST_CAPACITY;
        char *larger = realloc(json->text, capacity);
        if (larger == NULL) {
            json->failed = true;
            return;
        }
        json->text = larger;
        json->capacity = capacity;
    }
    memcpy(json->text + json->size, bytes, size);
    json->size += size;
    json->text[json->size] = '\0';
}

static bool needs_escape(unsigned char byte) {
    return byte < ' ' || byte == '"' || byte == '\\';
}

static void append_quoted(JsonWriter *json, const char *text) {
    static const char HEX[] = "0123456789abcdef";
    append(json, "\"", 1);
    while (*text != '\0') {
        size_t plain = 0;
        while (!needs_escape((unsigned char)text[plain])) {
            plain++;
        }
        append(json, text, plain);
        text += plain;
        if (*text != '\0') {
            const char escape[] = {'\\', 'u', '0', '0', HEX[*text / 16], HEX[*text % 16]};
            append(json, escape, sizeof escape);
            text++;
        }
    }
    append(json, "\"", 1);
}

static void begin_value(JsonWriter *json, const char *key) {
    if (json->size > 0 && json->text[json->size - 1] != '{' && json->text[json->size - 1] != '[') {
        append(json, ",", 1);
    }
    if (key != NULL) {
        append_quoted(json, key);
        append(json, ":", 1);
    }
}

static void put_word(JsonWriter *json, const char *key, const char *word) {
    begin_value(json, key);
    append(json, word, strlen(word));
}

void writer_begin_object(JsonWriter *json, const char *key) {
    put_word(json, key, "{");
}

void writer_end_object(JsonWriter *json) {
    append(json, "}", 1);
}

void writer_begin_array(JsonWriter *json, const char *key) {
    put_word(json, key, "[");
}

void writer_end_array(JsonWriter *json) {
    append(json, "]", 1);
}

void writer_put_text(JsonWriter *json, const char *key, const char *text) {
    if (text == NULL) {
        writer_put_null(json, key);
        return;
    }
    begin_value(json, key);
    append_quoted(json, text);
}

void writer_put_count(JsonWriter *json, const char *key, uint64_t count) {
    char digits[sizeof "18446744073709551615"] = {0};
    char *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + count % 10);
        count /= 10;
    } while (count > 0);
    put_word(json, key, first);
}

void writer_put_fraction(JsonWriter *json, const char *key, double fraction) {
    /* By hand, since printf's decimal mark follows the locale. */
    uint64_t millionths = (uint64_t)((fraction < 0 ? -fraction : fraction) * 1e6 + 0.5);
    bool negative = fraction < 0 && millionths > 0;
    char digits[sizeof "-18446744073709.551615"] = {0};
    char *first = digits + sizeof digits - 1;
    for (int written = 0; written <= DECIMALS || millionths > 0; written++) {
        if (written == DECIMALS) {
            *--first = '.';
        }
        *--first = (char)('0' + millionths % 10);
        millionths /= 10;
    }
    if (negative) {
        *--first = '-';
    }
    put_word(json, key, first);
}

void writer_put_flag(JsonWriter *json, const char *key, bool flag) {
    put_word(json, key, flag ? "true" : "false");
}

void writer_put_null(JsonWriter *json, const char *key) {
    put_word(json, key, "null");
}

void writer_release(JsonWriter *json) {
    free(json->text);
    *json = (JsonWriter){0};
}
