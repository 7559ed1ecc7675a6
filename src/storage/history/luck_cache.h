/* The cache of each game's luck. Private to this folder. */
#pragma once

#include "storage/history/history.h"

/* 0 when memory runs out. */
uint64_t luck_key(const Record *record, uint32_t network_checksum);

/* Fills in what is known, and counts the games that are waiting. */
void luck_recall(PastGames *past);

/* Drops the work on a game that is half done. */
void luck_stop(PastGames *past);
