/* The boards' geometry as JSON, for the page. */
#pragma once

#include "present/json/writer.h"

/* By each board's word: its measures, and for each colour its partner's seat, its base and the
 * point of each step from 1, as in core/rules/geometry.h. */
void boards_write(JsonWriter *json);
