/* A room's set-up, to and from JSON. */
#pragma once

#include "ai/neural/oracle.h"
#include "core/table/setup.h"
#include "present/json/writer.h"

#include <jansson.h>

/* Stands in a record for a person who has not come yet. */
#define FREE_SEAT_NAME "?"

/* Replaces the parts of `setup` that `object` names, and checks the whole. People keep the seats
 * that stay theirs. On failure `setup` is of no use. */
bool setup_read_json(const json_t *object, Setup *setup, Problem *problem);

/* Refuses bots alone with a real die: in a room, only someone with a seat can say what it shows. */
bool setup_check_die(const Setup *setup, Problem *problem);

/* Refuses that too, and a bot that has no tablebase for the game. A stored set-up is not checked
 * again. */
bool setup_check_bots(const Oracle *oracle, const Setup *setup, Problem *problem);

/* Writes the fields that setup_read_json takes. People's names are not among them. */
void setup_put_json(JsonWriter *json, const Setup *setup);
