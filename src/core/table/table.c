#include "core/table/table.h"

#include "base/checksum.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void count_die(SeatCounts *counts, int die) {
    counts->rolls++;
    counts->faces[die]++;
    counts->since_six = die == DIE_SIX ? 0 : counts->since_six + 1;
    if (counts->since_six > counts->longest_without_six) {
        counts->longest_without_six = counts->since_six;
    }
}

static void count_capture(SeatCounts counts[COLOUR_COUNT], const Position *before, Move move) {
    if (move.captures) {
        counts[before->turn].captures++;
        counts[moves_victim(before, move)].captured++;
    }
}

void table_counts_at(const Table *table, size_t rolls, SeatCounts counts[COLOUR_COUNT]) {
    memset(counts, 0, COLOUR_COUNT * sizeof *counts);
    for (size_t i = 0; i < rolls; i++) {
        const Roll *roll = &table->record.rolls[i];
        count_die(&counts[roll->colour], roll->die);
        count_capture(counts, &table->history[i], roll->move);
    }
}

static void recount(Table *table) {
    table_counts_at(table, table->record.roll_count, table->counts);
    if (table->record.pending_die != 0) {
        count_die(&table->counts[table->position.turn], table->record.pending_die);
    }
}

static bool grow_history(Table *table) {
    size_t capacity = table->record.roll_capacity;
    if (table->history_capacity >= capacity) {
        return true;
    }
    Position *history = realloc(table->history, capacity * sizeof *history);
    if (history == NULL) {
        return false;
    }
    table->history = history;
    table->history_capacity = capacity;
    return true;
}

/* Makes room for a roll when it is thrown, so that playing its move cannot fail. */
static bool reserve_roll(Table *table) {
    if (!record_add_roll(&table->record, (Roll){0})) {
        return false;
    }
    table->record.roll_count--;
    return grow_history(table);
}

static void play_pending(Table *table, Move move) {
    Record *record = &table->record;
    Roll roll = {table->position.turn, record->pending_die, move};
    count_capture(table->counts, &table->position, move);
    table->history[record->roll_count] = table->position;
    record->rolls[record->roll_count++] = roll;
    record->pending_die = 0;
    table->taken_back = false;
    table->position = moves_apply(&record->rules, &table->position, roll.die, move);
}

static void pass_if_stuck(Table *table) {
    if (table_pending(table) == PENDING_MOVE && table_moves(table).count == 0) {
        play_pending(table, (Move){0});
    }
}

bool table_start(Table *table, const Setup *setup) {
    Record record = {.rules = setup->rules, .start = setup_position(setup)};
    memcpy(record.seats, setup->seats, sizeof record.seats);
    return table_open(table, &record);
}

bool table_open(Table *table, Record *record) {
    *table = (Table){
        .record = *record,
        .position = record->start,
        .ended_early = record_header(record, "ended") != NULL,
    };
    *record = (Record){0};
    if (!grow_history(table) || (table->record.pending_die != 0 && !reserve_roll(table))) {
        table_free(table);
        return false;
    }
    for (size_t i = 0; i < table->record.roll_count; i++) {
        const Roll *roll = &table->record.rolls[i];
        table->history[i] = table->position;
        table->position =
            moves_apply(&table->record.rules, &table->position, roll->die, roll->move);
    }
    recount(table);
    pass_if_stuck(table);
    return true;
}

void table_free(Table *table) {
    record_free(&table->record);
    free(table->history);
    *table = (Table){0};
}

void table_set_first(Table *table, Colour first) {
    assert(table->record.roll_count == 0 && table->record.pending_die == 0);
    assert(colour_in(table->position.seats, first));
    table->record.start.turn = first;
    table->position.turn = first;
}

Pending table_pending(const Table *table) {
    if (table->ended_early || position_is_over(&table->position)) {
        return PENDING_NOTHING;
    }
    return table->record.pending_die != 0 ? PENDING_MOVE : PENDING_ROLL;
}

bool table_bot_to_play(const Table *table) {
    return table_pending(table) != PENDING_NOTHING &&
           table->record.seats[table->position.turn].kind == SEAT_BOT;
}

ColourSet table_people(const Table *table) {
    ColourSet people = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (table->record.seats[colour].kind == SEAT_PERSON) {
            people |= colour_bit(colour);
        }
    }
    return people;
}

size_t table_rolls_thrown(const Table *table) {
    return table->record.roll_count + (table->record.pending_die != 0);
}

MoveList table_moves(const Table *table) {
    if (table_pending(table) != PENDING_MOVE) {
        return (MoveList){0};
    }
    return moves_legal(&table->record.rules, &table->position, table->record.pending_die);
}

bool table_roll(Table *table, int die) {
    assert(table_pending(table) == PENDING_ROLL && die_is_valid(die));
    if (!reserve_roll(table)) {
        return false;
    }
    table->record.pending_die = (uint8_t)die;
    count_die(&table->counts[table->position.turn], die);
    pass_if_stuck(table);
    return true;
}

bool table_roll_from(Table *table, const TurnCallbacks *callbacks) {
    Colour colour = table->position.turn;
    int die = callbacks->roll(callbacks->context, colour, table->counts[colour].rolls + 1);
    return die != 0 && table_roll(table, die);
}

Refusal table_move(Table *table, Step from) {
    assert(table_pending(table) == PENDING_MOVE);
    MoveList list = table_moves(table);
    const Move *move = moves_find(&list, from);
    if (move == NULL) {
        return moves_refusal(&table->record.rules, &table->position, table->record.pending_die,
                             from);
    }
    play_pending(table, *move);
    return REFUSAL_NONE;
}

bool table_advance(Table *table, const TurnCallbacks *callbacks) {
    bool stood_in = table_pending(table) != PENDING_NOTHING &&
                    colour_in(callbacks->stand_ins, table->position.turn);
    if (!stood_in && !table_bot_to_play(table)) {
        return false;
    }
    if (table_pending(table) == PENDING_ROLL) {
        return table_roll_from(table, callbacks);
    }
    Move move = callbacks->choose(callbacks->context, table);
    return !move_is_pass(move) && table_move(table, move.from) == REFUSAL_NONE;
}

uint64_t table_bot_seed(const Table *table) {
    /* The commitment is public, and differs from game to game. */
    const char *commitment = record_header(&table->record, "commit");
    uint64_t seed = checksum64(commitment, commitment != NULL ? strlen(commitment) : 0);
    return (seed ^ table->record.roll_count) * CHECKSUM64_PRIME;
}

bool table_last_move(const Table *table, ColourSet movers, bool choices_only, size_t *index) {
    for (size_t i = table->record.roll_count; i-- > 0;) {
        const Roll *roll = &table->record.rolls[i];
        if (!colour_in(movers, roll->colour)) {
            continue;
        }
        int options = moves_legal(&table->record.rules, &table->history[i], roll->die).count;
        if (options > (choices_only ? 1 : 0)) {
            *index = i;
            return true;
        }
    }
    return false;
}

static bool count_undo(Record *record) {
    enum {
        MAX_UNDOS = 999999999
    }; /* The most that can be read back. */
    unsigned long so_far = record_undos(record);
    char count[24];
    snprintf(count, sizeof count, "%lu", so_far < MAX_UNDOS ? so_far + 1 : so_far);
    return record_set_header(record, "undos", count) && record_set_header(record, "ended", NULL);
}

static bool rewind_to(Table *table, size_t index, uint8_t pending_die) {
    if (!count_undo(&table->record)) {
        return false;
    }
    table->position = table_position_at(table, index);
    table->record.roll_count = index;
    table->record.pending_die = pending_die;
    table->ended_early = false;
    table->taken_back = pending_die != 0;
    recount(table);
    return true;
}

bool table_undo_move(Table *table, size_t index) {
    assert(index < table->record.roll_count && !move_is_pass(table->record.rolls[index].move));
    return rewind_to(table, index, table->record.rolls[index].die);
}

bool table_undo_roll(Table *table) {
    size_t played = table->record.roll_count;
    if (table->record.pending_die != 0) {
        return rewind_to(table, played, 0);
    }
    return played > 0 && rewind_to(table, played - 1, 0);
}

bool table_undo_opening(Table *table) {
    assert(table_rolls_thrown(table) == 0);
    return rewind_to(table, 0, 0) && record_set_header(&table->record, OPENING_HEADER, "owed");
}

bool table_end(Table *table) {
    assert(table_pending(table) != PENDING_NOTHING);
    table->ended_early = record_set_header(&table->record, "ended", "agreed");
    return table->ended_early;
}

Position table_position_at(const Table *table, size_t index) {
    assert(index <= table->record.roll_count);
    return index < table->record.roll_count ? table->history[index] : table->position;
}

Event table_event(const Table *table, size_t index) {
    assert(index < table->record.roll_count);
    const Roll *roll = &table->record.rolls[index];
    Event event = {
        .colour = roll->colour,
        .mover = position_mover(&table->history[index]),
        .die = roll->die,
        .move = roll->move,
        .victim = moves_victim(&table->history[index], roll->move),
        .before = table->history[index],
        .after = table_position_at(table, index + 1),
    };
    event.tries_again = event.after.missed > 0;
    if (event.victim != COLOUR_NONE) {
        event.victim_step =
            square_to_step(event.before.board, event.victim,
                           step_to_square(event.before.board, event.mover, event.move.to));
    }
    return event;
}
