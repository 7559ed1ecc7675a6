/* The baseline for durable actions: what a server that commits each one alone could reach. */
#pragma once

#include "load/support.h"

/* Commits one small row at a time for so long, as durably as the server does. */
double disk_commits_a_second(const Scratch *scratch, double seconds);
