/* A game's review on the full screen. */
#pragma once

#include "ai/review/review.h"
#include "ai/review/seat_moments.h"
#include "terminal/screen/board.h"

/* Works the review out and shows it, until the player goes back. It begins with the game of one of
 * `ours`, or with none of a person. */
void review_run(Screen *screen, const Table *table, ColourSet ours);

/* The rest is shared by the review's own files. */

/* Each seat's chance as a band, one above another. The last row has the rolls and the moments. */
void review_draw_graph(Screen *screen, Rect area, const Review *review, const SeatMoments *own,
                       int selected);

/* A line of headings, and one for each seat, whose figures add up from its start to its end. */
void review_draw_table(Screen *screen, Rect line, const Review *review);

/* The board before a moment's roll, with the path of the move played or of the better one. */
Scene review_moment_scene(const Review *review, const Moment *moment, bool played);

/* The board at a moment, until the player goes back. */
void review_show_moment(Screen *screen, const Review *review, const Moment *moment);
