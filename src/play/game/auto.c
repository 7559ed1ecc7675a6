#include "play/game/auto.h"

enum {
    LONG_RUN = 8 /* Of one person's rolls. */
};

bool auto_has_step(const Game *game) {
    Wait wait = game_wait(game);
    return wait == WAIT_ROLL || (wait == WAIT_MOVE && table_moves(&game->table).count == 1 &&
                                 !game_holds_forced_move(game, false));
}

bool auto_take_step(Game *game) {
    if (game_wait(game) == WAIT_ROLL) {
        return game_roll(game, 0);
    }
    return table_move(&game->table, table_moves(&game->table).moves[0].from) == REFUSAL_NONE;
}

bool auto_is_worth_offering(const Table *table) {
    const Record *record = &table->record;
    if (table_pending(table) != PENDING_ROLL || table_bot_to_play(table)) {
        return false;
    }
    int run = 0;
    for (size_t i = record->roll_count; i-- > 0 && run < LONG_RUN;) {
        const Roll *roll = &record->rolls[i];
        if (roll->colour != table->position.turn) {
            continue;
        }
        if (moves_legal(&record->rules, &table->history[i], roll->die).count > 1) {
            return false;
        }
        run++;
    }
    return run == LONG_RUN;
}
