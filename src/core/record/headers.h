/* The headers besides the rules, the seats and the position. Private to the reader. */
#pragma once

#include "core/record/record.h"

/* Whether the program gives a meaning to `key`, which is in lower case. */
bool header_is_known(const char *key);

/* Checks the value of a known header, and adds it in its written form. */
bool header_add_known(Record *record, const char *key, char *value, Problem *problem);

/* Adds a header as it was typed. */
bool header_add_other(Record *record, const char *key, const char *value, Problem *problem);
