/* The panel beside the board: the seats, the die and what to do, the choices, and the log. */
#include "present/text/hints.h"
#include "present/text/narration.h"
#include "terminal/screen/die.h"
#include "terminal/screen/log.h"
#include "terminal/screen/stage.h"

#include <string.h>

enum {
    NUMBER_WIDTH = sizeof "> [1] " - 1,
    CHANCE_WIDTH = sizeof "99.9% " - 1,
};

static Rect below(Rect area, int rows) {
    return (Rect){area.x, area.y + rows, area.width, area.height - rows};
}

static Text progress_of(const Stage *stage, Colour colour) {
    const Canvas *canvas = &stage->screen->canvas;
    const Position *position = &stage->scene.position;

    Text progress = {0};
    if (stage->wins[colour] > 0) {
        progress = text_format("%s%u ", canvas_glyph(canvas, "★", "*"), stage->wins[colour]);
    }
    if (stage->asides[colour].text[0] != '\0') {
        return text_format("%s%s", progress.text, stage->asides[colour].text);
    }
    for (int piece = 0; piece < position->pieces; piece++) {
        bool home = piece < position_in_home(position, colour);
        text_append(&progress, "",
                    home ? canvas_glyph(canvas, "■", "#") : canvas_glyph(canvas, "□", "."));
    }
    return progress;
}

/* Of the position that is on show, which the game may have left behind. */
static bool find_chances(const Stage *stage, Chances *chances, bool *exact) {
    return stage->screen->player->settings.chances && !stage->hides_chances &&
           advice_chances(oracle_at_hand(), network_built_in(), &stage->table->record.rules,
                          &stage->scene.position, chances, exact);
}

/* `chances` is NULL where they are not shown. */
static void draw_seat(const Stage *stage, Rect line, Colour colour, const Chances *chances) {
    Screen *screen = stage->screen;
    Canvas *canvas = &screen->canvas;
    bool active = colour == stage->scene.active;
    canvas_text(canvas, line.x, line.y, STYLE_BOLD, active ? canvas_glyph(canvas, "▸", ">") : " ");
    Colour partner = position_partner(&stage->scene.position, colour);
    if (partner != COLOUR_NONE) {
        canvas_text(canvas, line.x + 1, line.y, STYLE_PLAIN,
                    colour < partner ? canvas_glyph(canvas, "╭", "/")
                                     : canvas_glyph(canvas, "╰", "\\"));
    }
    int x = screen_chip(screen, line.x + 2, line.y, colour) + 1;
    Text progress = progress_of(stage, colour);
    if (chances != NULL) {
        progress = text_format("%s %3s", progress.text, hints_percent(chances->of[colour]).text);
    }
    if (stage->presence[colour] != NULL && stage->presence[colour][0] != '\0') {
        progress = text_format("(%s) %s", stage->presence[colour], progress.text);
    }
    int right = line.x + line.width - 1 - canvas_measure(canvas, progress.text);
    canvas_text_cut(canvas, x, line.y, right - x - 1, active ? STYLE_BOLD : STYLE_PLAIN,
                    narrate_player(screen_language(screen), stage->scene.seats, colour).text);
    canvas_text(canvas, right, line.y, STYLE_PLAIN, progress.text);
}

/* Clockwise, but partners are together. */
static int draw_seats(const Stage *stage, Rect area) {
    Screen *screen = stage->screen;
    Canvas *canvas = &screen->canvas;
    const Position *position = &stage->scene.position;
    int y = area.y;
    Chances chances;
    bool exact = false;
    const Chances *shown = find_chances(stage, &chances, &exact) ? &chances : NULL;
    for (ColourSet left = position->seats; left != 0;) {
        Colour colour = colour_first(left);
        draw_seat(stage, (Rect){area.x, y++, area.width, 1}, colour, shown);
        if (position->teams) {
            draw_seat(stage, (Rect){area.x, y++, area.width, 1}, position_partner(position, colour),
                      shown);
        }
        left &= (ColourSet)~position_team(position, colour);
    }
    if (exact) {
        const char *note = tr(screen_language(screen), "exact chances");
        canvas_text(canvas, area.x + area.width - 1 - canvas_measure(canvas, note), y++, STYLE_DIM,
                    note);
    }
    return y - area.y;
}

/* So that "2 tries left", or a name, is not torn apart. */
static Text broken_after(Text text, const char *marks) {
    for (char *at = strpbrk(text.text, marks); at != NULL; at = strpbrk(at + 1, marks)) {
        if (at[1] == ' ') {
            at[1] = '\n';
        }
    }
    return text;
}

/* The heading and the prompt. They start level with the pips, unless they need every row. */
static void draw_words(const Stage *stage, Rect area) {
    Canvas *canvas = &stage->screen->canvas;
    bool fits = canvas_measure(canvas, stage->heading.text) <= area.width;
    Text heading = fits ? stage->heading : broken_after(stage->heading, ":");
    int heading_rows = fits ? 1 : 2;
    Text prompt = broken_after(stage->prompt, ".!?");
    int rows = heading_rows + canvas_paragraph_rows(canvas, area.width, prompt.text);
    if (rows > area.height) {
        prompt = stage->prompt;
        heading_rows = 1;
    } else if (rows < area.height) {
        area = below(area, 1);
    }
    canvas_paragraph(canvas, (Rect){area.x, area.y, area.width, heading_rows}, STYLE_BOLD,
                     heading.text);
    canvas_paragraph(canvas, below(area, heading_rows), STYLE_PLAIN, prompt.text);
}

static void draw_die(const Stage *stage, Rect area) {
    Canvas *canvas = &stage->screen->canvas;
    die_draw(stage->screen, area.x + stage->die_shift, area.y, stage->scene.active, stage->die);
    /* One click too many on the die must not pick a piece. */
    if (stage->scene.option_count == 0) {
        canvas_hotspot(canvas, (Rect){area.x, area.y, area.width, DIE_HEIGHT}, INPUT_ENTER, 0);
    }
    draw_words(stage,
               (Rect){area.x + DIE_WIDTH + 2, area.y, area.width - DIE_WIDTH - 2, DIE_HEIGHT});
}

static bool is_hinted(const Scene *scene) {
    return scene->hinted && scene->option_count > 0;
}

/* As on its piece, and then its chance in a hint. */
static Text option_label(const Stage *stage, int index) {
    const Scene *scene = &stage->scene;
    Figure figure = {.number = scene->options[index].number,
                     .advised = scene->hinted && index == 0};
    Text label = board_label(stage->screen, &figure);
    if (!scene->hinted) {
        return label;
    }
    float chance = scene->hint.ranked.moves[index].chances.of[scene->hint.colour];
    return text_format("%s %5s", label.text,
                       hints_fine_percent(screen_language(stage->screen), chance).text);
}

static int draw_reason(const Stage *stage, Rect area) {
    Canvas *canvas = &stage->screen->canvas;
    if (!is_hinted(&stage->scene)) {
        return 0;
    }
    Text reason = hints_reason(screen_language(stage->screen), stage->scene.hint.reason);
    canvas_text(canvas, area.x, area.y, STYLE_BOLD, canvas_glyph(canvas, "★", "*"));
    return canvas_paragraph(canvas, (Rect){area.x + 2, area.y, area.width - 2, area.height},
                            STYLE_BOLD, reason.text);
}

/* The moves, and the piece that cannot move if that is the one pointed at. */
static int draw_options(const Stage *stage, Rect area) {
    Canvas *canvas = &stage->screen->canvas;
    const Scene *scene = &stage->scene;
    Language language = screen_language(stage->screen);
    bool hinted = is_hinted(scene);
    int indent = NUMBER_WIDTH + (hinted ? CHANCE_WIDTH : 0);
    int rows =
        hinted ? canvas_paragraph(canvas, area, STYLE_PLAIN, hints_heading(language, &scene->hint))
               : 0;
    for (int i = 0; i < scene->option_count && rows < area.height; i++) {
        const Option *option = &scene->options[i];
        bool selected = i == scene->selected;
        const char *pointer = selected ? canvas_glyph(canvas, "▸", ">") : " ";
        Rect words = {area.x + indent, area.y + rows, area.width - indent, area.height - rows};
        Style style = selected ? STYLE_BOLD : STYLE_PLAIN;
        if (option->refusal == REFUSAL_NONE) {
            canvas_text(canvas, area.x, words.y, style,
                        text_format("%s %s", pointer, option_label(stage, i).text).text);
            int used = canvas_paragraph(
                canvas, words, style, narrate_move(language, &scene->position, option->move).text);
            canvas_hotspot(canvas, (Rect){area.x, words.y, area.width, used}, INPUT_ROW, i);
            rows += used;
        } else if (selected) {
            canvas_text(canvas, area.x, words.y, style,
                        text_format("%s  %s", pointer, canvas_glyph(canvas, "×", "x")).text);
            rows +=
                canvas_paragraph(canvas, words, style, narrate_refusal(language, option->refusal));
        }
    }
    return rows;
}

static Rect after_block(Rect area, int rows) {
    return below(area, rows > 0 ? rows + 1 : 0);
}

void stage_draw(const Stage *stage) {
    Screen *screen = stage->screen;
    Canvas *canvas = &screen->canvas;
    screen_begin(screen);
    Rect area = board_draw(screen, &stage->scene);
    area = below(area, draw_seats(stage, area));
    draw_die(stage, area);
    area = below(area, DIE_HEIGHT);
    /* A question must be read whole. The pieces have their numbers if the list is cut. */
    area = after_block(area, canvas_paragraph(canvas, area, STYLE_SELECTED, stage->warning.text));
    area = after_block(area, draw_options(stage, area));
    area = after_block(area, draw_reason(stage, area));
    area = after_block(area, canvas_paragraph(canvas, area, STYLE_BOLD, stage->note.text));
    area = after_block(area, board_draw_notation(screen, area, &stage->scene.position));
    log_draw_latest(screen, area, stage->table, stage->shown);
    canvas_hotspot(canvas, area, 'l', 0);
    stage->draw_keys(stage);
}
