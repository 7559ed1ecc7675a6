/* Guessing which word was meant. A list is written "one, two, three", as in a Problem, so the same
 * text serves to show the choices and to search them. */
#pragma once

#include "present/text/text.h"

void words_add(Text *list, const char *word);

/* Takes the next word off `*list`. False when none is left. */
bool words_next(const char **list, Text *word);

/* The word of `list` that `typed` is a slip for or the beginning of; empty if none is close.
 * Letter case and leading dashes do not count. */
Text suggest(const char *typed, const char *list);
