#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/parse/setup_flags.h"
#include "present/text/rulebook.h"

enum {
    LABEL_COLUMNS = 3
};

typedef struct {
    const Player *player;
    bool begun;
    ParagraphKind last_kind;
} RulesPrinter;

static bool needs_gap(const RulesPrinter *page, ParagraphKind kind) {
    if (!page->begun) {
        return false;
    }
    bool follows_heading = page->last_kind == PARAGRAPH_HEADING && kind != PARAGRAPH_HEADING;
    return !follows_heading && kind != PARAGRAPH_ITEM;
}

static void print_paragraph(void *context, const Paragraph *paragraph) {
    RulesPrinter *page = context;
    if (needs_gap(page, paragraph->kind)) {
        putchar('\n');
    }
    if (paragraph->kind == PARAGRAPH_ITEM) {
        Text label = text_format("%*s", LABEL_COLUMNS, paragraph->label);
        output_hanging(page->player, label.text, LABEL_COLUMNS + 1, paragraph->body.text);
    } else {
        output_hanging(page->player, "", 0, paragraph->body.text);
    }
    page->begun = true;
    page->last_kind = paragraph->kind;
}

static int run(const Arguments *arguments, Player *player) {
    Setup setup = setup_default();
    Mistake mistake = {0};
    if (!setup_flags_read_variant(arguments, &setup, &mistake)) {
        return output_mistake(player, &mistake);
    }
    /* Who sits where does not change the rules. */
    ColourSet seats = colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN);
    Position start =
        position_opening_under(&setup.rules, seats, setup.pieces, setup.head_start, COLOUR_RED);
    bool varied =
        !rules_are_default(&setup.rules) || setup.pieces != MAX_PIECES || setup.head_start;

    RulesPrinter page = {.player = player};
    rulebook_page(player->language, varied ? &setup.rules : NULL, varied ? &start : NULL,
                  print_paragraph, &page);
    return STATUS_DONE;
}

const Command COMMAND_RULES = {
    .name = "rules",
    .summary = N_("Print the rules"),
    .details = N_("Prints the rules of the game and the house rules that can be chosen. Given "
                  "house rules or a shorter game, it begins with what they change."),
    .examples =
        {
            {"covece rules --lang sr-Cyrl", N_("The rules in Serbian Cyrillic.")},
            {"covece rules --rules capture=forced --pieces 2", N_("The rules of such a game.")},
        },
    .flags = FLAGS_VARIANT,
    .run = run,
};
