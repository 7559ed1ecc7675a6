/* Who is at the table, and who starts. docs/developing/http.md describes the fields. */
#pragma once

#include "core/record/seat.h"
#include "core/rules/opening.h"
#include "present/json/writer.h"

typedef struct {
    bool is_free;
    bool host;
    bool salted;
    bool stand_in;
    unsigned wins;
} SeatView;

/* One entry of `seats`. */
void view_put_seat(Json *json, Colour colour, const Seat *seat, SeatView shown);

/* opening and opening_next. */
void view_put_opening(Json *json, const OpeningRoll *rolls, int count, Colour next);
