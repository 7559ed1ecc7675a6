#include "load/player_group.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TEXT_BYTES = 256,
    FIRST_REFUSAL = 400,
    UNAVAILABLE = 503,
    PATIENCE_SECONDS = 60,
    ARRIVING_AT_ONCE = 100,
};

static const char *const COLOURS[GROUP_SIZE] = {"red", "blue", "green", "yellow"};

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

static void pick_move(Load *load, const char *view, char move[WORD_BYTES]) {
    const char *next = after(view, "\"moves\":[");
    for (int count = 1; next[-1] != ']'; count++) {
        if (erand48(load->chance) * count < 1) {
            copy_word(move, next + 1);
        }
        next += strcspn(next, ",]") + 1;
    }
}

static const char *token_to_play(const PlayerGroup *group, const char *view) {
    char turn[WORD_BYTES];
    copy_word(turn, after(view, "\"turn\":\""));
    size_t seat = 0;
    while (seat < GROUP_SIZE - 1 && strcmp(turn, COLOURS[seat]) != 0) {
        seat++;
    }
    return group->people[seat].token;
}

static void plan_action(PlayerGroup *group, const char *view) {
    char phase[WORD_BYTES];
    char move[WORD_BYTES] = "";
    copy_word(phase, after(view, "\"phase\":\""));
    const char *action = phase;
    if (strcmp(phase, "lobby") == 0 || strcmp(phase, "over") == 0) {
        action = strcmp(phase, "lobby") == 0 ? "start" : "rematch";
        group->next_token = group->host;
    } else {
        group->next_token = token_to_play(group, view);
    }
    if (strcmp(phase, "move") == 0) {
        pick_move(group->load, view, move);
    }
    group->rev = strtoull(after(view, "\"rev\":"), NULL, 10);
    snprintf(group->next_action, sizeof group->next_action,
             "{\"rev\":%" PRIu64 ",\"action\":\"%.16s\"%s%.16s%s}", group->rev, action,
             *move ? ",\"move\":\"" : "", move, *move ? "\"" : "");
}

static void set_busy(PlayerGroup *group, bool busy) {
    group->load->busy = group->load->busy - group->busy + busy;
    group->busy = busy;
}

static void ask(PlayerGroup *group, const char *tail, const char *token, const char *body) {
    char path[TEXT_BYTES];
    snprintf(path, sizeof path, "/api/rooms%s%s%.64s", *group->room ? "/" : "", group->room, tail);
    group->asking = true;
    set_busy(group, true);
    connection_request(&group->requests, path, token, body);
}

static void act(PlayerGroup *group) {
    if (group->load->playing && !group->busy) {
        group->acted_at = seconds_now();
        group->requests.is_lean = group->load->lean;
        ask(group, "/actions", group->next_token, group->next_action);
    }
}

static void on_pause_over(evutil_socket_t unused, short events, void *context) {
    (void)unused;
    (void)events;
    act(context);
}

/* The pause is from `least` to one more than `least`, in the load's mean pauses. */
static void act_after(PlayerGroup *group, double least) {
    Load *load = group->load;
    if (load->pause > 0) {
        struct timeval pause = interval(load->pause * (least + erand48(load->chance)));
        event_add(group->pause, &pause);
    } else {
        act(group);
    }
}

static void take_view(PlayerGroup *group, const char *view) {
    group->awaits_view = false;
    plan_action(group, view);
    if (group->load->answered != NULL) {
        group->load->answered(group, view);
    }
}

static void go_on_if_all_have_seen(PlayerGroup *group) {
    bool all = group->busy && !group->asking;
    for (size_t i = 0; i < GROUP_SIZE; i++) {
        all = all && group->people[i].seen >= group->rev;
    }
    if (all && group->awaits_view) {
        take_view(group, group->people[0].stream.last_change);
    }
    if (all) {
        group->acted_at = 0;
        set_busy(group, false);
        act_after(group, 0.5);
    }
}

static void on_changed(void *context, uint64_t rev) {
    Person *person = context;
    PlayerGroup *group = person->group;
    person->seen = rev;
    if (group->acted_at > 0 && group->load->shown != NULL) {
        group->load->shown(group, seconds_now() - group->acted_at);
    }
    go_on_if_all_have_seen(group);
}

static void on_refused(void *context, int status, const char *body) {
    (void)context;
    give_up("the server refused a request with %d: %s", status, body);
}

static void on_stream_lost(void *context) {
    const Person *person = context;
    person->group->load->losses++;
}

static uint16_t port_for(const PlayerGroup *group, size_t person) {
    return group->load->servers[(group->number + person) % group->load->server_count].port;
}

static void open_streams(PlayerGroup *group) {
    static const ConnectionCallbacks CALLBACKS = {on_refused, on_changed, on_stream_lost};
    char path[TEXT_BYTES];
    snprintf(path, sizeof path, "/api/rooms/%s/events", group->room);
    for (size_t i = 0; i < GROUP_SIZE; i++) {
        Person *person = &group->people[i];
        person->group = group;
        person->seen = 0;
        connection_open(&person->stream, group->load->base, port_for(group, i), &CALLBACKS, person);
        person->stream.is_lean = group->load->lean;
        person->stream.keeps_change = group->load->lean && i == 0;
        connection_stream(&person->stream, path, i < group->seated ? person->token : NULL);
    }
}

static size_t human_seats(const PlayerGroup *group) {
    return GROUP_SIZE - group->load->bots;
}

/* Asks for the next thing that it lacks: a room, a seat, or the view. */
static void prepare(PlayerGroup *group) {
    char text[TEXT_BYTES];
    if (group->room[0] == '\0') {
        const char *seats[GROUP_SIZE];
        for (size_t i = 0; i < GROUP_SIZE; i++) {
            seats[i] = i < human_seats(group) ? "human" : "bot:medium";
        }
        snprintf(text, sizeof text,
                 "{\"seats\":{\"red\":\"%s\",\"blue\":\"%s\",\"green\":\"%s\",\"yellow\":\"%s\"}}",
                 seats[0], seats[1], seats[2], seats[3]);
        ask(group, "", NULL, text);
    } else if (group->seated < human_seats(group)) {
        snprintf(text, sizeof text, "/seats/%s", COLOURS[group->seated]);
        ask(group, text, NULL, "{\"name\":\"Ana\"}");
    } else {
        open_streams(group);
        snprintf(text, sizeof text, "?since=%" PRIu64, group->rev);
        ask(group, text, NULL, NULL);
    }
}

static void on_answered(void *context, int status, const char *body) {
    PlayerGroup *group = context;
    if (status == UNAVAILABLE && group->load->expects_stop) {
        return;
    }
    if (status >= FIRST_REFUSAL) {
        on_refused(group, status, body);
    }
    group->asking = false;
    if (group->room[0] == '\0') {
        copy_word(group->room, after(body, "\"room\":\""));
        copy_word(group->host, after(body, "\"host\":\""));
        prepare(group);
    } else if (group->seated < human_seats(group)) {
        copy_word(group->people[group->seated++].token, after(body, "\"token\":\""));
        prepare(group);
    } else if (group->requests.is_lean) {
        group->rev = strtoull(after(body, "\"rev\":"), NULL, 10);
        group->awaits_view = true;
        go_on_if_all_have_seen(group);
    } else {
        take_view(group, body);
        go_on_if_all_have_seen(group);
    }
}

static void on_lost(void *context) {
    const PlayerGroup *group = context;
    group->load->losses++;
}

void group_join(PlayerGroup *group, Load *load, size_t number) {
    static const ConnectionCallbacks CALLBACKS = {.answered = on_answered, .lost = on_lost};
    group->load = load;
    group->number = number;
    group->pause = evtimer_new(load->base, on_pause_over, group);
    connection_open(&group->requests, load->base, port_for(group, 0), &CALLBACKS, group);
    prepare(group);
}

void group_play(PlayerGroup *group) {
    act_after(group, 0);
}

size_t group_received(const PlayerGroup *group) {
    size_t bytes = group->requests.received;
    for (size_t i = 0; i < GROUP_SIZE; i++) {
        bytes += group->people[i].stream.received;
    }
    return bytes;
}

void group_leave(PlayerGroup *group) {
    connection_close(&group->requests);
    for (size_t i = 0; i < GROUP_SIZE; i++) {
        connection_close(&group->people[i].stream);
    }
    event_free(group->pause);
    group->acted_at = 0;
    set_busy(group, false);
}

void load_gather(Load *load, PlayerGroup *groups, size_t first, size_t end) {
    for (size_t number = first; number < end; number++) {
        group_join(&groups[number], load, number);
        if (load->busy == ARRIVING_AT_ONCE) {
            load_drain(load);
        }
    }
    load_drain(load);
}

void load_play(Load *load, PlayerGroup *groups, size_t count, double seconds) {
    load->playing = true;
    for (size_t i = 0; i < count; i++) {
        group_play(&groups[i]);
    }
    load_run(load, seconds);
    load_drain(load);
}

void load_run(Load *load, double seconds) {
    struct timeval span = interval(seconds);
    event_base_loopexit(load->base, &span);
    event_base_dispatch(load->base);
}

void load_drain(Load *load) {
    load->playing = false;
    double deadline = seconds_now() + PATIENCE_SECONDS;
    while (load->busy > 0) {
        if (load->losses > 0 || seconds_now() > deadline) {
            give_up("%zu rooms are left waiting, and %zu connections were lost", load->busy,
                    load->losses);
        }
        load_run(load, 0.001);
    }
}
