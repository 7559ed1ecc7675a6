/* What an undo would take back. It is asked for, so that no event has to carry it for each seat. */
#include "core/rules/notation.h"
#include "play/game/view.h"
#include "server/routes/routes.h"

#include <string.h>

/* Reads "red,green". */
static bool read_seats(char *list, ColourSet *seats) {
    for (char *word = strtok_r(list, ",", &list); word != NULL; word = strtok_r(NULL, ",", &list)) {
        Colour colour = 0;
        Problem problem;
        if (!notation_read_colour(word, &colour, &problem)) {
            return false;
        }
        *seats |= colour_bit(colour);
    }
    return *seats != 0;
}

void route_undo(LiveRoom *live, const Call *call) {
    char word[WORD_SIZE];
    char list[2 * sizeof "red,blue,green,yellow,purple,black"];
    UndoKind kind = request_parameter(call->request, "kind", word, sizeof word)
                        ? undo_kind_from_word(word)
                        : UNDO_MOVE;
    ColourSet seats = 0;
    if (kind == UNDO_KIND_COUNT || !request_parameter(call->request, "seats", list, sizeof list) ||
        !read_seats(list, &seats)) {
        call_refuse(call, STATUS_MALFORMED,
                    "\"seats\" must list colours, and \"kind\" be move, choice or number");
        return;
    }
    const Room *room = live->room;
    UndoPlan plan;
    if (!room_plan_undo(room, seats & table_people(&room->game.table), kind, &plan)) {
        call_refuse(call, STATUS_AGAINST_RULES, "there is nothing to take back");
        return;
    }
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_count(&json, "rev", room->rev);
    game_put_undo_plan(&json, &plan);
    writer_end_object(&json);
    call_answer(call, CODE_OK, &json);
    writer_release(&json);
}
