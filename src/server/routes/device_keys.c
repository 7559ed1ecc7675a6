/* A second place for a device's keys, since a browser may clear or forbid a page's storage. They
 * live only in a cookie, which no other route reads:
 *
 *     covece_keys=ROOM.KEY~ROOM.KEY     the latest first, and each key in base64url
 */
#include "server/routes/routes.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define COOKIE_NAME "covece_keys="
#define BASE64 sodium_base64_VARIANT_URLSAFE_NO_PADDING

enum {
    /* nginx by default takes 4 KiB for all the headers of an answer. */
    MAX_COOKIE_BYTES = 3000,
    COOKIE_SECONDS = 400 * 24 * 60 * 60, /* The most that browsers allow. */
    ENCODED_KEY_SIZE = sodium_base64_ENCODED_LEN(KEY_MAX_BYTES, BASE64),
};

/* Another site can send such a body only after a preflight, which is never granted. */
static bool has_json_type(Request *request) {
    static const char TYPE[] = "application/json";
    const char *type = request_header(request, "Content-Type");
    return type != NULL && strcspn(type, "; ") == strlen(TYPE) &&
           strncasecmp(type, TYPE, strlen(TYPE)) == 0;
}

/* Its value, up to a semicolon or the end. NULL if there is no such cookie. */
static const char *find_cookie(Request *request) {
    const char *next = request_header(request, "Cookie");
    while (next != NULL) {
        next += strspn(next, "; ");
        if (strncmp(next, COOKIE_NAME, strlen(COOKIE_NAME)) == 0) {
            return next + strlen(COOKIE_NAME);
        }
        next = strchr(next, ';');
    }
    return NULL;
}

/* Skips an entry that is damaged, or whose room is in `keys` already. */
static void read_entry(const char *entry, size_t length, json_t *keys) {
    enum {
        KEY_START = ROOM_ID_LENGTH + 1
    };
    if (length <= KEY_START || entry[ROOM_ID_LENGTH] != '.') {
        return;
    }
    RoomId room;
    unsigned char key[KEY_MAX_BYTES];
    size_t size = 0;
    if (room_id_read(text_format("%.*s", ROOM_ID_LENGTH, entry).text, &room) &&
        json_object_get(keys, room.text) == NULL &&
        sodium_base642bin(key, sizeof key, entry + KEY_START, length - KEY_START, NULL, &size, NULL,
                          BASE64) == 0 &&
        memchr(key, '\0', size) == NULL) {
        /* Jansson refuses what is not UTF-8. */
        json_object_set_new(keys, room.text, json_stringn((const char *)key, size));
    }
}

static void read_cookie(const char *value, json_t *keys) {
    while (value != NULL) {
        size_t length = strcspn(value, "~;");
        read_entry(value, length, keys);
        value = value[length] == '~' ? value + length + 1 : NULL;
    }
}

/* Puts the room that `body` names first, with its key or null. False if the body is wrong. */
static bool read_change(const json_t *body, json_t *keys) {
    const json_t *named = json_object_get(body, "room");
    json_t *key = json_object_get(body, "key");
    if (named == NULL && key == NULL) {
        return json_is_object(body);
    }
    size_t size = json_string_length(key);
    RoomId room;
    return json_is_string(named) && room_id_read(json_string_value(named), &room) &&
           (json_is_null(key) || (size > 0 && size <= KEY_MAX_BYTES)) &&
           json_object_set(keys, room.text, key) == 0;
}

/* Writes the same keys, as many as fit, into the answer and into the cookie's value. */
static void write_keys(json_t *keys, JsonWriter *json, char value[MAX_COOKIE_BYTES]) {
    size_t used = 0;
    const char *room = NULL;
    json_t *key = NULL;
    json_object_foreach(keys, room, key) {
        if (json_is_null(key)) {
            continue;
        }
        char encoded[ENCODED_KEY_SIZE];
        sodium_bin2base64(encoded, sizeof encoded, (const unsigned char *)json_string_value(key),
                          json_string_length(key), BASE64);
        if (used + sizeof "~." + ROOM_ID_LENGTH + strlen(encoded) > MAX_COOKIE_BYTES) {
            return;
        }
        used += (size_t)snprintf(value + used, MAX_COOKIE_BYTES - used, "%s%s.%s",
                                 used > 0 ? "~" : "", room, encoded);
        writer_put_text(json, room, json_string_value(key));
    }
}

/* Without a Path it goes only to this route's folder, wherever a proxy has put that. */
static void set_cookie(const Call *call, const char *value) {
    char header[MAX_COOKIE_BYTES + sizeof(Text)];
    snprintf(header, sizeof header, COOKIE_NAME "%s; Max-Age=%d; HttpOnly; SameSite=Strict%s",
             value, value[0] != '\0' ? COOKIE_SECONDS : 0, call_is_https(call) ? "; Secure" : "");
    request_set_header(call->request, "Set-Cookie", header);
}

static void answer_keys(const Call *call, json_t *keys) {
    const char *cookie = find_cookie(call->request);
    read_cookie(cookie, keys);
    char value[MAX_COOKIE_BYTES] = "";
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_begin_object(&json, "keys");
    write_keys(keys, &json, value);
    writer_end_object(&json);
    writer_end_object(&json);
    /* With nothing to say it must not remove a cookie that another call has just set. */
    if (cookie != NULL || value[0] != '\0') {
        set_cookie(call, value);
    }
    call_answer(call, CODE_OK, &json);
    writer_release(&json);
}

void route_device_keys(const Call *call) {
    json_t *body = call_body(call);
    json_t *keys = json_object();
    if (keys == NULL) {
        call_refuse_unstored(call);
    } else if (!has_json_type(call->request)) {
        call_refuse(call, STATUS_MALFORMED, "the Content-Type must be application/json");
    } else if (!read_change(body, keys)) {
        call_refuse(call, STATUS_MALFORMED,
                    "the body must be {}, or have a \"room\" and a \"key\" of 1 to 256 bytes");
    } else {
        answer_keys(call, keys);
    }
    json_decref(keys);
    json_decref(body);
}
