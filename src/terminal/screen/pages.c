#include "terminal/screen/pages.h"

#include "present/text/narration.h"
#include "present/text/rulebook.h"
#include "terminal/common/proof_words.h"
#include "terminal/screen/log.h"
#include "terminal/screen/pager.h"

typedef struct {
    const Table *table;
    size_t rolls;
} History;

static void write_paragraph(void *context, const Paragraph *paragraph) {
    Pager *pager = context;
    bool heading = paragraph->kind == PARAGRAPH_HEADING;
    if (heading && pager->rows > 0) {
        pager_skip(pager);
    }
    pager_paragraph(pager, heading ? STYLE_BOLD : STYLE_PLAIN, paragraph->label,
                    paragraph->body.text);
}

static void write_rules(Pager *pager, const void *context) {
    const Table *table = context;
    rulebook_page(screen_language(pager->screen), table != NULL ? &table->record.rules : NULL,
                  table != NULL ? &table->record.start : NULL, write_paragraph, pager);
}

void page_rules(Screen *screen, const Table *table) {
    pager_show(screen, screen_tr(screen, N_("The rules")), false, write_rules, table);
}

static void draw_faces(Screen *screen, Rect line, const SeatCounts *counts, Colour colour) {
    enum {
        COLUMN = 12,
        BAR = 6
    };
    Canvas *canvas = &screen->canvas;
    size_t most = 1;
    for (int face = 1; face <= DIE_FACES; face++) {
        most = counts->faces[face] > most ? counts->faces[face] : most;
    }
    Style bar = {screen->palette.seats[colour].ink, TONE_DEFAULT, 0};
    for (int face = 1; face <= DIE_FACES; face++) {
        int x = line.x + (face - 1) * COLUMN;
        x = canvas_text(canvas, x, line.y, STYLE_BOLD, text_format("[%d]", face).text) + 1;
        size_t length = (counts->faces[face] * BAR + most - 1) / most;
        Text count = text_number(counts->faces[face]);
        for (size_t i = canvas_measure(canvas, count.text) > 2 ? BAR : 0; i + 1 < length; i++) {
            x = canvas_text(canvas, x, line.y, bar, canvas_glyph(canvas, "■", "#"));
        }
        canvas_text(canvas, x, line.y, STYLE_PLAIN, count.text);
    }
}

static void write_dice(Pager *pager, const void *context) {
    const History *history = context;
    Screen *screen = pager->screen;
    Language language = screen_language(screen);
    SeatCounts counts[COLOUR_COUNT];
    table_counts_at(history->table, history->rolls, counts);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (!colour_in(history->table->position.seats, colour)) {
            continue;
        }
        Rect line;
        if (pager_row(pager, &line)) {
            Text name = narrate_name(language, history->table->record.seats, colour);
            text_append(
                &name, ": ",
                tr_count(language, "{count} roll", "{count} rolls", counts[colour].rolls).text);
            int x = screen_chip(screen, line.x, line.y, colour) + 1;
            canvas_text(&screen->canvas, x, line.y, STYLE_BOLD, name.text);
        }
        if (pager_row(pager, &line)) {
            draw_faces(screen, line, &counts[colour], colour);
        }
        if (counts[colour].since_six >= 2) {
            pager_paragraph(pager, STYLE_PLAIN, "",
                            narrate_wait_for_six(language, counts[colour].since_six).text);
        }
        pager_skip(pager);
    }
    pager_paragraph(pager, STYLE_PLAIN, "",
                    tr(language, "Bots throw the same die as people, and cannot see a roll ahead. "
                                 "A fair die shows a six 1 time in 6."));
}

void page_dice(Screen *screen, const Table *table, size_t rolls) {
    pager_show(screen, screen_tr(screen, N_("What everyone has rolled")), false, write_dice,
               &(History){table, rolls});
}

typedef struct {
    const Table *table;
    const Proof *proof;
} Checked;

static void write_proof(Pager *pager, const void *context) {
    const Checked *checked = context;
    proof_page(screen_language(pager->screen), checked->table, checked->proof, write_paragraph,
               pager);
}

void page_proof(Screen *screen, const Table *table, const Proof *proof) {
    pager_show(screen, screen_tr(screen, N_("Check the dice")), false, write_proof,
               &(Checked){table, proof});
}

static void write_log(Pager *pager, const void *context) {
    const History *history = context;
    if (history->rolls == 0) {
        pager_paragraph(pager, STYLE_PLAIN, "",
                        screen_tr(pager->screen, N_("No roll has been played yet.")));
    }
    for (size_t index = 0; index < history->rolls; index++) {
        Rect line;
        if (pager_row(pager, &line)) {
            log_draw_roll(pager->screen, line, history->table, index);
        }
    }
}

void page_log(Screen *screen, const Table *table, size_t rolls) {
    pager_show(screen, screen_tr(screen, N_("What has happened")), true, write_log,
               &(History){table, rolls});
}

static void write_message(Pager *pager, const void *context) {
    pager_paragraph(pager, STYLE_PLAIN, "", context);
}

void page_message(Screen *screen, const char *message) {
    pager_show(screen, narrate_title(screen_language(screen)), false, write_message, message);
}

void page_warning(Screen *screen) {
    Text *warning = &screen->player->warning;
    if (warning->text[0] != '\0') {
        const char *comfort =
            screen_tr(screen, N_("Something is wrong with the settings file. You can still play."));
        page_message(screen, text_format("%s\n%s", comfort, warning->text).text);
        warning->text[0] = '\0';
    }
    Text *notice = &screen->player->notice;
    if (notice->text[0] != '\0') {
        const char *way_on = screen_tr(screen, N_("Press Enter to go on."));
        page_message(screen, text_format("%s\n\n%s", notice->text, way_on).text);
        notice->text[0] = '\0';
    }
}
