/* A room as a server would keep it, with people who are known by their keys, and a clock that only
 * the test moves. Every change comes back from its stored texts before the next is made. */
#pragma once

#include "play/room/view.h"
#include "unit.h"

typedef struct {
    Room *room;
    Millis now;
    ColourSet here;
    bool host_gone;
    Joined joined; /* By the last join. */
} Family;

extern Family family;

/* These take JSON with ' for ", and the first two are printf formats. The rev is the latest, unless
 * the body names one. */
Status family_act(const char *bearer, const char *body, ...) __attribute__((format(printf, 2, 3)));
Status family_join(Colour colour, const char *bearer, const char *body, ...)
    __attribute__((format(printf, 3, 4)));
void family_open(const char *setup);

/* Seats each person with their colour's word as key and name, and starts. Red is the host. */
void family_start(const char *setup);

/* Moves the clock on, and lets the room act on it. */
void family_wait(Millis time);

/* The roll or the first legal move of whoever is to play. */
void family_step(const char *bearer);

/* Lets the bots play in a draft, and stores it. */
void family_commit(Room *draft);

Caller family_identify(const char *bearer);

/* For the caller to release. */
json_t *family_view(uint64_t since);
json_t *family_league(void);

int family_close(void **state);

#define FAMILY_TEST(name) cmocka_unit_test_teardown(name, family_close)
#define assert_ok(status) assert_int_equal(status, STATUS_OK)
