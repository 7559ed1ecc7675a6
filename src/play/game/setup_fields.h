/* Reading a set-up from named fields, as the page sends it to a server or to the module. */
#pragma once

#include "core/table/setup.h"

typedef enum {
    FIELD_TEXT,
    FIELD_FLAG,   /* "true" or "false" */
    FIELD_NUMBER, /* In decimal digits. */
} FieldKind;

typedef struct {
    const char *key;
    FieldKind kind;
    /* `text` is NULL for a field that was given as null. */
    bool (*read)(const char *text, Setup *setup, Problem *problem);
} SetupField;

enum {
    SETUP_FIELD_COUNT = 8
};

/* All but the seats, in the order in which they must be read. */
extern const SetupField SETUP_FIELDS[SETUP_FIELD_COUNT];

/* Refuses a request that lacks `key`, or has it wrong. Like all of a protocol, it is in English. */
bool field_refuse(const char *key, const char *expected, Problem *problem);
