/* The address at which the world reaches the server, where that is not where it listens. */
#pragma once

#include "server/server.h"

/* What a host and its port may be written with. None of it needs escaping, in a page or a link. */
#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-:[]"

/* Takes http(s)://HOST[:PORT][/PATH], and drops a slash at its end. The proxy strips the path. */
bool public_url_read(const char *text, char url[SERVER_URL_SIZE], Problem *problem);
