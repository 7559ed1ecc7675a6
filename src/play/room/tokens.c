#include "play/room/tokens.h"

#include "core/rules/notation.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#define ID_LETTERS "abcdefghijklmnopqrstuvwxyz234567"

RoomId room_id_from(const Secret *random) {
    RoomId id = {""};
    for (size_t i = 0; i < ROOM_ID_LENGTH; i++) {
        id.text[i] = ID_LETTERS[random->bytes[i] % strlen(ID_LETTERS)];
    }
    return id;
}

RoomCode room_code_from(const Secret *random) {
    uint64_t number = 0;
    memcpy(&number, random->bytes, sizeof number);
    RoomCode code = {""};
    for (size_t i = 0; i < ROOM_CODE_LENGTH; i++, number /= 10) {
        code.text[i] = (char)('0' + number % 10);
    }
    return code;
}

static bool read_exactly(const char *text, const char *letters, size_t length, char *out) {
    if (strspn(text, letters) != length || text[length] != '\0') {
        return false;
    }
    memcpy(out, text, length + 1);
    return true;
}

bool room_id_read(const char *text, RoomId *id) {
    return read_exactly(text, ID_LETTERS, ROOM_ID_LENGTH, id->text);
}

bool room_code_read(const char *text, RoomCode *code) {
    return read_exactly(text, "0123456789", ROOM_CODE_LENGTH, code->text);
}

Digest digest_of(const char *token) {
    Digest digest;
    crypto_hash_sha256(digest.bytes, (const unsigned char *)token, strlen(token));
    return digest;
}

bool digest_is_set(const Digest *digest) {
    return !sodium_is_zero(digest->bytes, sizeof digest->bytes);
}

bool digest_equal(const Digest *a, const Digest *b) {
    return sodium_memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0 && digest_is_set(a);
}

static Secret derive(const RoomId *id, const char *key, const char *purpose) {
    char label[sizeof id->text + NOTATION_SIZE];
    snprintf(label, sizeof label, "%s:%s", purpose, id->text);
    Digest hashed_key = digest_of(key);
    Secret derived;
    crypto_auth_hmacsha256(derived.bytes, (const unsigned char *)label, strlen(label),
                           hashed_key.bytes);
    return derived;
}

Digest digest_of_key(const RoomId *id, const char *key) {
    return derive(id, key, "person");
}

Token token_for_seat(const RoomId *id, const char *key, Colour colour) {
    Secret token = derive(id, key, colour_word(colour));
    return secret_to_hex(&token);
}
