/* Errors end up in logs and in questions to others, so they repeat no password. */
#pragma once

#include "present/text/text.h"

/* `word`, or only its beginning and "..." if it is a URL or a list of settings with a password. */
Text password_hidden(const char *word);
