#include "server/push/message.h"

#include "play/room/pushes.h"

#include <string.h>

static Text proposal_words(Language language, const Room *room) {
    const Proposal *proposal = &room->proposal;
    return SAY(language,
               proposal->kind == PROPOSAL_END ? N_("{name} asks to end the game.")
                                              : N_("{name} asks to take a move back."),
               "name", room->setup.seats[proposal->by].name);
}

static Text body_of(Language language, const Room *room, Colour seat, PushKind kind) {
    const char *name = room->setup.seats[seat].name;
    switch (kind) {
    case PUSH_TURN:
        return SAY(language, "{name}, it is your turn.", "name", name);
    case PUSH_NUDGE:
        return SAY(language, "{name}, the others are waiting for you.", "name", name);
    case PUSH_REQUEST:
        return SAY(language, "{name} asks for a seat.", "name", room_latest_request(room)->name);
    case PUSH_PROPOSAL:
        return proposal_words(language, room);
    case PUSH_OVER:
        return text_of(tr(language, "The game is over. See how it ended."));
    default:
        return text_of(tr(language, "You are invited to a rematch."));
    }
}

/* The room's name, or else its other people, so that two games can be told apart. */
static Text title_of(Language language, const Room *room, Colour seat) {
    Text others = text_of("");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(room_held(room) & ~room_person(room, seat), colour)) {
            text_append(&others, ", ", room->setup.seats[colour].name);
        }
    }
    Text title = text_of(tr(language, "Čoveče, ne ljuti se!"));
    const char *detail = room->name[0] != '\0' ? room->name : others.text;
    if (detail[0] != '\0') {
        text_append(&title, " · ", detail);
    }
    return title;
}

bool push_write_message(Push *push, const Room *room, Colour seat, PushKind kind) {
    Language language = LANGUAGE_ENGLISH;
    language_from_code(push->to.language, &language);
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_text(&json, "room", room->id.text);
    writer_put_text(&json, "kind", push_kind_word(kind));
    writer_put_flag(&json, "days", room->setup.days);
    writer_put_text(&json, "lang", language_row(language)->tag);
    writer_put_text(&json, "title", title_of(language, room, seat).text);
    writer_put_text(&json, "body", body_of(language, room, seat, kind).text);
    writer_end_object(&json);
    bool fits = !json.failed && json.size < sizeof push->text;
    if (fits) {
        memcpy(push->text, json.text, json.size + 1);
    }
    writer_release(&json);
    return fits;
}
