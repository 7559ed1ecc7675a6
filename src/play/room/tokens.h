/* A room's names and secrets. Only digests of tokens and keys are ever kept. */
#pragma once

#include "core/dice/dice.h"

enum {
    ROOM_ID_LENGTH = 26, /* Of 5 bits each. */
    ROOM_CODE_LENGTH = 8,
    KEY_MAX_BYTES = 256,
};

typedef struct {
    char text[ROOM_ID_LENGTH + 1];
} RoomId;

typedef struct {
    char text[ROOM_CODE_LENGTH + 1];
} RoomCode;

typedef SecretHex Token;

/* All zeros is the digest of nothing, and equals no digest. */
typedef Secret Digest;

/* Each is made from a random secret of its own. */
RoomId room_id_from(const Secret *random);
RoomCode room_code_from(const Secret *random);

/* False if `text` has not the form of one. */
bool room_id_read(const char *text, RoomId *id);
bool room_code_read(const char *text, RoomCode *code);

Digest digest_of(const char *token);
bool digest_is_set(const Digest *digest);
bool digest_equal(const Digest *a, const Digest *b);

/* What stands for the holder of `key` in this room. It cannot be turned into a token. */
Digest digest_of_key(const RoomId *id, const char *key);

/* A seat's token follows from its key, so a join can be repeated though neither is stored. */
Token token_for_seat(const RoomId *id, const char *key, Colour colour);
