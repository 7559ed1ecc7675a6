/* A room's set-up, to and from JSON. */
#pragma once

#include "core/table/setup.h"
#include "present/json/writer.h"

#include <jansson.h>

/* Stands in a record for a person who has not come yet. */
#define FREE_SEAT_NAME "?"

typedef struct {
    Setup setup;
    bool real_die;
    bool hints; /* Hints and winning chances are allowed. */
} Plan;

Plan plan_default(void);

/* Replaces the parts of `plan` that `object` names, and checks the whole. People keep the seats
 * that stay theirs. On failure `plan` is of no use. */
bool plan_read(const json_t *object, Plan *plan, Problem *problem);

/* Refuses a bot that has no table for the game. A stored plan is not held to this. */
bool plan_check_bots(const Plan *plan, Problem *problem);

/* Writes the fields that plan_read takes. People's names are not among them. */
void plan_put(Json *json, const Plan *plan);

/* "hmac1" or "manual". */
const char *plan_dice_word(const Plan *plan);
