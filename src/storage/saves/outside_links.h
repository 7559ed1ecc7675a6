/* Games saved outside the folder of games are remembered by links. Private to this folder. */
#pragma once

#include "storage/saves/save.h"

/* Makes sure that save_list finds the file at `path`. False if it may not. */
bool outside_links_remember(const char *path);

/* The file that `link` stands for. False if it is not there now. */
bool outside_links_find(const char *link, Path *file);
