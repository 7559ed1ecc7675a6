#include "core/dice/proof.h"

#include "core/rules/handicap.h"
#include <stdio.h>
#include <string.h>

static Finding check_secret(const Record *record, const Witness *witness, Secret *secret) {
    const char *dice = record_header(record, "dice");
    const char *hex = record_header(record, "secret");
    const char *commit = record_header(record, "commit");
    if (dice != NULL && strcmp(dice, "manual") == 0) {
        return record_header(record, "spare-secret") != NULL ? FINDING_NEW_DICE : FINDING_TYPED;
    }
    if (hex == NULL || !secret_from_hex(hex, secret)) {
        return FINDING_NO_SECRET;
    }
    SecretHex digest = secret_commitment(secret);
    if (witness->commit.text[0] != '\0' && strcmp(witness->commit.text, digest.text) != 0) {
        return FINDING_OTHER_COMMIT;
    }
    if (commit == NULL) {
        return FINDING_NO_COMMIT;
    }
    return strcmp(commit, digest.text) == 0 ? FINDING_MATCH : FINDING_WRONG_SECRET;
}

static void check_dice(const Record *record, const Secret *secret, const char *salts,
                       Proof *proof) {
    size_t thrown[COLOUR_COUNT] = {0};
    for (size_t index = 0; index < proof->rolls; index++) {
        Roll roll = index < record->roll_count ? record->rolls[index]
                                               : (Roll){.colour = record_position(record).turn,
                                                        .die = record->pending_die};
        int expected = dice_roll(secret, salts, roll.colour, ++thrown[roll.colour]);
        if (roll.die != expected && proof->wrong_count++ == 0) {
            proof->finding = FINDING_WRONG_DIE;
            proof->first_wrong = (WrongDie){index + 1, roll.colour, roll.die, expected};
        }
    }
}

static Colour roll_for_first(const Position *start, const Secret *secret, const char *salts) {
    if (!position_is_opening(start)) {
        return COLOUR_NONE;
    }
    Opening opening = opening_begin(start->seats);
    for (size_t nth = 1; opening.next != COLOUR_NONE; nth++) {
        opening_roll(&opening, dice_roll(secret, salts, DICE_OPENING, nth));
    }
    return opening.first;
}

static Finding check_witness(const Record *record, const Secret *secret, const char *salts,
                             const Witness *witness) {
    for (size_t i = 0; witness->opening[i] != '\0'; i++) {
        if (witness->opening[i] - '0' != dice_roll(secret, salts, DICE_OPENING, i + 1)) {
            return FINDING_WRONG_OPENING;
        }
    }
    return record->roll_count < witness->rolls ? FINDING_MISSING_ROLLS : FINDING_MATCH;
}

static Seal judge_seal(const Witness *witness, const char *salts) {
    if (witness->from_device) {
        return SEAL_FROM_DEVICE;
    }
    if (witness->commit.text[0] == '\0' || witness->late) {
        return SEAL_UNSEEN;
    }
    Seal seal = SEAL_SEEN;
    for (size_t i = 0; i < WITNESS_SALTS && seal != SEAL_SALTED; i++) {
        const char *salt = witness->salts[i].text;
        if (salt[0] != '\0') {
            seal = salts != NULL && strstr(salts, salt) != NULL ? SEAL_SALTED : SEAL_SALT_DROPPED;
        }
    }
    return seal;
}

Proof proof_check(const Record *record, const Witness *witness) {
    const Witness nobody = {0};
    witness = witness != NULL ? witness : &nobody;
    const char *salts = record_header(record, "salts");
    Secret secret;
    Proof proof = {
        .finding = check_secret(record, witness, &secret),
        .rolls = record->roll_count + (record->pending_die != 0),
        .undos = record_undos(record),
        .rolled_first = COLOUR_NONE,
        .seal = judge_seal(witness, salts),
    };
    if (proof.finding == FINDING_MATCH) {
        proof.finding = check_witness(record, &secret, salts, witness);
        check_dice(record, &secret, salts, &proof);
        proof.rolled_first = roll_for_first(&record->start, &secret, salts);
    }
    return proof;
}

static void blame_die(const WrongDie *wrong, Problem *problem) {
    char roll[sizeof "18446744073709551615"];
    snprintf(roll, sizeof roll, "%zu", wrong->roll);
    const char expected[] = {(char)('0' + wrong->expected), '\0'};
    size_t line = problem->line;
    problem_expected(problem,
                     N_("the game breaks off here, and roll {found} has been changed: the secret "
                        "gives {expected}"),
                     roll, expected);
    problem->line = line;
}

bool proof_read_record(const char *bytes, size_t size, Record *record, Problem *problem) {
    if (record_read_part(bytes, size, record, problem)) {
        return true;
    }
    Proof proof = proof_check(record, NULL);
    record_free(record);
    if (proof.finding == FINDING_WRONG_DIE) {
        blame_die(&proof.first_wrong, problem);
    }
    return false;
}
