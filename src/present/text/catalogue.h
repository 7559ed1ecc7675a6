/* The compiled catalogues, private to this folder: gettext's binary format, little-endian. */
#pragma once

#include "base/embedded.h"

extern const EmbeddedFiles CATALOGUES;

/* The translation of `english`, or NULL. A plural's forms follow one another, each terminated. */
const char *catalogue_find(const unsigned char *catalogue, const char *english);
