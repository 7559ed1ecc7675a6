#include "core/record/character.h"

#include <assert.h>
#include <string.h>

enum {
    CAST_SIZE = 6
};

static_assert((int)COLOUR_COUNT <= (int)CAST_SIZE, "each colour needs a character of each level");

/* By colour. The page draws them by these names, in ui/faces.js. */
static const char *const PETS[CAST_SIZE] = {N_("Žuća"), N_("Zeka"), N_("Meda"),
                                            N_("Maca"), N_("Gica"), N_("Koka")};
static const char *const CHILDREN[CAST_SIZE] = {N_("Laza"), N_("Cica"), N_("Žika"),
                                                N_("Buba"), N_("Ćira"), N_("Seka")};
static const char *const NEIGHBOURS[CAST_SIZE] = {N_("Ruža"), N_("Lala"), N_("Brka"),
                                                  N_("Cana"), N_("Gaša"), N_("Dara")};
static const char *const SAGES[CAST_SIZE] = {N_("Vuja"),  N_("Sova"),  N_("Lija"),
                                             N_("Profa"), N_("Kralj"), N_("Vila")};

/* A bot that is no level borrows the characters of one. */
static const struct {
    const char *bot;
    const char *const *cast;
} CASTS[] = {
    {"easy", PETS},   {"medium", CHILDREN}, {"hard", NEIGHBOURS}, {"expert", SAGES},
    {"random", PETS}, {"greedy", CHILDREN}, {"exact", SAGES},
};

const char *character_bot_at(size_t index) {
    return index < sizeof CASTS / sizeof CASTS[0] ? CASTS[index].bot : NULL;
}

const char *character_of_bot(const char *bot, Colour colour) {
    for (size_t i = 0; character_bot_at(i) != NULL; i++) {
        if (strcmp(bot, CASTS[i].bot) == 0) {
            return CASTS[i].cast[colour];
        }
    }
    return NULL;
}

const char *character_of_seat(const Seat *seat, Colour colour) {
    return seat->kind == SEAT_BOT ? character_of_bot(seat->name, colour) : NULL;
}
