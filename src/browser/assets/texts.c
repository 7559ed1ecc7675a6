#include "browser/assets/texts.h"

#include "browser/assets/embedded.h"
#include "present/text/rulebook.h"

#include <string.h>

enum {
    SERBIAN_PLURAL_FORMS = 3
};

static void write_message(Json *json, Language language, const EmbeddedMessage *message) {
    const char *translation = tr(language, message->one);
    if (translation == message->one) {
        return;
    }
    if (message->many == NULL) {
        json_put_text(json, message->one, translation);
        return;
    }
    json_begin_array(json, message->one);
    for (size_t form = 0; form < SERBIAN_PLURAL_FORMS; form++) {
        json_put_text(json, NULL, translation);
        translation += strlen(translation) + 1;
    }
    json_end_array(json);
}

void texts_write_catalogue(Json *json, Language language) {
    json_begin_object(json, NULL);
    for (size_t i = 0; i < EMBEDDED_MESSAGE_COUNT; i++) {
        write_message(json, language, &EMBEDDED_MESSAGES[i]);
    }
    json_end_object(json);
}

static void write_paragraph(void *context, const Paragraph *paragraph) {
    static const char *const KINDS[] = {
        [PARAGRAPH_HEADING] = "heading",
        [PARAGRAPH_TEXT] = "text",
        [PARAGRAPH_ITEM] = "item",
    };
    Json *json = context;
    json_begin_object(json, NULL);
    json_put_text(json, "kind", KINDS[paragraph->kind]);
    json_put_text(json, "label", paragraph->label);
    json_put_text(json, "body", paragraph->body.text);
    json_end_object(json);
}

static void write_house_rule(Json *json, Language language, Rule rule) {
    json_begin_object(json, NULL);
    json_put_text(json, "key", rule_key(rule));
    json_put_text(json, "name", rulebook_rule_name(language, rule));
    json_begin_array(json, "values");
    for (int value = 0; value < rule_value_count(rule); value++) {
        json_begin_object(json, NULL);
        json_put_text(json, "value", rule_value_word(rule, value));
        json_put_text(json, "name", rulebook_value_name(language, rule, value));
        json_put_text(json, "meaning", rulebook_value_meaning(language, rule, value));
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void texts_write_rulebook(Json *json, Language language) {
    json_begin_object(json, NULL);
    json_begin_array(json, "paragraphs");
    rulebook_page(language, NULL, NULL, write_paragraph, json);
    json_end_array(json);
    json_begin_array(json, "house");
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        write_house_rule(json, language, rule);
    }
    json_end_array(json);
    json_end_object(json);
}
