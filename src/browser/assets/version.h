/* One version of the page, private to this folder. Its scripts, styles, texts and modules lie in a
 * folder that is named by a hash of all the files, so a browser may keep them for ever, and a page
 * can never load a file of another version. */
#pragma once

#include "browser/assets/page.h"

#include <stdio.h>

#define INDEX "index.html"
#define SERVICE_WORKER "service-worker.js"
#define VERSIONS_FOLDER "app/"

/* Sets the page's version, and the address of each file so far. */
void version_name_files(Page *page);

/* The two files that lead to a version. */
void version_write_index(FILE *out, const Page *page);
void version_write_service_worker(FILE *out, const Page *page);
