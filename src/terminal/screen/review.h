/* A game's review on the full screen. */
#pragma once

#include "ai/review/review.h"
#include "terminal/screen/board.h"

/* Works the review out and shows it, until the player goes back. */
void review_run(Screen *screen, const Table *table);

/* The rest is shared by the review's own files. */

/* Each seat's chance as a band, one above another. The last row has the rolls and the moments. */
void review_draw_graph(Screen *screen, Rect area, const Review *review, int selected);

/* The board before a moment's roll, with the path of the move played or of the better one. */
Scene review_moment_scene(const Review *review, const Moment *moment, bool played);

/* The board at a moment, until the player goes back. */
void review_show_moment(Screen *screen, const Review *review, const Moment *moment);
