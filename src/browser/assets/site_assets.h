/* What cmake/site.cmake builds into the program, private to this folder. */
#pragma once

#include "browser/assets/site.h"

extern const SiteFile SITE_ASSETS[];
extern const size_t SITE_ASSET_COUNT;
