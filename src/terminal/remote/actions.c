/* What a face can ask of the room. */
#include "core/rules/notation.h"
#include "terminal/remote/inside.h"

#include <stdio.h>
#include <string.h>

const char *const CHEER_WORDS[CHEER_COUNT] = {"calm", "bravo", "oops", "lucky", "thanks", "nudge"};

/* `actor` is the seat whose token goes with it, if that is ours. Takes `fields` over. */
static void act(Client *client, Colour actor, const char *name, json_t *fields) {
    Visit *visit = &client->visit;
    if (client->action == NULL && visit->ours != 0) {
        client->action = json_pack("{sI ss}", "rev", (json_int_t)visit->now.rev, "action", name);
        json_object_update(client->action, fields);
        client->actor = colour_in(visit->ours, actor) ? actor : colour_first(visit->ours);
        visit->busy = true;
    }
    json_decref(fields);
}

void client_sit(Client *client, Colour colour, const Seat *person) {
    Claim *claim = &client->claims[colour];
    Colour held = colour_first(client->visit.ours);
    /* One key for all our seats makes them one person, who is asked for consent once. */
    Claim fresh = {0};
    if (held != COLOUR_NONE) {
        memcpy(fresh.key, client->claims[held].key, sizeof fresh.key);
    } else {
        claims_random_hex(fresh.key);
    }
    memcpy(fresh.name, person->name, sizeof fresh.name);
    *claim = fresh;
    /* Stored first, so that a lost answer cannot lock us out of the seat. */
    client_store_claims(client);
    client->visit.busy = true;
}

void client_stand_up(Client *client, Colour colour) {
    act(client, colour, "leave", NULL);
}

static Colour leader(const Client *client) {
    return colour_first(client->visit.ours & client->visit.now.hosts);
}

void client_start(Client *client) {
    act(client, leader(client), "start", NULL);
}

void client_set_rules(Client *client, const Rules *rules) {
    act(client, leader(client), "configure",
        json_pack("{ss}", "rules", notation_rules(rules).text));
}

void client_set_hints(Client *client, bool allowed) {
    act(client, leader(client), "configure", json_pack("{sb}", "hints", allowed));
}

void client_roll(Client *client, int typed_die) {
    const Snapshot *now = &client->visit.now;
    Colour colour = now->opening_next != COLOUR_NONE ? now->opening_next : now->position.turn;
    act(client, colour, "roll", typed_die != 0 ? json_pack("{si}", "die", typed_die) : NULL);
}

void client_move(Client *client, Step from) {
    const Table *table = &client->visit.table;
    MoveList legal = table_moves(table);
    const Move *move = moves_find(&legal, from);
    if (move != NULL) {
        act(client, table->position.turn, "move",
            json_pack("{ss}", "move", notation_move(*move).text));
    }
}

bool client_undo(Client *client, bool skip_forced) {
    const Visit *visit = &client->visit;
    ColourSet movers = visit->ours & visit->now.undoable;
    Colour actor = colour_first(movers);
    size_t index = 0;
    bool choice = skip_forced && table_last_move(&visit->table, movers, true, &index);
    if (choice || table_last_move(&visit->table, movers, false, &index)) {
        actor = visit->table.record.rolls[index].colour;
    }
    if (movers != 0) {
        act(client, actor, "undo", json_pack("{sb}", "choice", choice));
    }
    return movers != 0;
}

void client_end(Client *client) {
    act(client, COLOUR_NONE, "end", NULL);
}

void client_rematch(Client *client) {
    act(client, COLOUR_NONE, "rematch", NULL);
}

/* One that gets lost is not worth repeating. */
void client_cheer(Client *client, Cheer cheer) {
    char url[URL_SIZE];
    char body[64];
    client_url(client, "/reactions", url);
    snprintf(body, sizeof body, "{\"reaction\":\"%s\"}", CHEER_WORDS[cheer]);
    transfer_end(&client->cheer);
    transfer_begin(
        &client->cheer,
        &(Outgoing){.url = url, .token = client_token(client, COLOUR_NONE), .body = body});
}

bool client_answer(Client *client, bool yes) {
    const Visit *visit = &client->visit;
    Matter matter = visit_matter(visit);
    Colour asked = colour_first(visit->ours & visit->now.awaited);
    bool ours_to_drop = matter.kind == MATTER_ASKED || matter.kind == MATTER_ASKING ||
                        (matter.kind == MATTER_ABSENT && visit->now.proposed != PROPOSED_NOTHING);
    if (!yes && ours_to_drop) {
        act(client, asked, "decline", NULL);
    } else if (yes && matter.kind == MATTER_ASKED) {
        act(client, asked, visit->now.proposed == PROPOSED_END ? "end" : "undo", NULL);
    } else if (yes && matter.kind == MATTER_STOOD_IN) {
        act(client, matter.colour, "reclaim", NULL);
    } else if (yes && matter.kind == MATTER_ABSENT) {
        act(client, COLOUR_NONE, "stand-in", json_pack("{ss}", "seat", colour_word(matter.colour)));
    } else {
        return false;
    }
    return true;
}
