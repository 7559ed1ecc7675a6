#include "play/match/source.h"

#include <string.h>

static bool dice_header_is(const Record *record, const char *kind) {
    const char *value = record_header(record, "dice");
    return value != NULL && strcmp(value, kind) == 0;
}

static bool read_secret(const Record *record, const char *key, Secret *secret) {
    const char *hex = record_header(record, key);
    return hex != NULL && secret_from_hex(hex, secret);
}

static bool commit_to_secret(Record *record, const Secret *secret) {
    return record_set_header(record, "dice", "hmac1") &&
           record_set_header(record, "commit", secret_commitment(secret).text) &&
           record_set_header(record, "secret", secret_to_hex(secret).text);
}

static bool prepare_secret(Match *match) {
    Record *record = &match->table.record;
    if (read_secret(record, "spare-secret", &match->secret)) {
        return true;
    }
    bool has_secret = read_secret(record, "secret", &match->secret);
    if (has_secret && dice_header_is(record, "hmac1")) {
        return true;
    }
    if (!has_secret) {
        const MatchOptions *options = &match->options;
        match->secret = options->seeded ? secret_from_seed(options->seed) : secret_random();
    }
    if (record->roll_count == 0 && record->owed_die == 0) {
        return commit_to_secret(record, &match->secret);
    }
    /* The earlier rolls did not come from this secret, so the record cannot claim to be checkable.
     * Keeping the secret still means that no undo or restart changes a roll. */
    return record_set_header(record, "dice", "manual") &&
           record_set_header(record, "spare-secret", secret_to_hex(&match->secret).text);
}

bool source_prepare(Match *match) {
    Record *record = &match->table.record;
    if (match->options.dice == DICE_USUAL) {
        bool typed = dice_header_is(record, "manual") && !record_header(record, "spare-secret");
        match->options.dice = typed ? DICE_TYPED : DICE_SECRET;
    }
    if (table_owed(&match->table) == OWED_NOTHING && record->roll_count > 0) {
        return true;
    }
    if (match->options.dice == DICE_SECRET) {
        return prepare_secret(match);
    }
    return record_set_header(record, "dice", "manual") &&
           record_set_header(record, "spare-secret", NULL);
}

int source_roll(Match *match, Colour run, size_t nth) {
    if (match->options.dice == DICE_SECRET) {
        return dice_roll(&match->secret, record_header(&match->table.record, "salts"), run, nth);
    }
    if (match->options.dice == DICE_GIVEN && match->given_used < match->options.given_count) {
        return match->options.given[match->given_used++];
    }
    return 0;
}
