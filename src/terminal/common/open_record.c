#include "terminal/common/open_record.h"

#include "terminal/common/proof_words.h"

static Text notes_in_words(Language language, const RecordNotes *notes, bool rolls_on) {
    Text told = {""};
    if (proof_is_mismatch(&notes->proof)) {
        told = text_of(tr(language, "This record has been changed."));
        text_append(&told, " ", proof_verdict(language, &notes->proof).text);
    }
    if (notes->new_dice && rolls_on) {
        text_append(&told, " ",
                    tr(language, "This game goes on with new dice, because its record does not "
                                 "have the secret behind the old ones."));
    }
    if (notes->unknown_bot.kind == SEAT_BOT) {
        Text reason =
            SAY(language, "There is no bot “{name}” here, so this game can only be watched.",
                "name", notes->unknown_bot.name);
        text_append(&told, " ", reason.text);
    }
    return told;
}

bool open_record_to_play(Player *player, const char *path, const MatchOptions *options,
                         Match *match, Problem *problem) {
    RecordNotes notes;
    if (!saved_match_resume(match, path, options, &notes, problem)) {
        return false;
    }
    player->notice = notes_in_words(player->language, &notes, match->game.dice.kind == DICE_SECRET);
    return true;
}

bool open_record_to_watch(Player *player, const char *path, Table *table, Problem *problem) {
    Record record;
    if (!save_read(path, &record, problem)) {
        return false;
    }
    RecordNotes notes = record_notes(&record, NULL);
    if (!table_open(table, &record)) {
        return problem_set(problem, N_("there is not enough memory"));
    }
    player->notice = notes_in_words(player->language, &notes, false);
    return true;
}
