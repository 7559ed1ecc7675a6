/* The page's texts as JSON, private to this folder. */
#pragma once

#include "present/json/writer.h"
#include "present/text/text.h"

/* From each English message of the scripts to its translation, or to its plural forms. The later
 * one has what only the later screens say, and the first has the rest. */
void texts_write_first_catalogue(JsonWriter *json, Language language);
void texts_write_later_catalogue(JsonWriter *json, Language language);

/* The rules' paragraphs, and the house rules with their values. */
void texts_write_rulebook(JsonWriter *json, Language language);
