#include "present/json/proof.h"

#include "present/json/view.h"

void view_put_proof(JsonWriter *json, const Proof *proof) {
    static const char *const REASONS[FINDING_COUNT] = {
        [FINDING_TYPED] = "typed",
        [FINDING_NEW_DICE] = "typed",
        [FINDING_NO_SECRET] = "no_secret",
        [FINDING_NO_COMMIT] = "no_commit",
        [FINDING_WRONG_SECRET] = "commit",
        [FINDING_OTHER_COMMIT] = "commit",
        [FINDING_WRONG_DIE] = "die",
        [FINDING_WRONG_OPENING] = "opening",
        [FINDING_MISSING_ROLLS] = "missing_rolls",
    };
    const char *failure = proof_is_unverifiable(proof) ? "unverifiable" : "mismatch";
    writer_put_text(json, "result", proof->finding == FINDING_MATCH ? "match" : failure);
    writer_put_text(json, "reason", REASONS[proof->finding]);
    if (proof->finding == FINDING_WRONG_DIE) {
        writer_begin_object(json, "wrong");
        writer_put_count(json, "roll", proof->first_wrong.roll);
        view_put_colour(json, "colour", proof->first_wrong.colour);
        writer_put_count(json, "die", (uint64_t)proof->first_wrong.recorded);
        writer_put_count(json, "expected", (uint64_t)proof->first_wrong.expected);
        writer_put_count(json, "count", proof->wrong_count);
        writer_end_object(json);
    }
}
