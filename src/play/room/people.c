#include "play/room/people.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

PersonSet people_with_key(const People *people, const Digest *key) {
    PersonSet found = 0;
    for (PersonId id = 1; id <= people->count; id++) {
        if (digest_equal(key, &people_at(people, id)->key)) {
            found |= person_bit(id);
        }
    }
    return found;
}

static PersonId least_missed(const People *people, PersonSet kept) {
    PersonId least = NOBODY;
    for (PersonId id = 1; id <= people->count; id++) {
        const Person *person = people_at(people, id);
        bool played_less =
            least == NOBODY || person->row.games < people_at(people, least)->row.games;
        if ((kept & person_bit(id)) == 0 && played_less) {
            least = id;
        }
    }
    return least;
}

bool people_have_room(const People *people, PersonSet kept) {
    if (people->count < MAX_PEOPLE) {
        return true;
    }
    PersonId least = least_missed(people, kept);
    return least != NOBODY && people_at(people, least)->row.games == 0;
}

static PersonId make_place(People *people, PersonSet kept) {
    if (people->count == MAX_PEOPLE) {
        return least_missed(people, kept);
    }
    Person *longer = realloc(people->all, (people->count + 1U) * sizeof *longer);
    if (longer == NULL) {
        return NOBODY;
    }
    people->all = longer;
    return ++people->count;
}

PersonId people_add(People *people, const Digest *key, const char *name, PersonSet kept) {
    PersonId id = make_place(people, kept);
    if (id == NOBODY) {
        return NOBODY;
    }
    Person *person = people_at(people, id);
    *person = (Person){.key = *key};
    snprintf(person->name, sizeof person->name, "%s", name);
    for (PersonId other = 1; other <= people->count; other++) {
        people_at(people, other)->row.beat[id - 1] = 0;
    }
    return id;
}

bool people_copy(People *copy, const People *people) {
    *copy = (People){0};
    if (people->count == 0) {
        return true;
    }
    copy->all = malloc(people->count * sizeof *copy->all);
    if (copy->all == NULL) {
        return false;
    }
    memcpy(copy->all, people->all, people->count * sizeof *copy->all);
    copy->count = people->count;
    return true;
}

void people_free(People *people) {
    free(people->all);
    *people = (People){0};
}
