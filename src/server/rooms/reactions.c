#include "server/rooms/reactions.h"

#include "present/json/view.h"
#include "server/rooms/room_pushes.h"
#include "server/rooms/streams.h"

#include <stdlib.h>
#include <string.h>

void reactions_send_from_seat(LiveRoom *live, Colour seat, Reaction reaction) {
    if (reaction == REACTION_NUDGE) {
        room_pushes_nudge(live, seat);
    }
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    view_put_colour(&json, "colour", seat);
    writer_put_text(&json, "reaction", reaction_word(reaction));
    writer_end_object(&json);
    streams_send_event(live, "reaction", &json);
    if (!json.failed) {
        cluster_send_note(live, NOTE_REACTION, json.text);
    }
    writer_release(&json);
}

/* `detail` is that of a NOTE_SPECTATOR_REACTION. */
static void show_from_spectator(LiveRoom *live, const char *detail) {
    char *word = NULL;
    unsigned long id = strtoul(detail, &word, 10);
    if (live->room == NULL || id == NOBODY || id > live->room->people.count || *word != ' ') {
        return;
    }
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_count(&json, "person", id);
    writer_put_text(&json, "name", people_at(&live->room->people, (PersonId)id)->name);
    writer_put_text(&json, "reaction", word + 1);
    writer_end_object(&json);
    streams_send_event(live, "spectator_reaction", &json);
    writer_release(&json);
}

void reactions_send_from_spectator(LiveRoom *live, PersonId person, Reaction reaction) {
    Text detail = text_format("%u %s", person, reaction_word(reaction));
    show_from_spectator(live, detail.text);
    cluster_send_note(live, NOTE_SPECTATOR_REACTION, detail.text);
}

void reactions_relay(LiveRoom *live, const ClusterNote *note) {
    if (note->kind == NOTE_SPECTATOR_REACTION) {
        show_from_spectator(live, note->detail);
    } else {
        streams_send_event(live, "reaction",
                           &(JsonWriter){.text = note->detail, .size = strlen(note->detail)});
    }
}
