/* Any bytes are refused with a printable reason, or give a record that survives being written. */
#include "fuzz.h"

#include "core/record/record.h"

static void require_same_rolls(const Record *a, const Record *b) {
    REQUIRE(a->roll_count == b->roll_count && a->pending_die == b->pending_die);
    for (size_t i = 0; i < a->roll_count; i++) {
        const Roll *x = &a->rolls[i];
        const Roll *y = &b->rolls[i];
        REQUIRE(x->colour == y->colour && x->die == y->die);
        REQUIRE(x->move.from == y->move.from && x->move.to == y->move.to);
        REQUIRE(x->move.captures == y->move.captures);
    }
}

static void require_same_head(const Record *a, const Record *b) {
    REQUIRE(memcmp(a->rules.value, b->rules.value, sizeof a->rules.value) == 0);
    REQUIRE(position_equal(&a->start, &b->start));
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        REQUIRE(a->seats[colour].kind == b->seats[colour].kind);
        REQUIRE(strcmp(a->seats[colour].name, b->seats[colour].name) == 0);
    }
    REQUIRE(a->header_count == b->header_count);
    for (size_t i = 0; i < a->header_count; i++) {
        REQUIRE(strcmp(a->headers[i].key, b->headers[i].key) == 0);
        REQUIRE(strcmp(a->headers[i].value, b->headers[i].value) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Record first = {0};
    Problem problem = {0};
    if (!record_read((const char *)data, size, &first, &problem)) {
        require_explained(&problem);
        return 0;
    }
    Position last = record_position(&first);
    REQUIRE(position_check(&first.rules, &last, &problem));

    size_t written_size = 0;
    char *written = record_write(&first, &written_size);
    Record second = {0};
    REQUIRE(written != NULL && record_read(written, written_size, &second, &problem));
    require_same_head(&first, &second);
    require_same_rolls(&first, &second);

    char *rewritten = record_write(&second, &written_size);
    REQUIRE(rewritten != NULL && strcmp(written, rewritten) == 0);

    free(rewritten);
    free(written);
    record_free(&second);
    record_free(&first);
    return 0;
}
