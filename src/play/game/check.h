/* The page's check of a record, which the module or else the server answers.
 * docs/developing/http.md describes its fields. */
#pragma once

#include "core/dice/proof.h"
#include "present/json/writer.h"

/* Copies a field's value to `out`. False if it was not given. */
typedef bool FieldGetter(void *source, const char *key, char *out, size_t size);

Witness check_read_witness(FieldGetter *get, void *source);

/* Writes into an object that the caller has begun. False, with nothing written, if the record
 * cannot be read for any reason but a changed die. */
bool check_put(JsonWriter *json, const char *bytes, size_t size, const Witness *witness,
               Problem *problem);
