/* The network's weights, which a browser downloads apart from the module. */
#pragma once

#include "browser/wasm/query.h"

/* Those for a game under `rules`. */
bool weights_are_here(const Rules *rules);

/* Answers that the call has to wait for them, and returns true. */
bool weights_ask_for(Query *query, const Rules *rules);
