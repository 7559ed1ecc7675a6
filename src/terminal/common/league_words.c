#include "terminal/common/league_words.h"

#include "terminal/common/room_words.h"
#include "terminal/remote/standings.h"

enum {
    PEOPLE_SHOWN = 8
};

static Text person_line(Language language, const PersonStanding *person) {
    Text line = SAY(language, "{name}: won {wins} of {games}", "name", person->name, "wins",
                    text_number(person->wins).text, "games", text_number(person->games).text);
    if (person->streak > 1) {
        text_append(
            &line, ", ",
            SAY(language, "{count} in a row", "count", text_number(person->streak).text).text);
    }
    return line;
}

static void add_titles(Text *lines, Language language, const RoomStandings *standings) {
    const PersonStanding *luckiest = NULL;
    const PersonStanding *best = NULL;
    size_t reviewed = 0;
    for (size_t i = 0; i < standings->count; i++) {
        const PersonStanding *person = &standings->people[i];
        if (person->reviewed) {
            reviewed++;
            luckiest = luckiest == NULL || person->luck > luckiest->luck ? person : luckiest;
            best = best == NULL || person->accuracy > best->accuracy ? person : best;
        }
    }
    if (reviewed < 2) {
        return;
    }
    text_append(lines, "\n", SAY(language, "The most luck: {name}", "name", luckiest->name).text);
    if (best->accuracy > 0) {
        text_append(lines, "\n",
                    SAY(language, "The best choices: {name}", "name", best->name).text);
    }
}

Text league_lines(Language language, Client *client) {
    RoomStandings standings;
    Notice failure = {.kind = NOTICE_PROBLEM};
    if (!standings_fetch(client, &standings, &failure.problem)) {
        return room_notice(language, client_room(client), &failure);
    }
    Text lines = SAY(language, "Games played in this room: {count}", "count",
                     text_number(standings.games).text);
    for (size_t i = 0; i < standings.count && i < PEOPLE_SHOWN; i++) {
        text_append(&lines, "\n", person_line(language, &standings.people[i]).text);
    }
    add_titles(&lines, language, &standings);
    return lines;
}
