#include "core/table/score.h"

#include "core/rules/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_WINS = 99999
};

static unsigned earlier_wins(const char *header, Colour colour) {
    char key[16];
    int length = snprintf(key, sizeof key, "%s=", colour_word(colour));
    const char *entry = header ? strstr(header, key) : NULL;
    unsigned long wins = entry ? strtoul(entry + length, NULL, 10) : 0;
    return wins < MAX_WINS ? (unsigned)wins : MAX_WINS - 1;
}

Score score_of(const Table *table) {
    Score score = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        score.wins[colour] = earlier_wins(record_header(&table->record, "score"), colour);
        score.wins[colour] += colour_in(position_winners(&table->position), colour);
    }
    return score;
}

bool score_carry(Table *table, const Score *score) {
    char header[NOTATION_SIZE] = "";
    bool any_win = false;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(table->position.seats, colour)) {
            size_t used = strlen(header);
            snprintf(header + used, sizeof header - used, "%s%s=%u", used > 0 ? " " : "",
                     colour_word(colour), score->wins[colour]);
            any_win = any_win || score->wins[colour] > 0;
        }
    }
    return record_set_header(&table->record, "score", any_win ? header : NULL);
}
