#include "family.h"

#include "core/rules/notation.h"
#include "play/room/league.h"
#include "play/room/stored.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BODY_SIZE = 512,
    MAX_ADDITIONS = 2000,
};

Family family;

static struct {
    char *state;
    char *record;
    char *additions[MAX_ADDITIONS];
    size_t count;
} texts;

static void forget_texts(void) {
    free(texts.state);
    free(texts.record);
    while (texts.count > 0) {
        free(texts.additions[--texts.count]);
    }
    texts.state = texts.record = NULL;
}

static json_t *parse_written(JsonWriter *json) {
    writer_end_object(json);
    json_t *parsed = json_loads(json->text, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(parsed);
    writer_release(json);
    return parsed;
}

static json_t *view_of(const Room *room, uint64_t since) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    room_put_view(&json, room, &since);
    return parse_written(&json);
}

static json_t *league_of(const Room *room) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    league_put(&json, room);
    return parse_written(&json);
}

static void assert_same(json_t *a, json_t *b) {
    assert_true(json_equal(a, b));
    json_decref(a);
    json_decref(b);
}

static void keep(Room *room) {
    if (room->reshaped) {
        forget_texts();
        texts.state = stored_state(room);
        texts.record = stored_record(room);
    } else {
        assert_true(texts.count < MAX_ADDITIONS);
        texts.additions[texts.count++] = stored_addition(family.room, room);
    }
    room_free(family.room);
    family.room = stored_restore(texts.state, texts.record, texts.additions, texts.count);
    assert_non_null(family.room);
    room_fill_times(family.room, family.now);
    room_fill_times(room, family.now);
    assert_same(view_of(room, room->rev - 1), view_of(family.room, room->rev - 1));
    assert_same(league_of(room), league_of(family.room));
    room_free(room);
}

void family_commit(Room *draft) {
    while (room_advance(draft, family.here != 0, NULL)) {
    }
    assert_true(room_seal(draft, family.now));
    keep(draft);
}

static json_t *parse(char *text) {
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *parsed = json_loads(text, 0, NULL);
    assert_non_null(parsed);
    return parsed;
}

static Secret next_secret(void) {
    return secret_from_seed(family.room->rev);
}

static Surroundings surroundings(void) {
    return (Surroundings){.here = family.here & room_held(family.room),
                          .attended = (family.here & room_held(family.room)) != 0,
                          .host_gone = family.host_gone,
                          .now = family.now,
                          .new_secret = next_secret};
}

Caller family_identify(const char *bearer) {
    RoomCredential credential = room_credential(&family.room->id, bearer);
    return room_identify(family.room, &credential);
}

Status family_act(const char *bearer, const char *body, ...) {
    char text[BODY_SIZE];
    va_list arguments;
    va_start(arguments, body);
    vsnprintf(text, sizeof text, body, arguments);
    va_end(arguments);
    json_t *object = parse(text);
    if (json_object_get(object, "rev") == NULL) {
        json_object_set_new(object, "rev", json_integer((json_int_t)family.room->rev));
    }
    Room *draft = room_draft(family.room);
    Surroundings world = surroundings();
    Status status = room_act(draft, object, family_identify(bearer), &world).status;
    json_decref(object);
    if (status == STATUS_OK) {
        family_commit(draft);
    } else {
        room_free(draft);
    }
    return status;
}

Status family_join(Colour colour, const char *bearer, const char *body, ...) {
    char text[BODY_SIZE];
    va_list arguments;
    va_start(arguments, body);
    vsnprintf(text, sizeof text, body, arguments);
    va_end(arguments);
    json_t *object = parse(text);
    Room *draft = room_draft(family.room);
    Verdict verdict = room_join(draft, colour, object, family_identify(bearer), "spare", family.now,
                                &family.joined);
    json_decref(object);
    if (verdict.status == STATUS_OK && draft->reshaped) {
        family_commit(draft);
    } else {
        room_free(draft);
    }
    return verdict.status;
}

void family_open(const char *setup_json) {
    char text[BODY_SIZE];
    snprintf(text, sizeof text, "%s", setup_json);
    json_t *body = parse(text);
    Setup setup = setup_default();
    assert_true(setup_read_json(body, &setup, &(Problem){0}));
    json_decref(body);
    Secret secret = secret_from_seed(1);
    Digest host = digest_of("host");
    family = (Family){.now = 1000 * (Millis)SECOND, .here = UINT8_MAX};
    keep(room_create(room_id_from(&secret), room_code_from(&secret), &host, &setup, &secret));
}

void family_start(const char *setup) {
    family_open(setup);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const char *word = colour_word(colour);
        if (family.room->setup.seats[colour].kind == SEAT_PERSON) {
            assert_ok(family_join(colour, colour == COLOUR_RED ? "host" : NULL,
                                  "{'key': '%s', 'name': '%s'}", word, word));
        }
    }
    assert_ok(family_act("red", "{'action': 'start'}"));
}

void family_wait(Millis time) {
    family.now += time;
    Surroundings world = surroundings();
    bool is_due = room_is_due(family.room, &world);
    if (is_due || room_has_own_step(family.room, family.here != 0)) {
        Room *draft = room_draft(family.room);
        if (is_due) {
            room_pass_time(draft, &world);
        }
        family_commit(draft);
    }
}

void family_step(const char *bearer) {
    MoveList list = table_moves(&family.room->game.table);
    if (list.count == 0) {
        assert_ok(family_act(bearer, "{'action': 'roll'}"));
    } else {
        assert_ok(family_act(bearer, "{'action': 'move', 'move': '%s'}",
                             notation_move(list.moves[0]).text));
    }
}

json_t *family_view(uint64_t since) {
    return view_of(family.room, since);
}

json_t *family_league(void) {
    return league_of(family.room);
}

int family_close(void **state) {
    (void)state;
    forget_texts();
    room_free(family.room);
    family = (Family){0};
    return 0;
}
