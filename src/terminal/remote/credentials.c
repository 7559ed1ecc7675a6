#include "terminal/remote/credentials.h"

#include "core/rules/notation.h"
#include "storage/saves/seat_keys.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum {
    RANDOM_BYTES = 16,
    NAME_BYTES = 16,
    FILE_NAME_SIZE = 2 * NAME_BYTES + 1,
};

void credentials_unpack(Credential credentials[COLOUR_COUNT], const char *packed) {
    char copy[LINK_SIZE];
    snprintf(copy, sizeof copy, "%s", packed);
    char *rest = NULL;
    for (char *word = strtok_r(copy, "-\n", &rest); word != NULL;
         word = strtok_r(NULL, "-\n", &rest)) {
        char *dot = strchr(word, '.');
        if (dot == NULL || !is_safe_word(dot + 1, CREDENTIAL_KEY_SIZE)) {
            continue;
        }
        *dot = '\0';
        Colour colour = COLOUR_NONE;
        Problem problem;
        if (notation_read_colour(word, &colour, &problem)) {
            snprintf(credentials[colour].key, CREDENTIAL_KEY_SIZE, "%s", dot + 1);
        }
    }
}

/* The server is part of the name, so that no other can get the keys by naming the same room. */
static void name_file(const RoomLink *link, char name[FILE_NAME_SIZE]) {
    char whole[LINK_SIZE + ROOM_ID_SIZE + 2];
    snprintf(whole, sizeof whole, "%sr/%s", link->server, link->room);
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)whole, strlen(whole));
    sodium_bin2hex(name, FILE_NAME_SIZE, hash, NAME_BYTES);
}

void credentials_load(Credential credentials[COLOUR_COUNT], const RoomLink *link) {
    char name[FILE_NAME_SIZE];
    char packed[LINK_SIZE];
    name_file(link, name);
    keys_read(name, packed, sizeof packed);
    credentials_unpack(credentials, packed);
}

bool credentials_store(const Credential credentials[COLOUR_COUNT], const RoomLink *link,
                       Problem *problem) {
    char name[FILE_NAME_SIZE];
    char packed[LINK_SIZE] = "";
    name_file(link, name);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        size_t used = strlen(packed);
        if (credentials[colour].key[0] != '\0') {
            snprintf(packed + used, sizeof packed - used, "%s.%s\n", colour_word(colour),
                     credentials[colour].key);
        }
    }
    return keys_write(name, packed, problem);
}

void credentials_random_hex(char hex[CREDENTIAL_KEY_SIZE]) {
    uint8_t bytes[RANDOM_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(hex, CREDENTIAL_KEY_SIZE, bytes, sizeof bytes);
}
