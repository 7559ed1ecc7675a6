#include "terminal/screen/log.h"

#include "present/text/narration.h"

enum {
    CHIP_WIDTH = 4 /* With the space after it. */
};

/* Rolls that are told together: a seat's vain tries for a six, or just one. */
typedef struct {
    size_t first;
    Colour colour;
    Text dice;
    Text sentence;
} Entry;

static Text sentence_of(Language language, const Table *table, size_t index) {
    Event event = table_event(table, index);
    Text name = narrate_name(language, table->record.seats, event.colour);
    return narrate_event(language, name.text, &event);
}

static Entry entry_ending_at(Language language, const Table *table, size_t last) {
    const Roll *rolls = table->record.rolls;
    Entry entry = {last, rolls[last].colour, .sentence = sentence_of(language, table, last)};
    while (entry.first > 0 && move_is_pass(rolls[entry.first].move) &&
           table_event(table, entry.first - 1).tries_again) {
        entry.first--;
    }
    for (size_t index = entry.first; index <= last; index++) {
        text_append(&entry.dice, " ", text_number(rolls[index].die).text);
    }
    return entry;
}

void log_draw_latest(Screen *screen, Rect area, const Table *table, size_t end) {
    Canvas *canvas = &screen->canvas;
    int y = area.y + area.height;
    while (end > 0) {
        Entry entry = entry_ending_at(screen_language(screen), table, end - 1);
        int indent = CHIP_WIDTH + canvas_measure(canvas, entry.dice.text) + 1;
        int rows = canvas_paragraph_rows(canvas, area.width - indent, entry.sentence.text);
        y -= rows;
        if (y < area.y) {
            return;
        }
        screen_chip(screen, area.x, y, entry.colour);
        canvas_text(canvas, area.x + CHIP_WIDTH, y, STYLE_BOLD, entry.dice.text);
        canvas_paragraph(canvas, (Rect){area.x + indent, y, area.width - indent, rows}, STYLE_PLAIN,
                         entry.sentence.text);
        end = entry.first;
    }
}

void log_draw_roll(Screen *screen, Rect line, const Table *table, size_t index) {
    Canvas *canvas = &screen->canvas;
    const Roll *roll = &table->record.rolls[index];
    int x = canvas_text(canvas, line.x, line.y, STYLE_PLAIN, text_format("%6zu. ", index + 1).text);
    x = screen_chip(screen, x, line.y, roll->colour) + 1;
    x = canvas_text(canvas, x, line.y, STYLE_BOLD, text_number(roll->die).text) + 1;
    canvas_text_cut(canvas, x, line.y, line.x + line.width - x, STYLE_PLAIN,
                    sentence_of(screen_language(screen), table, index).text);
}
