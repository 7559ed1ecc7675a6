/* The cache of each game's luck. Private to this folder. */
#pragma once

#include "storage/history/past_game.h"

/* 0 when memory runs out. */
uint64_t luck_key(const Record *record, uint32_t network_checksum);

/* Fills in the luck that is known. */
void luck_cache_load(PastGame *games, size_t game_count);

/* Replaces the cache with the known luck of these games. */
void luck_cache_store(const PastGame *games, size_t game_count);
