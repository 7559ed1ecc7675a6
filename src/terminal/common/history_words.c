#include "terminal/common/history_words.h"

#include "present/text/display.h"
#include "present/text/narration.h"

enum {
    NAME_COLUMNS = 24,
    FIGURE_COLUMNS = 8,
    GAMES_DRAWN = 20,
    LEVELS = 5,
    PERCENT = 100,
};

/* Where each level after the lowest begins. In the middle one, the review says that the dice took
 * no side. */
static const float LEVEL_FROM[LEVELS - 1] = {-0.3F, -0.1F, 0.1F, 0.3F};

Text history_date(const PastGame *game) {
    struct tm local = {0};
    Text date = {""};
    localtime_r(&game->ended, &local);
    strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    return date;
}

Text history_players(Language language, const PastGame *game) {
    Text players = {""};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (game->seats[colour].kind != SEAT_EMPTY) {
            text_append(&players, ", ", narrate_player(language, game->seats, colour).text);
        }
    }
    return players;
}

Text history_result(Language language, const PastGame *game) {
    Text winners = {""};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(game->winners, colour)) {
            text_append(&winners, " + ", narrate_seat_among(language, game->seats, colour).text);
        }
    }
    Text result = game->winner == COLOUR_NONE
                      ? text_of(tr(language, "Ended early"))
                      : SAY(language, "Winner: {name}", "name", winners.text);
    if (game->practice) {
        text_append(&result, ", ", tr(language, "practice, not counted"));
    }
    return result;
}

Text history_name(Language language, const Contestant *who) {
    return who->colour == COLOUR_NONE ? narrate_seat(language, &who->seat)
                                      : narrate_seat_in(language, &who->seat, who->colour);
}

/* `text` as it will be printed, in exactly so many columns. */
static Text cell(const Player *player, const char *text, int columns, bool right) {
    Text shown = player->unicode ? display_clean(text) : display_ascii(text);
    shown = display_cut(shown.text, columns, player->unicode ? "…" : "...");
    int spare = columns - display_width(shown.text);
    return text_format("%*s%s%*s", right ? spare : 0, "", shown.text, right ? 0 : spare, "");
}

static Text row_of(const Player *player, const char *name, const char *games, const char *wins,
                   const char *luck, const char *bars) {
    return text_format("%s%s%s%s   %s", cell(player, name, NAME_COLUMNS, false).text,
                       cell(player, games, FIGURE_COLUMNS, true).text,
                       cell(player, wins, FIGURE_COLUMNS, true).text,
                       cell(player, luck, FIGURE_COLUMNS, true).text, bars);
}

Text history_heading(const Player *player) {
    Language language = player->language;
    return row_of(player, "", tr(language, "games"), tr(language, "wins"), tr(language, "luck"),
                  tr(language, "luck, game by game"));
}

static const char *bar(const Player *player, int level) {
    static const char *const BLOCKS[LEVELS] = {"▁", "▂", "▄", "▆", "█"};
    static const char *const ASCII[LEVELS] = {"_", ".", "-", "+", "#"};
    return player->unicode ? BLOCKS[level] : ASCII[level];
}

static int level_of(float luck) {
    int level = 0;
    while (level < LEVELS - 1 && luck >= LEVEL_FROM[level]) {
        level++;
    }
    return level;
}

Text history_row(const Player *player, const PastGames *past, const NameTotals *totals) {
    Text bars = {""};
    double sum = 0;
    int known = 0;
    for (size_t i = 0, drawn = 0; i < past->game_count && drawn < GAMES_DRAWN; i++) {
        const PastGame *game = &past->games[i];
        Colour colour = totals_colour_of(game, &totals->who);
        if (colour != COLOUR_NONE && !game->practice) {
            float luck = game->luck[colour];
            bool is_known = game->state == LUCK_KNOWN;
            bars = text_format("%s%s", is_known ? bar(player, level_of(luck)) : "?", bars.text);
            sum += luck;
            known += is_known;
            drawn++;
        }
    }
    Text mean = known > 0 ? text_format("%+.0f%%", PERCENT * sum / known)
                          : text_of(bars.text[0] != '\0' ? "?" : "");
    return row_of(player, history_name(player->language, &totals->who).text,
                  text_number(totals->games).text, text_number(totals->wins).text, mean.text,
                  bars.text);
}

Text history_legend(const Player *player) {
    return SAY(player->language,
               "Luck is the winning chance that the dice added in an average game. The newest "
               "game is on the right: {low} unlucky, {even} even, {high} lucky.",
               "low", bar(player, 0), "even", bar(player, LEVELS / 2), "high",
               bar(player, LEVELS - 1));
}

Text history_damage(Language language, const Damaged *damaged) {
    return SAY(language, "Skipped: {problem}", "problem",
               text_problem(language, damaged->path, &damaged->problem).text);
}
