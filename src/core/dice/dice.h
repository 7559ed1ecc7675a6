/* Dice that can be checked afterwards: every roll follows from a secret that the game commits to
 * before it begins. Each colour has its own run, which no move, undo or restart changes. */
#pragma once

#include "core/rules/board.h"

#include <stddef.h>

enum {
    SECRET_BYTES = 32,
    SECRET_HEX_SIZE = 2 * SECRET_BYTES + 1,
};

/* The run of the rolls for who starts, in place of a colour. */
enum {
    DICE_OPENING = COLOUR_NONE
};

typedef struct {
    uint8_t bytes[SECRET_BYTES];
} Secret;

typedef struct {
    char text[SECRET_HEX_SIZE];
} SecretHex;

Secret secret_random(void);
Secret secret_from_seed(uint64_t seed);
bool secret_from_hex(const char *hex, Secret *secret);
SecretHex secret_to_hex(const Secret *secret);

/* SHA-256 of the secret. */
SecretHex secret_commitment(const Secret *secret);

/* The `nth` roll, from 1, of a colour or of DICE_OPENING. NULL `salts` are empty. */
int dice_roll(const Secret *secret, const char *salts, Colour run, size_t nth);
