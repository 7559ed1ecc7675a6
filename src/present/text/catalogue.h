/* The compiled catalogues, private to this folder: gettext's binary format, little-endian. */
#pragma once

#include "base/embedded.h"

extern const EmbeddedFiles CATALOGUES;

/* The translation of `english` in the catalogue `name`, or NULL. Only a plural has a `form` above
 * 0. */
const char *catalogue_find(const char *name, const char *english, int form);
