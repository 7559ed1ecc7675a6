/* Checking a database's URL, without ever showing it. */
#pragma once

#include "base/problem.h"

/* Loads libpq too. After this, libpq's own messages cannot hold a part of the password. */
bool url_check(const char *url, Problem *problem);
