/* This device's seats in a room, and the keys that get them back. */
#pragma once

#include "core/record/seat.h"
#include "core/rules/board.h"
#include "terminal/remote/room_link.h"

enum {
    CREDENTIAL_KEY_SIZE = 100,
    CREDENTIAL_TOKEN_SIZE = 256,
};

typedef struct {
    char key[CREDENTIAL_KEY_SIZE];     /* Empty where there is no seat of ours. */
    char name[SEAT_NAME_SIZE];         /* Empty until the room has been seen. */
    char token[CREDENTIAL_TOKEN_SIZE]; /* Empty until the server has answered. */
    int64_t salted_game;               /* The last that a salt was sent for. */
} Credential;

/* Adds the keys of "red.KEY-green.KEY", and skips what is not of that form. */
void credentials_unpack(Credential credentials[COLOUR_COUNT], const char *packed);

void credentials_load(Credential credentials[COLOUR_COUNT], const RoomLink *link);
bool credentials_store(const Credential credentials[COLOUR_COUNT], const RoomLink *link,
                       Problem *problem);

/* For a key or a salt. */
void credentials_random_hex(char hex[CREDENTIAL_KEY_SIZE]);
