/* What a check of the dice found, as fields of an object that the caller has begun. */
#pragma once

#include "core/dice/proof.h"
#include "present/json/writer.h"

/* result, reason and, for a wrong die, wrong. docs/developing/json.md describes them. */
void view_put_proof(JsonWriter *json, const Proof *proof);
