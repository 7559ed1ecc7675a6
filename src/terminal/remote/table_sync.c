#include "terminal/remote/table_sync.h"

#include "core/rules/notation.h"

#include <jansson.h>

/* Rolls `die`, unless it is the one that lies there already. */
static bool roll_die(Table *table, int die) {
    if (table_pending(table) == PENDING_ROLL) {
        return die_is_valid(die) && table_roll(table, die);
    }
    return table_pending(table) == PENDING_MOVE && table->record.pending_die == die;
}

static bool play_entry(Table *table, const json_t *entry) {
    Move move;
    Problem problem;
    if (!notation_read_move(snapshot_text(entry, "move"), &move, &problem) ||
        !roll_die(table, (int)snapshot_count(entry, "die", DIE_FACES))) {
        return false;
    }
    if (table_pending(table) != PENDING_MOVE) {
        return move_is_pass(move);
    }
    MoveList legal = table_moves(table);
    return !move_is_pass(move) && moves_find(&legal, move.from) != NULL &&
           table_move(table, move.from) == REFUSAL_NONE;
}

/* Takes over what the log does not tell: who starts, a die whose move is pending, an early end. */
static bool match_snapshot(Table *table, const Snapshot *snapshot) {
    const Record *record = &table->record;
    if (record->roll_count != snapshot->rolls) {
        return false;
    }
    if (record->roll_count == 0 && record->pending_die == 0 &&
        colour_in(table->position.seats, snapshot->position.turn)) {
        table_set_first(table, snapshot->position.turn);
    }
    if (!position_equal(&table->position, &snapshot->position)) {
        return false;
    }
    if (snapshot->over) {
        return table_pending(table) == PENDING_NOTHING || table_end(table);
    }
    if (snapshot->die == 0) {
        return table_pending(table) == PENDING_ROLL;
    }
    return roll_die(table, snapshot->die) && table_pending(table) == PENDING_MOVE;
}

bool table_sync_follow(Table *table, const Snapshot *snapshot, const json_t *log) {
    for (size_t i = 0; i < json_array_size(log); i++) {
        const json_t *entry = json_array_get(log, i);
        size_t number = (size_t)snapshot_count(entry, "roll", RECORD_MAX_ROLLS);
        size_t next = table->record.roll_count + 1;
        if (number > next || (number == next && !play_entry(table, entry))) {
            return false;
        }
    }
    return match_snapshot(table, snapshot);
}

bool table_sync_open(Table *table, const Snapshot *snapshot, const char *bytes, size_t size) {
    Record record;
    Problem problem;
    if (!record_read(bytes, size, &record, &problem)) {
        return false;
    }
    if (record.roll_count > snapshot->rolls) {
        record.roll_count = snapshot->rolls;
    }
    record.pending_die = 0;
    if (!record_set_header(&record, "ended", NULL)) {
        record_free(&record);
        return false;
    }
    if (!table_open(table, &record)) {
        return false;
    }
    bool agrees = match_snapshot(table, snapshot);
    if (!agrees) {
        table_free(table);
    }
    return agrees;
}
