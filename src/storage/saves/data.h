/* Files in the program's data folder that are not saved games. */
#pragma once

#include "files/save.h"

/* The path of `name` there. Creates the folder, for the user alone. */
bool data_path(const char *name, Path *path, Problem *problem);
