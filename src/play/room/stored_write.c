#include "core/rules/notation.h"
#include "play/room/actions.h"
#include "play/room/stored.h"
#include "play/room/stored_people.h"
#include "present/json/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put_opening(JsonWriter *json, const Room *room) {
    const Opening *opening = &room->game.opening;
    writer_begin_object(json, "opening");
    view_put_colour(json, "next", opening->next);
    writer_put_count(json, "contenders", opening->contenders);
    writer_put_count(json, "round", (uint64_t)opening->round);
    for (Colour colour = 0; colour < board_colour_count(rules_board(&room->setup.rules));
         colour++) {
        writer_put_count(json, colour_word(colour), opening->dice[colour]);
    }
    writer_begin_array(json, "rolls");
    for (int i = 0; i < opening->roll_count; i++) {
        writer_begin_array(json, NULL);
        view_put_colour(json, NULL, opening->rolls[i].colour);
        writer_put_count(json, NULL, opening->rolls[i].die);
        writer_put_count(json, NULL, opening->rolls[i].round);
        writer_end_array(json);
    }
    writer_end_array(json);
    writer_end_object(json);
}

static void put_proposal(JsonWriter *json, const Proposal *proposal) {
    writer_begin_object(json, "proposal");
    writer_put_text(json, "action", PROPOSAL_WORDS[proposal->kind]);
    view_put_colour(json, "by", proposal->by);
    writer_put_flag(json, "choice", proposal->undo == UNDO_CHOICE);
    if (proposal->undo == UNDO_NUMBER) {
        writer_put_flag(json, "wrong_number", true);
    }
    writer_put_count(json, "agreed", proposal->agreed);
    writer_put_count(json, "rev", proposal->rev);
    writer_put_count(json, "made_at", (uint64_t)proposal->made_at);
    writer_end_object(json);
}

char *stored_state(const Room *room) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_text(&json, "room", room->id.text);
    writer_put_text(&json, "code", room->code.text);
    writer_put_count(&json, "rev", room->rev);
    writer_put_count(&json, "game", room->game_number);
    writer_put_text(&json, "host", secret_to_hex(&room->host).text);
    writer_put_text(&json, "secret", secret_to_hex(&room->game.dice.secret).text);
    writer_put_flag(&json, "started", room->started);
    writer_put_flag(&json, "from_device", room->from_device);
    writer_put_flag(&json, "taken_back", room->game.table.taken_back);
    setup_put_json(&json, &room->setup);
    writer_put_text(&json, "name", room->name);
    writer_put_text(&json, "language", room->language);
    writer_put_count(&json, "play_rev", room->play_rev);
    writer_put_count(&json, "setup_rev", room->setup_rev);
    writer_put_count(&json, "roster_rev", room->roster_rev);
    writer_put_count(&json, "waiting_since", (uint64_t)room->waiting_since);
    stored_put_people(&json, room);
    room_put_news(&json, &room->news);
    put_opening(&json, room);
    put_proposal(&json, &room->proposal);
    writer_begin_array(&json, "marks");
    for (size_t i = 0; i < room->revs.count; i++) {
        writer_put_count(&json, NULL, room->revs.rolls[i]);
    }
    writer_end_array(&json);
    writer_end_object(&json);
    if (json.failed) {
        writer_release(&json);
    }
    return json.text;
}

char *stored_record(const Room *room) {
    char *record = room_record(room);
    if (record != NULL && room->game.table.record.pending_die != 0 && !room_is_over(room)) {
        record[strlen(record) - 1] = '\0';
    }
    return record;
}

static bool has_same_heading(const Record *a, const Record *b) {
    bool same = a->header_count == b->header_count && position_equal(&a->start, &b->start) &&
                strcmp(notation_rules(&a->rules).text, notation_rules(&b->rules).text) == 0;
    for (Colour colour = 0; same && colour < COLOUR_COUNT; colour++) {
        same = a->seats[colour].kind == b->seats[colour].kind &&
               strcmp(a->seats[colour].name, b->seats[colour].name) == 0;
    }
    for (size_t i = 0; same && i < a->header_count; i++) {
        same = strcmp(a->headers[i].key, b->headers[i].key) == 0 &&
               strcmp(a->headers[i].value, b->headers[i].value) == 0;
    }
    return same;
}

static bool begins_with_rolls_of(const Record *record, const Record *old) {
    size_t count = old->roll_count;
    if (record->roll_count < count ||
        (count > 0 && memcmp(record->rolls, old->rolls, count * sizeof *old->rolls) != 0)) {
        return false;
    }
    int next_die = record->roll_count > count ? record->rolls[count].die : record->pending_die;
    return old->pending_die == 0 || old->pending_die == next_die;
}

bool stored_record_goes_on(const Room *before, const Room *after) {
    const Record *old = &before->game.table.record;
    const Record *record = &after->game.table.record;
    return before->game_number == after->game_number &&
           room_is_over(before) == room_is_over(after) && has_same_heading(old, record) &&
           begins_with_rolls_of(record, old) &&
           (!room_is_over(after) ||
            (record->roll_count == old->roll_count && record->pending_die == 0));
}

char *stored_addition(const Room *before, const Room *after) {
    const Record *old = &before->game.table.record;
    const Record *record = &after->game.table.record;
    size_t size = (record->roll_count - old->roll_count + 1) * sizeof "yellow 6 40-44\n";
    char *text = calloc(size, 1);
    if (text == NULL) {
        return NULL;
    }
    size_t used = 0;
    for (size_t i = old->roll_count; i < record->roll_count; i++) {
        const Roll *roll = &record->rolls[i];
        if (i > old->roll_count || old->pending_die == 0) {
            used += (size_t)snprintf(text + used, size - used, "%s %d", colour_word(roll->colour),
                                     roll->die);
        }
        used += (size_t)snprintf(text + used, size - used, " %s\n", notation_move(roll->move).text);
    }
    bool is_same_roll = record->roll_count == old->roll_count && old->pending_die != 0;
    if (record->pending_die != 0 && !is_same_roll) {
        snprintf(text + used, size - used, "%s %d", colour_word(after->game.table.position.turn),
                 record->pending_die);
    }
    return text;
}
