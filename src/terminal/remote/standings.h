/* A room's league, as far as a terminal shows it. */
#pragma once

#include "terminal/remote/client.h"

enum {
    MOST_STANDINGS = 32
};

typedef struct {
    char name[SEAT_NAME_SIZE];
    size_t games;
    size_t wins;
    size_t streak;
    bool reviewed; /* Otherwise the last two mean nothing. */
    double luck;
    double accuracy;
} PersonStanding;

typedef struct {
    size_t games;
    PersonStanding people[MOST_STANDINGS]; /* Those who have played, the most wins first. */
    size_t count;
} RoomStandings;

/* Waits for the server's answer. */
bool standings_fetch(Client *client, RoomStandings *standings, Problem *problem);
