#include "present/json/writer.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_CAPACITY = 2048,
    DECIMALS = 6,
    ESCAPE_BYTES = 6,
    MOST_WORD_BYTES = sizeof "-18446744073709.551615",
};

static bool grow(JsonWriter *json, size_t more) {
    size_t capacity = 2 * (json->size + more) + FIRST_CAPACITY;
    char *larger = json->failed ? NULL : realloc(json->text, capacity);
    json->failed = larger == NULL;
    json->text = json->failed ? json->text : larger;
    json->capacity = json->failed ? 0 : capacity;
    return !json->failed;
}

/* Where to write up to `most` bytes, or NULL. */
static char *make_room(JsonWriter *json, size_t most) {
    bool has_room = json->size + most < json->capacity || grow(json, most);
    return has_room ? json->text + json->size : NULL;
}

static void end_at(JsonWriter *json, char *end) {
    *end = '\0';
    json->size = (size_t)(end - json->text);
}

static char *copy_quoted(char *out, const char *text) {
    static const char HEX[] = "0123456789abcdef";
    *out++ = '"';
    for (; *text != '\0'; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ' || byte == '"' || byte == '\\') {
            const char escape[ESCAPE_BYTES] = {'\\', 'u', '0', '0', HEX[byte / 16], HEX[byte % 16]};
            memcpy(out, escape, sizeof escape);
            out += sizeof escape;
        } else {
            *out++ = *text;
        }
    }
    *out++ = '"';
    return out;
}

/* Where to write a value of up to `most` bytes, or NULL. */
static char *begin_value(JsonWriter *json, const char *key, size_t most) {
    size_t key_bytes = key != NULL ? ESCAPE_BYTES * strlen(key) : 0;
    char *out = make_room(json, sizeof ",\"\":" + key_bytes + most);
    if (out != NULL && json->size > 0 && out[-1] != '{' && out[-1] != '[') {
        *out++ = ',';
    }
    if (out != NULL && key != NULL) {
        out = copy_quoted(out, key);
        *out++ = ':';
    }
    return out;
}

static void put_word(JsonWriter *json, const char *key, const char *word) {
    char *out = begin_value(json, key, MOST_WORD_BYTES);
    if (out != NULL) {
        while (*word != '\0') {
            *out++ = *word++;
        }
        end_at(json, out);
    }
}

static void put_closing(JsonWriter *json, char bracket) {
    char *out = make_room(json, 1);
    if (out != NULL) {
        *out = bracket;
        end_at(json, out + 1);
    }
}

void writer_begin_object(JsonWriter *json, const char *key) {
    put_word(json, key, "{");
}

void writer_end_object(JsonWriter *json) {
    put_closing(json, '}');
}

void writer_begin_array(JsonWriter *json, const char *key) {
    put_word(json, key, "[");
}

void writer_end_array(JsonWriter *json) {
    put_closing(json, ']');
}

void writer_put_text(JsonWriter *json, const char *key, const char *text) {
    if (text == NULL) {
        writer_put_null(json, key);
        return;
    }
    char *out = begin_value(json, key, sizeof "\"\"" + ESCAPE_BYTES * strlen(text));
    if (out != NULL) {
        end_at(json, copy_quoted(out, text));
    }
}

static void put_whole(JsonWriter *json, const char *key, bool negative, uint64_t size) {
    char digits[sizeof "-18446744073709551615"] = {0};
    char *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + size % 10);
        size /= 10;
    } while (size > 0);
    if (negative) {
        *--first = '-';
    }
    put_word(json, key, first);
}

void writer_put_count(JsonWriter *json, const char *key, uint64_t count) {
    put_whole(json, key, false, count);
}

void writer_put_integer(JsonWriter *json, const char *key, int integer) {
    put_whole(json, key, integer < 0, (uint64_t)llabs(integer));
}

void writer_put_fraction(JsonWriter *json, const char *key, double fraction) {
    /* By hand, since printf's decimal mark follows the locale. */
    uint64_t millionths = (uint64_t)((fraction < 0 ? -fraction : fraction) * 1e6 + 0.5);
    bool negative = fraction < 0 && millionths > 0;
    char digits[MOST_WORD_BYTES] = {0};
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
