/* A room's league in a few lines. */
#pragma once

#include "present/text/text.h"
#include "terminal/remote/client.h"

/* Waits for the server, and gives the lines, or one that says what went wrong. */
Text league_lines(Language language, Client *client);
