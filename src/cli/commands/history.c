#include "base/utf8.h"
#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/output/progress.h"
#include "cli/parse/values.h"
#include "core/rules/notation.h"
#include "present/json/view.h"
#include "terminal/common/history_words.h"

/* A file's name need not be UTF-8. */
static void put_path(JsonWriter *json, const char *key, const char *path) {
    Path printable;
    utf8_copy_printable(printable.text, sizeof printable.text, path);
    writer_put_text(json, key, printable.text);
}

static void put_game(JsonWriter *json, const PastGame *game) {
    struct tm utc = {0};
    char date[sizeof "2000-01-01T12:00:00Z"] = "";
    gmtime_r(&game->ended, &utc);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &utc);
    writer_begin_object(json, NULL);
    writer_put_text(json, "date", date);
    put_path(json, "file", game->path);
    view_put_colour(json, "winner", game->winner);
    view_put_colours(json, "winners", game->winners);
    writer_put_flag(json, "practice", game->practice);
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (game->seats[colour].kind == SEAT_EMPTY) {
            continue;
        }
        writer_begin_object(json, colour_word(colour));
        writer_put_text(json, "name", seat_text(&game->seats[colour]).text);
        if (game->state == LUCK_KNOWN) {
            writer_put_fraction(json, "luck", game->luck[colour]);
        } else {
            writer_put_null(json, "luck");
        }
        writer_end_object(json);
    }
    writer_end_object(json);
    writer_end_object(json);
}

static void put_history(JsonWriter *json, const PastGames *past) {
    writer_begin_object(json, NULL);
    writer_begin_array(json, "games");
    for (size_t i = 0; i < past->game_count; i++) {
        put_game(json, &past->games[i]);
    }
    writer_end_array(json);
    writer_begin_array(json, "names");
    for (size_t i = 0; i < past->totals_count; i++) {
        const NameTotals *named = &past->totals[i];
        writer_begin_object(json, NULL);
        writer_put_text(json, "name", seat_text(&named->who.seat).text);
        view_put_colour(json, "colour", named->who.colour);
        writer_put_count(json, "games", named->games);
        writer_put_count(json, "wins", named->wins);
        writer_end_object(json);
    }
    writer_end_array(json);
    writer_begin_array(json, "damaged");
    for (size_t i = 0; i < past->damaged_count; i++) {
        put_path(json, NULL, past->damaged[i].path);
    }
    writer_end_array(json);
    writer_put_count(json, "waiting", past->waiting);
    writer_end_object(json);
}

static void show_progress(void *progress, size_t done) {
    progress_show(progress, done);
}

/* False when memory runs out. */
static bool print_json(const Player *player, bool plain) {
    PastGames past;
    if (!history_load(&past)) {
        return false;
    }
    for (size_t i = 0; i < past.damaged_count; i++) {
        output_line(player, stderr, history_damage(player->language, &past.damaged[i]).text);
    }
    Progress progress = progress_begin(player, plain, 0, past.waiting);
    history_measure(&past, show_progress, &progress);
    progress_clear(&progress);
    JsonWriter json = {0};
    put_history(&json, &past);
    history_free(&past);
    bool whole = !json.failed;
    if (whole) {
        puts(json.text);
    }
    writer_release(&json);
    return whole;
}

/* Says what is wrong, if it fails. */
static bool apply_edits(const Arguments *arguments, const Player *player) {
    const char *name = arguments->values[FLAG_MERGE];
    const char *into = arguments->values[FLAG_INTO];
    Problem problem;
    if (name != NULL && !history_merge(name, into != NULL ? into : name, &problem)) {
        output_problem(player, NULL, &problem);
        return false;
    }
    for (FlagId flag = FLAG_REMOVE; flag <= FLAG_RESTORE; flag++) {
        const char *file = arguments->values[flag];
        if (file != NULL && !history_set_removed(file, flag == FLAG_REMOVE, &problem)) {
            output_problem(player, file, &problem);
            return false;
        }
    }
    return true;
}

static int run(const Arguments *arguments, Player *player) {
    if (arguments_has(arguments, FLAG_INTO) && !arguments_has(arguments, FLAG_MERGE)) {
        output_error(player, tr(player->language, "--into needs --merge"));
        return STATUS_BAD_USAGE;
    }
    if (!apply_edits(arguments, player)) {
        return STATUS_FAILED;
    }
    if (!arguments_has(arguments, FLAG_JSON)) {
        return values_front_end(arguments)->history(player);
    }
    return print_json(player, arguments_has(arguments, FLAG_PLAIN)) ? STATUS_DONE
                                                                    : output_no_memory(player);
}

const Command COMMAND_HISTORY = {
    .name = "history",
    .summary = N_("Show past games, wins and luck"),
    .details = N_("Lists the games that were finished at this device, with the wins of each name "
                  "and its luck from game to game. On the full screen, Enter opens a game."),
    .examples = {{"covece history", N_("Who has won most, and who had the dice.")},
                 {"covece history --merge Nana --into Baka", N_("Two names of one person.")}},
    .flags = FLAG_BIT(FLAG_MERGE) | FLAG_BIT(FLAG_INTO) | FLAG_BIT(FLAG_REMOVE) |
             FLAG_BIT(FLAG_RESTORE) | FLAG_BIT(FLAG_JSON),
    .run = run,
};
