#include "core/table/undo.h"

bool undo_is_possible(const Table *table, Undo undo) {
    if (undo.real_die) {
        return table->record.roll_count > 0 || table->record.pending_die != 0;
    }
    size_t index = 0;
    return table_last_move(table, undo.movers, undo.choices_only, &index);
}

bool undo_apply(Table *table, Undo undo) {
    size_t index = 0;
    bool found = table_last_move(table, undo.movers, undo.choices_only && !undo.real_die, &index);
    bool move_is_last =
        found && index + 1 == table->record.roll_count && !table->record.pending_die;
    if (undo.real_die && !move_is_last) {
        return table_undo_roll(table);
    }
    return found && table_undo_move(table, index);
}
