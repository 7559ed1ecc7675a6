#include "play/game/record_notes.h"

#include "ai/bots/bots.h"
#include "play/game/dice_source.h"

static Seat find_unknown_bot(const Record *record) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &record->seats[colour];
        Bot bot = 0;
        Problem unused;
        if (seat->kind == SEAT_BOT && !bot_find(seat->name, &bot, &unused)) {
            return *seat;
        }
    }
    return (Seat){.kind = SEAT_EMPTY};
}

RecordNotes record_notes(const Record *record, const Witness *witness) {
    return (RecordNotes){
        .proof = proof_check(record, witness),
        .new_dice = dice_source_is_lost(record) && !record_is_finished(record),
        .unknown_bot = find_unknown_bot(record),
    };
}
