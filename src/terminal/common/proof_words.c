#include "terminal/common/proof_words.h"

#include "core/table/drought.h"
#include "present/text/narration.h"

enum {
    PERCENT = 100,
    RAREST_WORTH_TELLING = 1000000,
};

/* From here on, a chance reads better as "1 game in 25" than as "4 of 100 games". */
static const double RARE = 0.1;

static Text tell_wrong_dice(Language language, const Proof *proof) {
    const WrongDie *wrong = &proof->first_wrong;
    Text told = SAY(language,
                    "Roll {roll} ({colour}) does not match: the record has {found}, but the secret "
                    "gives {expected}.",
                    "roll", text_number(wrong->roll).text, "colour",
                    narrate_colour(language, wrong->colour), "found",
                    text_number((size_t)wrong->recorded).text, "expected",
                    text_number((size_t)wrong->expected).text);
    if (proof->wrong_count > 1) {
        text_append(&told, " ",
                    SAY(language, "Rolls that do not match, in all: {count}.", "count",
                        text_number(proof->wrong_count).text)
                        .text);
    }
    return told;
}

Text proof_verdict(Language language, const Proof *proof) {
    static const char *const VERDICTS[FINDING_COUNT] = {
        [FINDING_MATCH] = N_("The dice match. Every roll follows from this game's secret, and the "
                             "secret fits its seal (the commitment)."),
        [FINDING_TYPED] = N_("Unverifiable: rolls in this game were typed in or given, so no "
                             "secret stands behind them."),
        [FINDING_NEW_DICE] = N_("Unverifiable: this game went on with new dice, from a record that "
                                "did not have the secret behind the old ones."),
        [FINDING_NO_SECRET] = N_("Unverifiable: this record has no secret. That is no sign of "
                                 "cheating. A room gives its secret once the game is over."),
        [FINDING_NO_COMMIT] =
            N_("Unverifiable: this record has no seal (commitment) to check its secret against."),
        [FINDING_WRONG_SECRET] = N_(
            "The secret does not match its seal (the commitment). One of them has been changed."),
        [FINDING_OTHER_COMMIT] =
            N_("The secret does not match the seal that the room showed before the game."),
        [FINDING_WRONG_OPENING] = N_("A roll for who starts is not what it should have been."),
        [FINDING_MISSING_ROLLS] = N_("Some rolls are missing from the record."),
    };
    return proof->finding == FINDING_WRONG_DIE ? tell_wrong_dice(language, proof)
                                               : text_of(tr(language, VERDICTS[proof->finding]));
}

static const char *const SEALS[SEAL_COUNT] = {
    [SEAL_UNSEEN] =
        N_("The seal is the record's own. It proves that the dice were fixed in advance "
           "only to someone who saw it before the game."),
    [SEAL_FROM_DEVICE] = N_("But this game began on one device, which knew the secret behind the "
                            "dice. Whoever had that device could have looked ahead."),
    [SEAL_SEEN] =
        N_("This device saw that seal before the game. It added no random number of its own."),
    [SEAL_SALT_DROPPED] = N_("This device saw that seal before the game, but the random number "
                             "that it sent was not mixed in. It may have arrived too late."),
    [SEAL_SALTED] = N_("This device saw that seal before the game, and then mixed a random number "
                       "of its own into the dice."),
};

static Text tell_opening(Language language, const Record *record, Colour rolled_first) {
    const char *told = rolled_first == record->start.turn
                           ? N_("The roll for who starts matches too: {name}.")
                           : N_("The roll for who starts gives {name}, but someone else began. "
                                "That is in order if the first player was chosen.");
    return SAY(language, told, "name",
               narrate_seat_among(language, record->seats, rolled_first).text);
}

static Text tell_chance(Language language, double chance) {
    if (chance * RAREST_WORTH_TELLING < 1) {
        return text_of(tr(language, "A fair die almost never does that."));
    }
    if (chance < RARE) {
        return SAY(language, "Fair dice wait at least that long in 1 such game in {odds}.", "odds",
                   text_format("%.0f", 1 / chance).text);
    }
    return SAY(language, "Fair dice wait at least that long in {share}% of such games.", "share",
               text_format("%.0f", chance * PERCENT).text);
}

static Paragraph item(Text body) {
    return (Paragraph){PARAGRAPH_ITEM, "-", body};
}

static void visit_seat(Language language, const Table *table, Colour colour,
                       ParagraphVisitor *visit, void *context) {
    const SeatCounts *counts = &table->counts[colour];
    Text name = narrate_seat_among(language, table->record.seats, colour);
    text_append(&name, ": ",
                tr_count(language, "{count} roll", "{count} rolls", counts->rolls).text);
    visit(context, &(Paragraph){PARAGRAPH_HEADING, "", name});
    if (counts->rolls == 0) {
        return;
    }
    Text faces = {""};
    for (int face = 1; face <= DIE_FACES; face++) {
        text_append(&faces, ", ", text_format("[%d] %zu", face, counts->faces[face]).text);
    }
    Paragraph paragraph =
        item(SAY(language, "How often each number came up: {faces}", "faces", faces.text));
    visit(context, &paragraph);

    size_t longest = counts->longest_without_six;
    Text wait = tr_count(language, "Longest wait for a six: {count} roll.",
                         "Longest wait for a six: {count} rolls.", longest);
    text_append(&wait, " ", tell_chance(language, drought_chance(counts->rolls, longest)).text);
    paragraph = item(wait);
    visit(context, &paragraph);
}

void proof_page(Language language, const Table *table, const Proof *proof, ParagraphVisitor *visit,
                void *context) {
    visit(context, &(Paragraph){PARAGRAPH_HEADING, "", proof_verdict(language, proof)});
    if (proof->finding == FINDING_MATCH) {
        Paragraph note = item(text_of(tr(language, SEALS[proof->seal])));
        visit(context, &note);
    }
    if (proof->finding == FINDING_MATCH && proof->rolled_first != COLOUR_NONE) {
        Paragraph note = item(tell_opening(language, &table->record, proof->rolled_first));
        visit(context, &note);
    }
    if (proof->undos > 0) {
        Paragraph note = item(SAY(language,
                                  "Moves taken back: {count}. An undo changes no roll, but the "
                                  "players may have seen what was coming.",
                                  "count", text_number(proof->undos).text));
        visit(context, &note);
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(table->position.seats, colour)) {
            visit_seat(language, table, colour, visit, context);
        }
    }
}
