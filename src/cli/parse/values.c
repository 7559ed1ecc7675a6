#include "cli/parse/values.h"

#include "cli/parse/suggest.h"
#include "core/rules/notation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define DIGITS "0123456789"

enum {
    MAX_THREADS = 256
};

bool values_refuse_choice(const Arguments *arguments, FlagId id, Mistake *mistake) {
    Text choices = flag_choices(id);
    mistake->flag = FLAGS[id].name;
    mistake->suggestion = suggest(arguments->values[id], choices.text);
    return problem_expected(&mistake->problem, N_("'{found}' is not one of: {expected}"),
                            arguments->values[id], choices.text);
}

bool values_read_number(const Arguments *arguments, FlagId id, uint64_t least, uint64_t most,
                        uint64_t *number, Mistake *mistake) {
    const char *value = arguments->values[id];
    if (value == NULL) {
        return true;
    }
    /* strtoull alone would take signs and spaces, and wrap a negative number. */
    bool digits_alone = value[0] != '\0' && value[strspn(value, DIGITS)] == '\0';
    errno = 0;
    uint64_t read = strtoull(value, NULL, 10);
    if (!digits_alone || errno != 0 || read < least || read > most) {
        mistake->flag = FLAGS[id].name;
        return problem_expected(&mistake->problem,
                                N_("'{found}' is not a whole number in the range {expected}"),
                                value, text_format("%" PRIu64 "-%" PRIu64, least, most).text);
    }
    *number = read;
    return true;
}

bool values_read_threads(const Arguments *arguments, int *threads, Mistake *mistake) {
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t count = processors > 1 ? (uint64_t)processors : 1;
    if (!values_read_number(arguments, FLAG_THREADS, 1, MAX_THREADS, &count, mistake)) {
        return false;
    }
    *threads = count < MAX_THREADS ? (int)count : MAX_THREADS;
    return true;
}

/* The settings were loaded before --lang was known, so their warning is in another language. */
static void reword_warning(Player *player) {
    Settings unused;
    Problem problem;
    if (player->warning.text[0] != '\0' && !settings_load(&unused, &problem)) {
        player->warning = text_problem(player->language, settings_path().text, &problem);
    }
}

bool values_read_player(const Arguments *arguments, Player *player, Mistake *mistake) {
    const char *code = arguments->values[FLAG_LANG];
    if (code != NULL && !language_from_code(code, &player->language)) {
        return values_refuse_choice(arguments, FLAG_LANG, mistake);
    }
    reword_warning(player);
    const char *pace = arguments->values[FLAG_PACE];
    if (pace != NULL && !pace_from_word(pace, &player->pace)) {
        return values_refuse_choice(arguments, FLAG_PACE, mistake);
    }
    return true;
}

static bool read_rolls(const char *list, MatchRequest *request, Problem *problem) {
    size_t count = 0;
    for (bool more = true; more; list++) {
        if (count == RECORD_MAX_ROLLS) {
            return problem_found(problem, N_("a game holds at most {found} rolls"),
                                 text_number(RECORD_MAX_ROLLS).text);
        }
        size_t length = strcspn(list, ",");
        int die = 0;
        if (!notation_read_die(text_format("%.*s", (int)length, list).text, &die, problem)) {
            return false;
        }
        request->rolls[count++] = (uint8_t)die;
        list += length;
        more = *list == ',';
    }
    request->options.dice = DICE_GIVEN;
    request->options.given = request->rolls;
    request->options.given_count = count;
    return true;
}

static bool read_dice(const char *value, MatchRequest *request, Mistake *mistake) {
    if (strcasecmp(value, "auto") == 0) {
        request->options.dice = DICE_SECRET;
        return true;
    }
    if (strcasecmp(value, "manual") == 0) {
        request->options.dice = DICE_REAL;
        return true;
    }
    mistake->flag = FLAGS[FLAG_DICE].name;
    if (strpbrk(value, DIGITS) != NULL) {
        return read_rolls(value, request, &mistake->problem);
    }
    mistake->suggestion = suggest(value, flag_choices(FLAG_DICE).text);
    return problem_found(&mistake->problem,
                         N_("'{found}' is not auto, manual, or rolls like 6,3,1"), value);
}

bool values_read_match(const Arguments *arguments, MatchRequest *request, Mistake *mistake) {
    MatchOptions *options = &request->options;
    *options = (MatchOptions){
        .seeded = arguments_has(arguments, FLAG_SEED),
        .record_path = arguments->values[FLAG_RECORD],
    };
    if (options->record_path != NULL && options->record_path[0] == '\0') {
        mistake->flag = FLAGS[FLAG_RECORD].name;
        return problem_set(&mistake->problem, N_("the name of the file is empty"));
    }
    const char *dice = arguments->values[FLAG_DICE];
    return values_read_number(arguments, FLAG_SEED, 0, UINT64_MAX, &options->seed, mistake) &&
           (dice == NULL || read_dice(dice, request, mistake));
}

const FrontEnd *values_front_end(const Arguments *arguments) {
    bool plain = arguments_has(arguments, FLAG_PLAIN) || !screen_is_possible();
    return plain ? &PLAIN_FRONT_END : &SCREEN_FRONT_END;
}
