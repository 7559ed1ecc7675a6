#include "load/party.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TEXT_BYTES = 256,
    FIRST_REFUSAL = 400,
    UNAVAILABLE = 503,
    PATIENCE_SECONDS = 60,
};

static const char *const COLOURS[PARTY_SIZE] = {"red", "blue", "green", "yellow"};

static struct timeval interval(double seconds) {
    long whole = (long)seconds;
    return (struct timeval){whole, (int)((seconds - (double)whole) * 1e6)};
}

/* What follows `start`, such as "\"rev\":". A whole parse would make this tool the bottleneck. */
static const char *after(const char *json, const char *start) {
    const char *found = strstr(json, start);
    if (found == NULL) {
        give_up("there is no %s in the answer %s", start, json);
    }
    return found + strlen(start);
}

static void copy_word(char word[WORD_BYTES], const char *text) {
    snprintf(word, WORD_BYTES, "%.*s", (int)strcspn(text, "\""), text);
}

static void pick_move(Crowd *crowd, const char *view, char move[WORD_BYTES]) {
    const char *next = after(view, "\"moves\":[");
    for (int count = 1; next[-1] != ']'; count++) {
        if (erand48(crowd->chance) * count < 1) {
            copy_word(move, next + 1);
        }
        next += strcspn(next, ",]") + 1;
    }
}

static const char *token_to_play(const Party *party, const char *view) {
    char turn[WORD_BYTES];
    copy_word(turn, after(view, "\"turn\":\""));
    size_t seat = 0;
    while (seat < PARTY_SIZE - 1 && strcmp(turn, COLOURS[seat]) != 0) {
        seat++;
    }
    return party->people[seat].token;
}

static void plan_action(Party *party, const char *view) {
    char phase[WORD_BYTES];
    char move[WORD_BYTES] = "";
    copy_word(phase, after(view, "\"phase\":\""));
    const char *action = phase;
    if (strcmp(phase, "lobby") == 0 || strcmp(phase, "over") == 0) {
        action = strcmp(phase, "lobby") == 0 ? "start" : "rematch";
        party->next_token = party->host;
    } else {
        party->next_token = token_to_play(party, view);
    }
    if (strcmp(phase, "move") == 0) {
        pick_move(party->crowd, view, move);
    }
    party->rev = strtoull(after(view, "\"rev\":"), NULL, 10);
    snprintf(party->next_action, sizeof party->next_action,
             "{\"rev\":%" PRIu64 ",\"action\":\"%.16s\"%s%.16s%s}", party->rev, action,
             *move ? ",\"move\":\"" : "", move, *move ? "\"" : "");
}

static void set_busy(Party *party, bool busy) {
    party->crowd->busy = party->crowd->busy - party->busy + busy;
    party->busy = busy;
}

static void ask(Party *party, const char *tail, const char *token, const char *body) {
    char path[TEXT_BYTES];
    snprintf(path, sizeof path, "/api/rooms%s%s%.64s", *party->room ? "/" : "", party->room, tail);
    party->asking = true;
    set_busy(party, true);
    link_ask(&party->requests, path, token, body);
}

static void act(Party *party) {
    if (party->crowd->playing && !party->busy) {
        party->acted_at = seconds_now();
        ask(party, "/actions", party->next_token, party->next_action);
    }
}

static void on_pause_over(evutil_socket_t unused, short events, void *context) {
    (void)unused;
    (void)events;
    act(context);
}

/* The pause is from `least` to one more than `least`, in the crowd's mean pauses. */
static void act_after(Party *party, double least) {
    Crowd *crowd = party->crowd;
    if (crowd->pause > 0) {
        struct timeval pause = interval(crowd->pause * (least + erand48(crowd->chance)));
        event_add(party->pause, &pause);
    } else {
        act(party);
    }
}

static void go_on_if_all_have_seen(Party *party) {
    bool all = party->busy && !party->asking;
    for (size_t i = 0; i < PARTY_SIZE; i++) {
        all = all && party->people[i].seen >= party->rev;
    }
    if (all) {
        party->acted_at = 0;
        set_busy(party, false);
        act_after(party, 0.5);
    }
}

static void on_changed(void *context, uint64_t rev) {
    Person *person = context;
    Party *party = person->party;
    person->seen = rev;
    if (party->acted_at > 0 && party->crowd->shown != NULL) {
        party->crowd->shown(party, seconds_now() - party->acted_at);
    }
    go_on_if_all_have_seen(party);
}

static void on_refused(void *context, int status, const char *body) {
    (void)context;
    give_up("the server refused a request with %d: %s", status, body);
}

static void on_stream_lost(void *context) {
    const Person *person = context;
    person->party->crowd->losses++;
}

static uint16_t port_for(const Party *party, size_t person) {
    return party->crowd->servers[(party->number + person) % party->crowd->server_count].port;
}

static void open_streams(Party *party) {
    static const LinkCallbacks CALLBACKS = {on_refused, on_changed, on_stream_lost};
    char path[TEXT_BYTES];
    snprintf(path, sizeof path, "/api/rooms/%s/events", party->room);
    for (size_t i = 0; i < PARTY_SIZE; i++) {
        Person *person = &party->people[i];
        person->party = party;
        person->seen = 0;
        link_open(&person->stream, party->crowd->base, port_for(party, i), &CALLBACKS, person);
        link_watch(&person->stream, path, i < party->seated ? person->token : NULL);
    }
}

static size_t human_seats(const Party *party) {
    return PARTY_SIZE - party->crowd->bots;
}

/* Asks for the next thing that it lacks: a room, a seat, or the view. */
static void prepare(Party *party) {
    char text[TEXT_BYTES];
    if (party->room[0] == '\0') {
        const char *seats[PARTY_SIZE];
        for (size_t i = 0; i < PARTY_SIZE; i++) {
            seats[i] = i < human_seats(party) ? "human" : "bot:medium";
        }
        snprintf(text, sizeof text,
                 "{\"seats\":{\"red\":\"%s\",\"blue\":\"%s\",\"green\":\"%s\",\"yellow\":\"%s\"}}",
                 seats[0], seats[1], seats[2], seats[3]);
        ask(party, "", NULL, text);
    } else if (party->seated < human_seats(party)) {
        snprintf(text, sizeof text, "/seats/%s", COLOURS[party->seated]);
        ask(party, text, NULL, "{\"name\":\"Ana\"}");
    } else {
        open_streams(party);
        snprintf(text, sizeof text, "?since=%" PRIu64, party->rev);
        ask(party, text, NULL, NULL);
    }
}

static void on_answered(void *context, int status, const char *body) {
    Party *party = context;
    if (status == UNAVAILABLE && party->crowd->expects_stop) {
        return;
    }
    if (status >= FIRST_REFUSAL) {
        on_refused(party, status, body);
    }
    party->asking = false;
    if (party->room[0] == '\0') {
        copy_word(party->room, after(body, "\"room\":\""));
        copy_word(party->host, after(body, "\"host\":\""));
        prepare(party);
    } else if (party->seated < human_seats(party)) {
        copy_word(party->people[party->seated++].token, after(body, "\"token\":\""));
        prepare(party);
    } else {
        plan_action(party, body);
        if (party->crowd->answered != NULL) {
            party->crowd->answered(party, body);
        }
        go_on_if_all_have_seen(party);
    }
}

static void on_lost(void *context) {
    const Party *party = context;
    party->crowd->losses++;
}

void party_arrive(Party *party, Crowd *crowd, size_t number) {
    static const LinkCallbacks CALLBACKS = {.answered = on_answered, .lost = on_lost};
    party->crowd = crowd;
    party->number = number;
    party->pause = evtimer_new(crowd->base, on_pause_over, party);
    link_open(&party->requests, crowd->base, port_for(party, 0), &CALLBACKS, party);
    prepare(party);
}

void party_play(Party *party) {
    act_after(party, 0);
}

void party_leave(Party *party) {
    link_close(&party->requests);
    for (size_t i = 0; i < PARTY_SIZE; i++) {
        link_close(&party->people[i].stream);
    }
    event_free(party->pause);
    party->acted_at = 0;
    set_busy(party, false);
}

void crowd_run(Crowd *crowd, double seconds) {
    struct timeval span = interval(seconds);
    event_base_loopexit(crowd->base, &span);
    event_base_dispatch(crowd->base);
}

void crowd_settle(Crowd *crowd) {
    crowd->playing = false;
    double deadline = seconds_now() + PATIENCE_SECONDS;
    while (crowd->busy > 0) {
        if (crowd->losses > 0 || seconds_now() > deadline) {
            give_up("%zu rooms are left waiting, and %zu connections were lost", crowd->busy,
                    crowd->losses);
        }
        crowd_run(crowd, 0.001);
    }
}
