#include "load/options.h"

#include "load/player_group.h"

#include <stdlib.h>
#include <string.h>

static _Noreturn void show_usage(void) {
    give_up("Usage: bench_load COVECE [OPTION…] [-- SERVE-FLAG…]\n\n"
            "  --rooms N    10 to 5000 (2500); it first measures a tenth as many\n"
            "  --seconds N  for each measurement, 1 to 40 (4)\n"
            "  --bots N     in each room, 0 to 3 (0)\n"
            "  --servers N  2 to 16 (2); under scripts/with_postgres.sh, those that share it");
}

static size_t read_number(const char *text, size_t least, size_t most) {
    char *end = NULL;
    size_t number = text != NULL ? strtoul(text, &end, 10) : 0;
    if (end == text || *end != '\0' || number < least || number > most) {
        show_usage();
    }
    return number;
}

Options options_read(int count, char **words) {
    if (count < 2 || words[1][0] == '-') {
        show_usage();
    }
    Options options = {.program = words[1], .rooms = 2500, .seconds = 4, .servers = 2};
    char **word = words + 2;
    for (; *word != NULL && strcmp(*word, "--") != 0; word += 2) {
        if (strcmp(*word, "--rooms") == 0) {
            options.rooms = read_number(word[1], 10, 5000);
        } else if (strcmp(*word, "--seconds") == 0) {
            options.seconds = read_number(word[1], 1, 40);
        } else if (strcmp(*word, "--bots") == 0) {
            options.bots = read_number(word[1], 0, GROUP_SIZE - 1);
        } else if (strcmp(*word, "--servers") == 0) {
            options.servers = read_number(word[1], 2, MAX_SERVERS);
        } else {
            show_usage();
        }
    }
    options.serve_flags = *word != NULL ? word + 1 : word;
    return options;
}
