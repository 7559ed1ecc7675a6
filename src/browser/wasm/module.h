/* All that the module exports, besides malloc and free. web/js/backend/local/wasm_module.js is the
 * other side. An answer is a JSON object for the caller to free, or NULL when memory runs out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct ModuleReview ModuleReview;

/* `fields` is terminated keys and values in turn, up to an empty key. The field `call` says what is
 * asked. The answer may be {"error": CODE}, with a `message` for wrong input, or
 * {"needs_weights": true}, in which case ask again once they are there. They are weights.bin,
 * unless it names another "file". */
char *module_ask(const char *fields, const char *record, size_t record_size);

/* False if they are damaged. */
bool module_take_weights(const void *bytes, size_t size);

/* The call `review` answers {"job": N}. Each step then gives {"progress": …}, until one gives
 * the review. */
char *module_review_step(ModuleReview *job);
void module_review_free(ModuleReview *job);
