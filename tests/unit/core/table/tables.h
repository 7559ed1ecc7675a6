/* Tables set up in notation: Ana plays red, and the other seats are bots. */
#pragma once

#include "core/rules/notation.h"
#include "core/table/table.h"
#include "unit.h"

Setup setup_at(const char *rules, const char *position);
Table table_at(const char *rules, const char *position);

/* Rolls `die`, and plays it with the piece on `from`. */
void roll_and_move(Table *table, int die, Step from);

#define assert_table(table, expected)                                                              \
    assert_string_equal(notation_position(&(table)->position).text, expected)
