/* What went wrong with a file, in the player's words. */
#pragma once

#include "rules/problem.h"

/* True for 0. Otherwise it puts the errno value into words. */
bool disk_check(int error, Problem *problem);
