#include "core/dice/dice.h"

#include "core/dice/hashes.h"
#include "core/rules/notation.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* The largest multiple of six that fits a byte: bytes below it give every face equally. */
enum {
    FAIR_BYTE_LIMIT = 252
};

static const char HEX_DIGITS[] = "0123456789abcdef";

Secret secret_from_seed(uint64_t seed) {
    char text[48];
    snprintf(text, sizeof text, "covece seed %" PRIu64, seed);
    return hash_of(text, strlen(text));
}

bool secret_from_hex(const char *hex, Secret *secret) {
    size_t digits = strspn(hex, "0123456789abcdefABCDEF");
    if (digits != SECRET_HEX_SIZE - 1 || hex[digits] != '\0') {
        return false;
    }
    for (size_t i = 0; i < digits; i++) {
        long value = strchr(HEX_DIGITS, tolower(hex[i])) - HEX_DIGITS;
        secret->bytes[i / 2] = (uint8_t)(i % 2 == 0 ? value << 4 : secret->bytes[i / 2] | value);
    }
    return true;
}

SecretHex secret_to_hex(const Secret *secret) {
    SecretHex hex = {""};
    for (size_t i = 0; i < SECRET_BYTES; i++) {
        hex.text[2 * i] = HEX_DIGITS[secret->bytes[i] >> 4];
        hex.text[2 * i + 1] = HEX_DIGITS[secret->bytes[i] & 0xF];
    }
    return hex;
}

SecretHex secret_commitment(const Secret *secret) {
    Secret digest = hash_of(secret->bytes, SECRET_BYTES);
    return secret_to_hex(&digest);
}

int dice_roll(const Secret *secret, const char *salts, Colour run, size_t nth) {
    char label[48];
    snprintf(label, sizeof label, "%s:%zu:", run == DICE_OPENING ? "opening" : colour_word(run),
             nth);
    Secret digest = hash_keyed(secret, label, salts != NULL ? salts : "");

    /* All 32 bytes are too large once in 2^192 rolls; the last one then has to do. */
    size_t byte = 0;
    while (byte + 1 < SECRET_BYTES && digest.bytes[byte] >= FAIR_BYTE_LIMIT) {
        byte++;
    }
    return digest.bytes[byte] % DIE_FACES + 1;
}
