#include "terminal/remote/standings.h"

#include "base/utf8.h"
#include "terminal/remote/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t count_of(const json_t *object, const char *key) {
    return (size_t)snapshot_count(object, key, INT32_MAX);
}

static PersonStanding read_person(const json_t *json) {
    size_t choices = count_of(json, "choices");
    PersonStanding person = {
        .games = count_of(json, "games"),
        .wins = count_of(json, "wins"),
        .streak = count_of(json, "streak"),
        .reviewed = count_of(json, "reviewed") > 0,
        .luck = json_number_value(json_object_get(json, "luck")),
        .accuracy = choices > 0 ? (double)count_of(json, "good_choices") / (double)choices : 0,
    };
    utf8_copy_printable(person.name, sizeof person.name, snapshot_text(json, "name"));
    return person;
}

static int by_wins(const void *left, const void *right) {
    const PersonStanding *a = left;
    const PersonStanding *b = right;
    if (a->wins != b->wins) {
        return a->wins > b->wins ? -1 : 1;
    }
    if (a->games != b->games) {
        return a->games < b->games ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

bool standings_fetch(Client *client, RoomStandings *standings, Problem *problem) {
    char path[URL_SIZE];
    snprintf(path, sizeof path, "rooms/%s/league", client->remote.link.room);
    json_t *league = client_call(client, path, NULL, problem);
    if (league == NULL) {
        return false;
    }
    *standings = (RoomStandings){.games = count_of(league, "game_count")};
    const json_t *people = json_object_get(league, "people");
    for (size_t i = 0; i < json_array_size(people) && i < MOST_STANDINGS; i++) {
        PersonStanding person = read_person(json_array_get(people, i));
        if (person.games > 0) {
            standings->people[standings->count++] = person;
        }
    }
    qsort(standings->people, standings->count, sizeof standings->people[0], by_wins);
    json_decref(league);
    return true;
}
