/* The network's weights, which a browser downloads apart from the module. */
#pragma once

#include "browser/wasm/query.h"

bool weights_are_here(void);

/* Answers that the call has to wait for them, and returns true. */
bool weights_ask_for(Query *query);
