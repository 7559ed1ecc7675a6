/* QR codes, for the page to draw and for a terminal to print. */
#pragma once

#include <stdbool.h>

enum {
    QR_MAX_TEXT = 512, /* Bytes. */
    QR_MAX_SIDE = 89   /* Modules, for that much text. */
};

typedef struct {
    int side;
    char rows[QR_MAX_SIDE][QR_MAX_SIDE + 1]; /* Strings of '1' for dark and '0', with no margin. */
} Qr;

/* False if `text` is empty or too long, or memory ran out. */
bool qr_encode(const char *text, Qr *qr);
