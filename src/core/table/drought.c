#include "core/table/drought.h"

#include "core/rules/board.h"

enum {
    /* A wait this long is so rare that a double cannot tell "none earlier" from certainty. */
    REMEMBERED = 256
};

/* The first such wait ends at a given roll if that and those before it had no six, the roll before
 * them was a six, and there was no such wait up to there. These cases exclude each other. */
double drought_chance(size_t rolls, size_t wait) {
    if (wait > rolls) {
        return 0;
    }
    double from_one_roll = 1;
    for (size_t roll = 0; roll < wait; roll++) {
        from_one_roll *= (DIE_FACES - 1.0) / DIE_FACES;
    }
    double after_six = from_one_roll / DIE_FACES;
    double chance = from_one_roll;
    double within[REMEMBERED] = {0}; /* The chance within so many rolls, as a ring. */
    for (size_t done = wait; done < rolls; done++) {
        within[done % REMEMBERED] = chance;
        double earlier = wait < REMEMBERED ? within[(done - wait) % REMEMBERED] : 0;
        chance += after_six * (1 - earlier);
    }
    return chance;
}
