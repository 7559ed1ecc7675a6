#include "present/text/narration.h"
#include "present/text/rulebook.h"
#include "terminal/screen/list.h"
#include "terminal/screen/setup.h"

/* A seat's row has its colour for an id. */
enum {
    ROW_DONE = COLOUR_COUNT
};

static void fill(Language language, const Setup *setup, List *list) {
    list->count = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup->seats[colour].kind != SEAT_EMPTY) {
            list_add_value(list, colour,
                           narrate_seat_in(language, &setup->seats[colour], colour).text,
                           rulebook_handicap(language, setup->handicaps.of[colour]));
        }
    }
    list_add(list, ROW_DONE, tr(language, "Done"))->apart = true;
}

void setup_handicaps(Screen *screen, Setup *setup) {
    List list = {0};
    for (;;) {
        fill(screen_language(screen), setup, &list);
        Pick pick = list_page(screen, &list, screen_tr(screen, N_("Help a small child")));
        if (pick.kind == PICK_BACK || (pick.kind == PICK_ROW && pick.id == ROW_DONE)) {
            return;
        }
        if (pick.kind == PICK_ROW) {
            uint8_t *handicap = &setup->handicaps.of[pick.id];
            *handicap = (uint8_t)list_cycle(*handicap, pick.change, HANDICAP_COUNT);
        }
    }
}
