#include "play/game/check.h"

#include "play/game/record_notes.h"
#include "present/json/proof.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    VALUE_SIZE = WITNESS_SALTS * SECRET_HEX_SIZE
};

static void read_salts(const char *list, Witness *witness) {
    for (size_t i = 0; i < WITNESS_SALTS && *list != '\0'; i++) {
        size_t length = strcspn(list, ",");
        snprintf(witness->salts[i].text, SECRET_HEX_SIZE, "%.*s", (int)length, list);
        list += length + (list[length] == ',');
    }
}

static bool get_flag(FieldGetter *get, void *source, const char *key) {
    char value[sizeof "false"];
    return get(source, key, value, sizeof value) && strcmp(value, "true") == 0;
}

Witness check_read_witness(FieldGetter *get, void *source) {
    Witness witness = {
        .late = get_flag(get, source, "late"),
        .from_device = get_flag(get, source, "from_device"),
    };
    get(source, "commit", witness.commit.text, sizeof witness.commit.text);
    get(source, "opening", witness.opening, sizeof witness.opening);
    char value[VALUE_SIZE];
    if (get(source, "salts", value, sizeof value)) {
        read_salts(value, &witness);
    }
    if (get(source, "rolls", value, sizeof value)) {
        witness.rolls = strtoul(value, NULL, 10);
    }
    return witness;
}

static void put_notes(JsonWriter *json, const RecordNotes *notes) {
    static const char *const SEALS[SEAL_COUNT] = {
        [SEAL_UNSEEN] = "unseen",        [SEAL_FROM_DEVICE] = "from_device", [SEAL_SEEN] = "seen",
        [SEAL_SALT_DROPPED] = "dropped", [SEAL_SALTED] = "salted",
    };
    const Seat *bot = &notes->unknown_bot;
    view_put_proof(json, &notes->proof);
    writer_put_count(json, "rolls", notes->proof.rolls);
    writer_put_text(json, "seal", SEALS[notes->proof.seal]);
    writer_put_flag(json, "went_on", notes->proof.finding == FINDING_NEW_DICE);
    writer_put_flag(json, "new_dice", notes->new_dice);
    writer_put_text(json, "unknown_bot", bot->kind == SEAT_BOT ? bot->name : NULL);
}

bool check_put(JsonWriter *json, const char *bytes, size_t size, const Witness *witness,
               Problem *problem) {
    Record record;
    bool whole = record_read_part(bytes, size, &record, problem);
    RecordNotes notes = record_notes(&record, witness);
    record_free(&record);
    if (!whole && notes.proof.finding != FINDING_WRONG_DIE) {
        return false;
    }
    put_notes(json, &notes);
    return true;
}
