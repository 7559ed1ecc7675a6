/* This device's seats in a room, and the keys that get them back. */
#pragma once

#include "core/record/seat.h"
#include "core/rules/board.h"
#include "terminal/remote/link.h"

enum {
    CLAIM_KEY_SIZE = 100,
    CLAIM_TOKEN_SIZE = 256,
};

typedef struct {
    char key[CLAIM_KEY_SIZE];     /* Empty where there is no claim. */
    char name[SEAT_NAME_SIZE];    /* Empty until the room has been seen. */
    char token[CLAIM_TOKEN_SIZE]; /* Empty until the server has answered. */
    int64_t salted_game;          /* The last that a salt was sent for. */
} Claim;

/* Adds the keys of "red.KEY-green.KEY", and skips what is not of that form. */
void claims_unpack(Claim claims[COLOUR_COUNT], const char *packed);

void claims_load(Claim claims[COLOUR_COUNT], const Link *link);
bool claims_store(const Claim claims[COLOUR_COUNT], const Link *link, Problem *problem);

/* For a key or a salt. */
void claims_random_hex(char hex[CLAIM_KEY_SIZE]);
