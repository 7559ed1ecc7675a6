#include "witness.h"

#include "reply.h"
#include "unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t number(const json_t *object, const char *key) {
    return (uint64_t)json_integer_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static void add_text(Witness *witness, const char *more) {
    witness->rolls = resize(witness->rolls, witness->rolls_size + strlen(more) + 1);
    memcpy(witness->rolls + witness->rolls_size, more, strlen(more) + 1);
    witness->rolls_size += strlen(more);
}

void witness_hear(Witness *witness, const char *view) {
    json_t *heard = json_loads(view, 0, NULL);
    assert_non_null(heard);
    if (number(heard, "game") != number(witness->view, "game")) {
        witness->rolls_size = 0;
        add_text(witness, "\n\n"); /* The end of the record's headers. */
    }
    size_t index = 0;
    json_t *roll = NULL;
    json_array_foreach(json_object_get(heard, "log"), index, roll) {
        char line[WORD_BYTES];
        snprintf(line, sizeof line, "%s %d %s\n", text(roll, "colour"), (int)number(roll, "die"),
                 text(roll, "move"));
        add_text(witness, line);
    }
    json_object_del(heard, "log");
    json_object_del(heard, "reset");
    json_object_del(heard, "base");
    json_object_del(heard, "news");
    json_decref(witness->view);
    witness->view = heard;
}

/* For the caller to free. */
static char *fetch(const PlayerGroup *group, const char *tail) {
    Reply reply = reply_to(group, tail, NULL, NULL);
    assert_int_equal(reply.status, 200);
    return reply.body;
}

static void check_record(const Witness *witness, const PlayerGroup *group) {
    char tail[WORD_BYTES];
    snprintf(tail, sizeof tail, "/record?game=%d", (int)number(witness->view, "game"));
    char *record = fetch(group, tail);
    if (number(witness->view, "rolls") > 0 && strstr(record, witness->rolls) == NULL) {
        fail_msg("these rolls were acknowledged:%s\nbut the record is:\n%s", witness->rolls,
                 record);
    }
    free(record);
}

uint64_t witness_check(const Witness *witness, const PlayerGroup *group) {
    char *body = fetch(group, "");
    json_t *view = json_loads(body, 0, NULL);
    uint64_t rev = number(view, "rev");
    uint64_t acknowledged = number(witness->view, "rev");
    assert_in_range(rev, acknowledged, acknowledged + 1);
    for (size_t i = 0; i < GROUP_SIZE; i++) {
        assert_true(group->people[i].seen <= rev);
    }
    if (rev == acknowledged && !json_equal(view, witness->view)) {
        fail_msg("%s has become %s", json_dumps(witness->view, JSON_COMPACT), body);
    }
    json_decref(view);
    free(body);
    check_record(witness, group);
    return rev - acknowledged;
}

void witness_clear(Witness *witness) {
    json_decref(witness->view);
    free(witness->rolls);
    *witness = (Witness){0};
}
