#include "terminal/screen/history_merge.h"

#include "present/text/narration.h"
#include "terminal/screen/list.h"
#include "terminal/screen/pages.h"

enum {
    ROW_NAME,
    ROW_INTO,
    ROW_MERGE,
};

/* People come first among the totals. */
static int count_people(const PastGames *past) {
    size_t count = 0;
    while (count < past->totals_count && past->totals[count].who.seat.kind == SEAT_PERSON) {
        count++;
    }
    return (int)count;
}

static void fill_list(Screen *screen, List *list, const Seat *name, const Seat *into) {
    Language language = screen_language(screen);
    list->count = 0;
    list_add_value(list, ROW_NAME, tr(language, "The games of"), narrate_seat(language, name).text);
    list_add_value(list, ROW_INTO, tr(language, "count for"), narrate_seat(language, into).text);
    Row *merge = list_add(list, ROW_MERGE, tr(language, "Merge"));
    merge->apart = true;
    merge->help = text_of(tr(language, "To undo this: covece history --merge NAME"));
}

bool history_merge_run(Screen *screen, const PastGames *past) {
    int people = count_people(past);
    if (people < 2) {
        page_message(screen, screen_tr(screen, N_("There are no two names to merge.")));
        return false;
    }
    int chosen[] = {[ROW_NAME] = people - 1, [ROW_INTO] = 0};
    List list = {0};
    for (Pick pick = {.kind = PICK_NOTHING}; pick.kind != PICK_BACK && !screen->quitting;) {
        const Seat *name = &past->totals[chosen[ROW_NAME]].who.seat;
        const Seat *into = &past->totals[chosen[ROW_INTO]].who.seat;
        fill_list(screen, &list, name, into);
        pick = list_page(screen, &list, screen_tr(screen, N_("Merge names")));
        if (pick.kind == PICK_ROW && pick.id == ROW_MERGE) {
            Problem problem;
            if (history_merge(name->name, into->name, &problem)) {
                return true;
            }
            page_message(screen, text_problem(screen_language(screen), NULL, &problem).text);
        } else if (pick.kind == PICK_ROW) {
            chosen[pick.id] = list_cycle(chosen[pick.id], pick.change, people);
        }
    }
    return false;
}
