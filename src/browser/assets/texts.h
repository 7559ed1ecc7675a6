/* The page's texts as JSON, private to this folder. */
#pragma once

#include "present/json/writer.h"
#include "present/text/text.h"

typedef enum {
    CATALOGUE_FIRST,
    CATALOGUE_LATER, /* What only the later screens say. */
} CataloguePart;

/* The part of each message, for the caller to free; NULL if memory ran out. It searches the scripts
 * for every one, so it is to be done once for all languages. */
CataloguePart *texts_split_catalogue(void);

/* From each English message of that part to its translation, or to its plural forms. */
void texts_write_catalogue(JsonWriter *json, Language language, const CataloguePart *parts,
                           CataloguePart part);

/* The rules' paragraphs, and the house rules with their values. */
void texts_write_rulebook(JsonWriter *json, Language language);
