#include "terminal/remote/keyring.h"

#include "core/rules/notation.h"
#include "storage/saves/seat_keys.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum {
    RANDOM_BYTES = 16,
    NAME_BYTES = KEYRING_NAME_SIZE / 2,
};

#define NEW_KEY_WORD "new"

void keyring_add(Keyring *ring, const char *key) {
    for (int i = 0; i < ring->count; i++) {
        if (strcmp(ring->keys[i].text, key) == 0) {
            return;
        }
    }
    if (ring->count < MAX_KEYS && is_safe_word(key, KEY_TEXT_SIZE)) {
        RoomKey *added = &ring->keys[ring->count++];
        *added = (RoomKey){.roster = -1};
        snprintf(added->text, sizeof added->text, "%s", key);
    }
}

void keyring_unpack(Keyring *ring, const char *packed, const char *separators) {
    char copy[LINK_SIZE];
    snprintf(copy, sizeof copy, "%s", packed);
    char *rest = NULL;
    for (char *word = strtok_r(copy, separators, &rest); word != NULL;
         word = strtok_r(NULL, separators, &rest)) {
        const char *dot = strchr(word, '.');
        int place = ring->count;
        if (dot != NULL) {
            keyring_add(ring, dot + 1);
        }
        if (ring->count > place) {
            ring->keys[place].is_new = strncmp(word, NEW_KEY_WORD, strlen(NEW_KEY_WORD)) == 0;
        }
    }
}

void keyring_prune(Keyring *ring) {
    int kept = 0;
    for (int i = 0; i < ring->count; i++) {
        if (ring->keys[i].people != 0 || ring->keys[i].asking) {
            ring->keys[kept++] = ring->keys[i];
        }
    }
    ring->count = kept;
}

/* The server is part of the name, so that no other can get the keys by naming the same room. */
void keyring_name(const RoomLink *link, char name[KEYRING_NAME_SIZE]) {
    char whole[LINK_SIZE + ROOM_ID_SIZE + 2];
    snprintf(whole, sizeof whole, "%sr/%s", link->server, link->room);
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)whole, strlen(whole));
    sodium_bin2hex(name, KEYRING_NAME_SIZE, hash, NAME_BYTES);
}

void keyring_load(Keyring *ring, const RoomLink *link) {
    char name[KEYRING_NAME_SIZE];
    char packed[LINK_SIZE];
    keyring_name(link, name);
    keys_read(name, packed, sizeof packed);
    keyring_unpack(ring, packed, "\n");
}

bool keyring_store(const Keyring *ring, const RoomLink *link, Problem *problem) {
    char name[KEYRING_NAME_SIZE];
    char packed[LINK_SIZE] = "";
    keyring_name(link, name);
    for (int i = 0; i < ring->count; i++) {
        size_t used = strlen(packed);
        snprintf(packed + used, sizeof packed - used, "%s.%s\n",
                 ring->keys[i].is_new ? NEW_KEY_WORD : colour_word((Colour)i), ring->keys[i].text);
    }
    return keys_write(name, packed, problem);
}

void keyring_random_hex(char hex[KEY_TEXT_SIZE]) {
    uint8_t bytes[RANDOM_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(hex, KEY_TEXT_SIZE, bytes, sizeof bytes);
}
