/* A QR code on standard output. */
#pragma once

#include <stdbool.h>

/* Whether standard output is a terminal that can set its colours. */
bool qr_can_print(void);

/* Black on white, whatever the terminal's own colours. It is twice the size without `unicode`. */
void qr_print(const char *text, bool unicode);
