/* One moment of a review: the board, the move played and the better one, and a second try. */
#include "present/text/narration.h"
#include "present/text/story.h"
#include "terminal/common/retry.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pages.h"
#include "terminal/screen/play.h"
#include "terminal/screen/review.h"

enum {
    ROW_PLAYED,
    ROW_BETTER,
    ROW_RETRY,
};

Scene review_moment_scene(const Review *review, const Moment *moment, bool played) {
    Event event = table_event(review->table, moment->index);
    Scene scene = {.position = event.before,
                   .seats = review->table->record.seats,
                   .active = event.colour,
                   .hinted = moment->has_better};
    if (moment->has_better) {
        Move best = review->rolls[moment->index].best;
        scene.options[scene.option_count++] = (Option){best.from, REFUSAL_NONE, best, 2};
    }
    if (!move_is_pass(event.move)) {
        scene.selected = played ? scene.option_count : 0;
        scene.options[scene.option_count++] =
            (Option){event.move.from, REFUSAL_NONE, event.move, 1};
    }
    return scene;
}

static void add_move(const Screen *screen, List *list, int id, const char *english, Text help) {
    Figure figure = {.number = id + 1, .advised = id == ROW_BETTER};
    Text label = board_label(screen, &figure);
    text_append(&label, " ", screen_tr(screen, english));
    list_add(list, id, label.text)->help = help;
}

static void fill_rows(const Screen *screen, List *list, const Review *review,
                      const Moment *moment) {
    Language language = screen_language(screen);
    Event event = table_event(review->table, moment->index);
    if (moment->has_better) {
        Text move = narrate_move(language, &event.before, review->rolls[moment->index].best);
        Text better = SAY(language, "The better move {move}.", "move", move.text);
        text_append(&better, " ", story_moment_reason(language, moment).text);
        add_move(screen, list, ROW_PLAYED, N_("The move played"), text_of(""));
        add_move(screen, list, ROW_BETTER, N_("The better move"), better);
        list->selected = ROW_BETTER;
    }
    list_add(list, ROW_RETRY, tr(language, "Try it again"))->help =
        text_of(story_retry(language, review, moment));
}

static void draw_moment(Screen *screen, List *list, const Review *review, const Moment *moment) {
    Language language = screen_language(screen);
    const Text paragraphs[] = {story_moment_title(language, review, moment),
                               story_moment_roll(language, review, moment),
                               story_moment_effect(language, review, moment)};
    screen_begin(screen);
    Scene scene = review_moment_scene(review, moment, list->rows[list->selected].id == ROW_PLAYED);
    Rect area = board_draw(screen, &scene);
    for (size_t i = 0; i < sizeof paragraphs / sizeof paragraphs[0]; i++) {
        int rows = canvas_paragraph(&screen->canvas, area, i == 0 ? STYLE_BOLD : STYLE_PLAIN,
                                    paragraphs[i].text);
        area.y += rows + 1;
        area.height -= rows + 1;
    }
    board_draw_notation(screen, list_draw(screen, list, area), &scene.position);
    list_draw_keys(screen, list, N_("back"));
}

static void try_again(Screen *screen, const Review *review, const Moment *moment) {
    Match match;
    Problem problem;
    if (!retry_start(&match, screen->player, review, moment, &problem)) {
        page_message(screen, text_problem(screen_language(screen), NULL, &problem).text);
        return;
    }
    Session session = session_of_match(&match);
    play_run(screen, &session, N_("Back to the review"));
    if (screen->parting.text[0] == '\0' && screen->quitting) {
        screen->parting = player_parting(screen->player, &match);
    }
    match_close(&match);
}

void review_show_moment(Screen *screen, const Review *review, const Moment *moment) {
    List list = {0};
    fill_rows(screen, &list, review, moment);
    for (;;) {
        draw_moment(screen, &list, review, moment);
        Input input = screen_read(screen, FOREVER);
        if (moment->has_better && (input.key == '1' || input.key == '2')) {
            list.selected = input.key - '1';
        }
        screen->shows_steps ^= input_command(input) == 'i';
        Pick pick = list_take(screen, &list, input);
        if (pick.kind == PICK_BACK) {
            return;
        }
        if (pick.kind == PICK_ROW && pick.id == ROW_RETRY) {
            try_again(screen, review, moment);
            return;
        }
    }
}
