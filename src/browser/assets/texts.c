#include "browser/assets/texts.h"

#include "browser/assets/embedded.h"
#include "core/record/character.h"
#include "core/rules/notation.h"
#include "present/text/rulebook.h"

#include <stdlib.h>
#include <string.h>

static void write_message(JsonWriter *json, Language language, const EmbeddedMessage *message) {
    const char *translation = tr(language, message->one);
    if (translation == message->one) {
        return;
    }
    if (message->many == NULL) {
        writer_put_text(json, message->one, translation);
        return;
    }
    writer_begin_array(json, message->one);
    for (int form = 0; tr_form(language, message->one, form) != NULL; form++) {
        writer_put_text(json, NULL, tr_form(language, message->one, form));
    }
    writer_end_array(json);
}

static bool script_has(const char *path, const EmbeddedMessage *message) {
    return strstr(embedded_find(&PAGE_FILES, path)->data, message->one) != NULL;
}

/* A message that the bundler has quoted otherwise is found nowhere, and so stays in. */
static bool is_only_for_later(const EmbeddedMessage *message) {
    return script_has("js/later.js", message) && !script_has("js/chunk.js", message) &&
           !script_has("js/main.js", message);
}

CataloguePart *texts_split_catalogue(void) {
    CataloguePart *parts = calloc(EMBEDDED_MESSAGE_COUNT, sizeof *parts);
    for (size_t i = 0; parts != NULL && i < EMBEDDED_MESSAGE_COUNT; i++) {
        parts[i] = is_only_for_later(&EMBEDDED_MESSAGES[i]) ? CATALOGUE_LATER : CATALOGUE_FIRST;
    }
    return parts;
}

void texts_write_catalogue(JsonWriter *json, Language language, const CataloguePart *parts,
                           CataloguePart part) {
    writer_begin_object(json, NULL);
    for (size_t i = 0; i < EMBEDDED_MESSAGE_COUNT; i++) {
        if (parts[i] == part) {
            write_message(json, language, &EMBEDDED_MESSAGES[i]);
        }
    }
    writer_end_object(json);
}

static void write_paragraph(void *context, const Paragraph *paragraph) {
    static const char *const KINDS[] = {
        [PARAGRAPH_HEADING] = "heading",
        [PARAGRAPH_TEXT] = "text",
        [PARAGRAPH_ITEM] = "item",
    };
    JsonWriter *json = context;
    writer_begin_object(json, NULL);
    writer_put_text(json, "kind", KINDS[paragraph->kind]);
    writer_put_text(json, "label", paragraph->label);
    writer_put_text(json, "body", paragraph->body.text);
    writer_end_object(json);
}

static void write_house_rule(JsonWriter *json, Language language, Rule rule) {
    writer_begin_object(json, NULL);
    writer_put_text(json, "key", rule_key(rule));
    writer_put_text(json, "name", rulebook_rule_name(language, rule));
    writer_begin_array(json, "values");
    for (int value = 0; value < rule_value_count(rule); value++) {
        writer_begin_object(json, NULL);
        writer_put_text(json, "value", rule_value_word(rule, value));
        writer_put_text(json, "name", rulebook_value_name(language, rule, value));
        writer_put_text(json, "meaning", rulebook_value_meaning(language, rule, value));
        writer_end_object(json);
    }
    writer_end_array(json);
    writer_end_object(json);
}

/* For a set-up, which has no view yet to name its bots. */
static void write_characters(JsonWriter *json) {
    writer_begin_object(json, "characters");
    for (size_t i = 0; character_bot_at(i) != NULL; i++) {
        const char *bot = character_bot_at(i);
        writer_begin_object(json, bot);
        for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
            writer_put_text(json, colour_word(colour), character_of_bot(bot, colour));
        }
        writer_end_object(json);
    }
    writer_end_object(json);
}

void texts_write_rulebook(JsonWriter *json, Language language) {
    writer_begin_object(json, NULL);
    writer_begin_array(json, "paragraphs");
    rulebook_page(language, NULL, NULL, write_paragraph, json);
    writer_end_array(json);
    writer_begin_array(json, "house");
    for (Rule rule = 0; rule < HOUSE_RULE_COUNT; rule++) {
        write_house_rule(json, language, rule);
    }
    writer_end_array(json);
    write_characters(json);
    writer_end_object(json);
}
