#include "core/rules/notation.h"
#include "play/room/actions.h"
#include "play/room/stored.h"
#include "present/json/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void put_holders(Json *json, const Room *room) {
    json_begin_array(json, "holders");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Holder *holder = &room->holders[colour];
        json_begin_object(json, NULL);
        json_put_count(json, "wins", room->earlier.wins[colour]);
        if (digest_is_set(&holder->token)) {
            json_put_text(json, "token", secret_to_hex(&holder->token).text);
            json_put_text(json, "person", secret_to_hex(&holder->person).text);
            json_put_text(json, "salt", holder->salt);
            json_put_flag(json, "host", holder->host);
            json_put_flag(json, "stand_in", colour_in(room->game.stand_ins, colour));
        }
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_opening(Json *json, const Room *room) {
    const Opening *opening = &room->game.opening;
    json_begin_object(json, "opening");
    view_put_colour(json, "next", opening->next);
    json_put_count(json, "contenders", opening->contenders);
    json_put_count(json, "round", (uint64_t)opening->round);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        json_put_count(json, colour_word(colour), opening->dice[colour]);
    }
    json_begin_array(json, "rolls");
    for (int i = 0; i < opening->roll_count; i++) {
        json_begin_array(json, NULL);
        view_put_colour(json, NULL, opening->rolls[i].colour);
        json_put_count(json, NULL, opening->rolls[i].die);
        json_put_count(json, NULL, opening->rolls[i].round);
        json_end_array(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void put_proposal(Json *json, const Proposal *proposal) {
    json_begin_object(json, "proposal");
    json_put_text(json, "action", PROPOSAL_WORDS[proposal->kind]);
    view_put_colour(json, "by", proposal->by);
    json_put_flag(json, "choice", proposal->choices_only);
    json_put_count(json, "agreed", proposal->agreed);
    json_end_object(json);
}

char *stored_state(const Room *room) {
    Json json = {0};
    json_begin_object(&json, NULL);
    json_put_text(&json, "room", room->id.text);
    json_put_text(&json, "code", room->code.text);
    json_put_count(&json, "rev", room->rev);
    json_put_count(&json, "game", room->game_number);
    json_put_text(&json, "host", secret_to_hex(&room->host).text);
    json_put_text(&json, "secret", secret_to_hex(&room->game.dice.secret).text);
    json_put_flag(&json, "started", room->started);
    json_put_flag(&json, "taken_back", room->game.table.taken_back);
    setup_put_json(&json, &room->setup);
    put_holders(&json, room);
    put_opening(&json, room);
    put_proposal(&json, &room->proposal);
    json_begin_array(&json, "marks");
    for (size_t i = 0; i < room->revs.count; i++) {
        json_put_count(&json, NULL, room->revs.rolls[i]);
    }
    json_end_array(&json);
    json_end_object(&json);
    if (json.failed) {
        json_release(&json);
    }
    return json.text;
}

char *stored_record(const Room *room) {
    char *record = room_record(room);
    if (record != NULL && room->game.table.record.owed_die != 0 && !room_is_over(room)) {
        record[strlen(record) - 1] = '\0';
    }
    return record;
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
        if (i > old->roll_count || old->owed_die == 0) {
            used += (size_t)snprintf(text + used, size - used, "%s %d", colour_word(roll->colour),
                                     roll->die);
        }
        used += (size_t)snprintf(text + used, size - used, " %s\n", notation_move(roll->move).text);
    }
    if (record->owed_die != 0) {
        snprintf(text + used, size - used, "%s %d", colour_word(after->game.table.position.turn),
                 record->owed_die);
    }
    return text;
}
