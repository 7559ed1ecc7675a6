#include "cli/output/qr_print.h"

#include "browser/assets/qr.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Themes change the first 16 colours but not these of the 256, which follow where they exist. */
#define BLACK_ON_WHITE "\033[30;47m\033[38;5;16;48;5;231m"
#define REVERSED "\033[7m"
#define NOT_REVERSED "\033[27m"
#define RESET "\033[0m"

enum {
    MARGIN = 3 /* Light modules around the code, without which a camera cannot find it. */
};

bool qr_can_print(void) {
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && terminal != NULL && strcmp(terminal, "dumb") != 0;
}

static bool is_dark(const Qr *qr, int row, int column) {
    bool inside = row >= 0 && row < qr->side && column >= 0 && column < qr->side;
    return inside && qr->rows[row][column] == '1';
}

/* Two modules, one above the other. A dark pair is all background, which leaves no seam. */
static const char *half_blocks(const Qr *qr, int row, int column) {
    static const char *const CELLS[2][2] = {{" ", "▄"}, {"▀", REVERSED " " NOT_REVERSED}};
    return CELLS[is_dark(qr, row, column)][is_dark(qr, row + 1, column)];
}

static const char *spaces(const Qr *qr, int row, int column) {
    return is_dark(qr, row, column) ? REVERSED "  " NOT_REVERSED : "  ";
}

void qr_print(const char *text, bool unicode) {
    Qr qr;
    if (!qr_encode(text, &qr)) {
        return;
    }
    for (int row = -MARGIN; row < qr.side + MARGIN; row += unicode ? 2 : 1) {
        fputs(BLACK_ON_WHITE, stdout);
        for (int column = -MARGIN; column < qr.side + MARGIN; column++) {
            fputs(unicode ? half_blocks(&qr, row, column) : spaces(&qr, row, column), stdout);
        }
        puts(RESET);
    }
}
