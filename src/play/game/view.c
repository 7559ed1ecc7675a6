#include "present/json/company.h"

#include "core/rules/notation.h"
#include "present/json/view.h"

void view_put_seat(Json *json, Colour colour, const Seat *seat, SeatView shown) {
    json_begin_object(json, colour_word(colour));
    json_put_text(json, "kind", seat->kind == SEAT_BOT ? "bot" : "human");
    json_put_text(json, "name", shown.is_free ? NULL : seat->name);
    json_put_flag(json, "host", shown.host);
    json_put_flag(json, "salted", shown.salted);
    json_put_flag(json, "stand_in", shown.stand_in);
    json_put_count(json, "wins", shown.wins);
    json_end_object(json);
}

void view_put_opening(Json *json, const OpeningRoll *rolls, int count, Colour next) {
    json_begin_array(json, "opening");
    for (int i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        view_put_colour(json, "colour", rolls[i].colour);
        json_put_count(json, "die", rolls[i].die);
        json_put_count(json, "round", rolls[i].round);
        json_end_object(json);
    }
    json_end_array(json);
    view_put_colour(json, "opening_next", next);
}
