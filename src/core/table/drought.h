/* How unusual a wait for a six is. */
#pragma once

#include <stddef.h>

/* The chance that `rolls` of a fair die hold, anywhere among them, `wait` or more in a row without
 * a six. That is far likelier than such a wait from one given roll. The time grows with `rolls`. */
double drought_chance(size_t rolls, size_t wait);
