/* A room's people, who outlast its games. A seat is a person's colour in one game, and a key is a
 * device's way to be that person. A name is only a label. */
#pragma once

#include "core/record/seat.h"
#include "play/room/tokens.h"

enum {
    MAX_PEOPLE = 32,
    NOBODY = 0,
    FACE_SIZE = 16,
};

typedef uint8_t PersonId; /* From 1. */

/* Over the finished games in which a person had a seat. */
typedef struct {
    unsigned games;
    uint32_t lately; /* A bit for each of the room's last games, the latest lowest. */
    unsigned wins;
    unsigned streak; /* Wins in a row, up to now. */
    unsigned best_streak;
    unsigned beat[MAX_PEOPLE]; /* How often they finished ahead of each other, by id - 1. */
    unsigned reviewed;         /* The games that the rest are sums over. */
    double luck;               /* What all the dice did to their winning chance. */
    unsigned choices;
    unsigned good_choices; /* Neither slips nor mistakes. */
    double at_stake;       /* These two are as in a SeatReview. */
    double blamed;
} LeagueRow;

typedef struct {
    Digest key; /* Those who share a device share it. */
    char name[SEAT_NAME_SIZE];
    char face[FACE_SIZE]; /* The page's word for it; empty until one is chosen. */
    bool host;
    LeagueRow row;
} Person;

/* All zeros is nobody at all. */
typedef struct {
    Person *all;
    PersonId count;
} People;

static inline Person *people_at(const People *people, PersonId id) {
    return &people->all[id - 1];
}

/* A set of people. */
typedef uint64_t PersonSet;

static inline PersonSet person_bit(PersonId id) {
    return id == NOBODY ? 0 : (PersonSet)1 << id;
}

/* Of an empty set, NOBODY. */
static inline PersonId person_first(PersonSet set) {
    return set == 0 ? NOBODY : (PersonId)__builtin_ctzll(set);
}

PersonSet people_with_key(const People *people, const Digest *key);

/* Whether people_add would take nobody's games out of the league. */
bool people_have_room(const People *people, PersonSet kept);

/* In a full room the newcomer gets the id of whoever has played least and is not among `kept`.
 * NOBODY when memory runs out. */
PersonId people_add(People *people, const Digest *key, const char *name, PersonSet kept);

/* False, with nothing to free, when memory runs out. */
bool people_copy(People *copy, const People *people);
void people_free(People *people);
