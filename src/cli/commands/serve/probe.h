#pragma once

#include <stdbool.h>

/* Whether what answers at `url`, which is http://HOST:PORT, is a covece server. */
bool probe_finds_covece(const char *url);
