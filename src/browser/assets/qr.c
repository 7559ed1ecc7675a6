#include "browser/assets/qr.h"

#include <qrencode.h>
#include <string.h>

bool qr_encode(const char *text, Qr *qr) {
    if (strlen(text) > QR_MAX_TEXT) {
        return false;
    }
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (code == NULL) {
        return false;
    }
    bool fits = code->width <= QR_MAX_SIDE;
    *qr = (Qr){.side = fits ? code->width : 0};
    for (int row = 0; row < qr->side; row++) {
        for (int column = 0; column < qr->side; column++) {
            qr->rows[row][column] = (code->data[row * qr->side + column] & 1U) != 0 ? '1' : '0';
        }
    }
    QRcode_free(code);
    return fits;
}
