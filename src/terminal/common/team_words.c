#include "terminal/common/team_words.h"

#include "present/text/narration.h"

Colour team_partner(const Rules *rules, Colour colour) {
    return rules_have_teams(rules) ? board_opposite(rules_board(rules), colour) : COLOUR_NONE;
}

/* A seat that nobody has yet goes by its colour. */
static Text name_of(Language language, const Seat seats[COLOUR_COUNT], Colour colour) {
    bool named = seats[colour].kind != SEAT_EMPTY && seats[colour].name[0] != '\0';
    return named ? narrate_seat_among(language, seats, colour)
                 : text_of(narrate_colour(language, colour));
}

Text team_words(Language language, const Rules *rules, const Seat seats[COLOUR_COUNT]) {
    Text teams = text_of("");
    for (Colour colour = 0; colour < board_colour_count(rules_board(rules)); colour++) {
        Colour partner = team_partner(rules, colour);
        if (partner != COLOUR_NONE && colour < partner && seats[colour].kind != SEAT_EMPTY) {
            Text team = text_format("%s + %s", name_of(language, seats, colour).text,
                                    name_of(language, seats, partner).text);
            text_append(&teams, "; ", team.text);
        }
    }
    return teams.text[0] != '\0' ? SAY(language, "Teams: {teams}.", "teams", teams.text) : teams;
}
