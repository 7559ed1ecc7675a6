#include "play/game/dice_source.h"

#include <string.h>

const char *dice_source_word(bool real_die) {
    return real_die ? "manual" : "hmac1";
}

int dice_source_roll(DiceSource *dice, const Record *record, Colour run, size_t nth) {
    if (dice->kind == DICE_SECRET) {
        return dice_roll(&dice->secret, record_header(record, "salts"), run, nth);
    }
    if (dice->kind == DICE_GIVEN && dice->given_used < dice->given_count) {
        return dice->given[dice->given_used++];
    }
    return 0;
}

static bool mark_unprovable(Record *record, const char *spare_secret) {
    return record_set_header(record, "dice", dice_source_word(true)) &&
           record_set_header(record, "spare-secret", spare_secret);
}

bool dice_source_commit(const DiceSource *dice, Record *record) {
    if (dice->kind != DICE_SECRET) {
        return mark_unprovable(record, NULL);
    }
    return record_set_header(record, "dice", dice_source_word(false)) &&
           record_set_header(record, "commit", secret_commitment(&dice->secret).text);
}

static bool header_says(const Record *record, bool real_die) {
    const char *word = record_header(record, "dice");
    return word != NULL && strcmp(word, dice_source_word(real_die)) == 0;
}

bool dice_source_reveal(const DiceSource *dice, Record *record) {
    const char *key = header_says(record, true) ? "spare-secret" : "secret";
    return dice->kind != DICE_SECRET ||
           record_set_header(record, key, secret_to_hex(&dice->secret).text);
}

bool dice_source_hide(Record *record) {
    return record_set_header(record, "secret", NULL) &&
           record_set_header(record, "spare-secret", NULL);
}

DiceKind dice_source_kind_in(const Record *record) {
    bool real_die = header_says(record, true) && record_header(record, "spare-secret") == NULL;
    return real_die ? DICE_REAL : DICE_SECRET;
}

static bool read_secret(const Record *record, const char *key, Secret *secret) {
    const char *hex = record_header(record, key);
    return hex != NULL && secret_from_hex(hex, secret);
}

static bool read_own_secret(const Record *record, Secret *secret) {
    return read_secret(record, "spare-secret", secret) ||
           (header_says(record, false) && read_secret(record, "secret", secret));
}

static bool has_rolls(const Record *record) {
    return record->roll_count > 0 || record->pending_die != 0;
}

bool dice_source_is_lost(const Record *record) {
    Secret secret;
    bool had_dice = has_rolls(record) || record_header(record, "commit") != NULL;
    return had_dice && dice_source_kind_in(record) == DICE_SECRET &&
           !read_own_secret(record, &secret);
}

bool dice_source_attach(DiceSource *dice, Record *record) {
    if (dice->kind != DICE_SECRET) {
        return dice_source_commit(dice, record);
    }
    if (read_own_secret(record, &dice->secret)) {
        return true;
    }
    if (!has_rolls(record)) {
        return dice_source_commit(dice, record) && dice_source_reveal(dice, record);
    }
    /* The earlier rolls did not come from this secret, so the record cannot claim to be checkable.
     * Keeping the secret still means that no undo or restart changes a roll. */
    return mark_unprovable(record, secret_to_hex(&dice->secret).text);
}
