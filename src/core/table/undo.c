#include "core/table/undo.h"

#include <string.h>

const char *undo_kind_word(UndoKind kind) {
    static const char *const WORDS[UNDO_KIND_COUNT] = {
        [UNDO_MOVE] = "move", [UNDO_CHOICE] = "choice", [UNDO_NUMBER] = "number"};
    return WORDS[kind];
}

UndoKind undo_kind_from_word(const char *word) {
    UndoKind kind = 0;
    while (kind < UNDO_KIND_COUNT && strcmp(word, undo_kind_word(kind)) != 0) {
        kind++;
    }
    return kind;
}

static bool was_choice(const Table *table, size_t index) {
    const Record *record = &table->record;
    return moves_legal(&record->rules, &table->history[index], record->rolls[index].die).count > 1;
}

/* Whether a seat has played in two turns from roll `index` on. */
static bool passes_a_round(const Record *record, size_t index) {
    ColourSet finished_turn = 0;
    for (size_t i = index + 1; i < record->roll_count; i++) {
        if (record->rolls[i].colour != record->rolls[i - 1].colour) {
            finished_turn |= colour_bit(record->rolls[i - 1].colour);
        }
        if (colour_in(finished_turn, record->rolls[i].colour)) {
            return true;
        }
    }
    return false;
}

static UndoPlan plan_for_move(const Table *table, size_t index) {
    const Record *record = &table->record;
    UndoPlan plan = {
        .kind = was_choice(table, index) ? UNDO_CHOICE : UNDO_MOVE,
        .roll = index + 1,
        .colour = record->rolls[index].colour,
        .die = record->rolls[index].die,
        .later_rolls = table_rolls_thrown(table) - index - 1,
        .far = passes_a_round(record, index),
    };
    for (size_t i = index + 1; i < record->roll_count; i++) {
        if (was_choice(table, i)) {
            plan.choosers |= colour_bit(record->rolls[i].colour) & table_people(table);
        }
    }
    return plan;
}

static UndoPlan plan_for_number(const Table *table, Undo undo) {
    const Record *record = &table->record;
    UndoPlan plan = {.kind = UNDO_NUMBER, .roll = table_rolls_thrown(table)};
    if (record->pending_die != 0) {
        plan.colour = table->position.turn;
        plan.die = record->pending_die;
    } else if (record->roll_count > 0) {
        plan.colour = record->rolls[record->roll_count - 1].colour;
        plan.die = record->rolls[record->roll_count - 1].die;
    } else {
        plan.colour = undo.opening_rolls[undo.opening_roll_count - 1].colour;
        plan.die = undo.opening_rolls[undo.opening_roll_count - 1].die;
    }
    return plan;
}

static UndoPlan plan_for_real_die(const Table *table, Undo undo) {
    size_t index = 0;
    bool move_is_last = table_last_move(table, table_people(table), false, &index) &&
                        index + 1 == table_rolls_thrown(table);
    return move_is_last && undo.kind != UNDO_NUMBER ? plan_for_move(table, index)
                                                    : plan_for_number(table, undo);
}

bool undo_is_possible(const Table *table, Undo undo) {
    if (undo.real_die) {
        return table_rolls_thrown(table) > 0 || undo.opening_roll_count > 0;
    }
    size_t index = 0;
    return undo.kind != UNDO_NUMBER && table_last_move(table, undo.movers, false, &index);
}

bool undo_plan(const Table *table, Undo undo, UndoPlan *plan) {
    if (!undo_is_possible(table, undo)) {
        return false;
    }
    if (undo.real_die) {
        *plan = plan_for_real_die(table, undo);
        return true;
    }
    size_t index = 0;
    if (undo.kind != UNDO_CHOICE || !table_last_move(table, undo.movers, true, &index)) {
        table_last_move(table, undo.movers, false, &index);
    }
    *plan = plan_for_move(table, index);
    return true;
}

bool undo_apply(Table *table, const UndoPlan *plan) {
    if (plan->roll == 0) {
        return table_undo_opening(table);
    }
    return plan->kind == UNDO_NUMBER ? table_undo_roll(table)
                                     : table_undo_move(table, plan->roll - 1);
}
