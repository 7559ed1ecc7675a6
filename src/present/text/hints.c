#include "present/text/hints.h"

static const char *const REASONS[REASON_COUNT] = {
    [REASON_ONLY] = N_("It is your only move."),
    [REASON_EQUAL] = N_("The two best moves are about equally good."),
    [REASON_CAPTURES] = N_("It sends an opponent's piece back to its base."),
    [REASON_CAPTURES_FURTHER] = N_("It captures the piece that has come further."),
    [REASON_HOME] = N_("It brings a piece home, where it is safe."),
    [REASON_ESCAPES] = N_(
        "It runs from danger: {faces} of the 6 numbers could capture this piece where it stands."),
    [REASON_ENTERS] = N_("It brings a new piece into the game."),
    [REASON_AVOIDS] =
        N_("It stays out of reach. The next best risks a capture by {faces} of the 6 numbers."),
    [REASON_FREES_START] = N_("It frees START for your next piece."),
    [REASON_MAKES_ROOM] = N_("It makes room in home for your other pieces."),
    [REASON_THREATENS] =
        N_("It gives chase: from there it could capture with {faces} of the 6 numbers."),
    [REASON_KEEPS_WATCH] =
        N_("It leaves another piece waiting, which could capture with {faces} of the 6 numbers."),
    [REASON_LEADS] = N_("It takes your leading piece nearer home."),
    [REASON_JUDGEMENT] = N_("There is no simple reason: it just looks best a few rolls ahead."),
};

Text hints_reason(Language language, Reason reason) {
    return SAY(language, REASONS[reason.kind], "faces", text_number((size_t)reason.faces).text);
}

const char *hints_heading(Language language, const Hint *hint) {
    if (hint->exact) {
        return tr(language, "Your exact chance to win, with perfect play:");
    }
    return tr(language,
              hint->for_place ? N_("Your chance to finish next:") : N_("Your chance to win:"));
}

static int parts_of(float chance, int whole) {
    int parts = (int)(chance * (float)whole + 0.5F);
    if (parts == 0 && chance > 0) {
        return 1;
    }
    return parts == whole && chance < 1 ? whole - 1 : parts;
}

Text hints_percent(float chance) {
    return text_format("%d%%", parts_of(chance, 100));
}

Text hints_fine_percent(Language language, float chance) {
    int tenths = parts_of(chance, 1000);
    return text_format("%d%c%d%%", tenths / 10, language_row(language)->decimal_point, tenths % 10);
}
