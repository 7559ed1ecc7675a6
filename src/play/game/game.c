#include "play/game/game.h"

#include "ai/bots/bots.h"

bool game_start(Game *game, const Setup *setup, const Score *earlier, DiceSource dice) {
    *game = (Game){.dice = dice, .opening = opening_begin(0)};
    return table_start(&game->table, setup) && score_carry(&game->table, earlier) &&
           (setup->hints || record_set_header(&game->table.record, HINTS_HEADER, "off"));
}

bool game_open(Game *game, Record *record, DiceSource dice) {
    *game = (Game){.dice = dice, .opening = opening_begin(0)};
    return table_open(&game->table, record);
}

void game_free(Game *game) {
    table_free(&game->table);
}

static void take_opening_roll(Game *game, int die) {
    opening_roll(&game->opening, die);
    if (game->opening.first != COLOUR_NONE) {
        table_set_first(&game->table, game->opening.first);
        record_set_header(&game->table.record, OPENING_HEADER, NULL);
    }
}

bool game_begin_opening(Game *game) {
    Record *record = &game->table.record;
    bool begun = record->roll_count > 0 || table_pending(&game->table) != PENDING_ROLL;
    if (begun || game->dice.kind == DICE_GIVEN) {
        return record_set_header(record, OPENING_HEADER, NULL);
    }
    game->opening = opening_begin(record->start.seats);
    if (game->dice.kind == DICE_REAL) {
        return record_set_header(record, OPENING_HEADER, "owed");
    }
    for (size_t nth = 1; game->opening.next != COLOUR_NONE; nth++) {
        take_opening_roll(game, dice_source_roll(&game->dice, record, DICE_OPENING, nth));
    }
    return true;
}

Colour game_turn(const Game *game) {
    return game->opening.next != COLOUR_NONE ? game->opening.next : game->table.position.turn;
}

bool game_bot_plays(const Game *game, Colour colour) {
    return game->table.record.seats[colour].kind == SEAT_BOT || colour_in(game->stand_ins, colour);
}

static Wait wait_for_roll(const Game *game) {
    const DiceSource *dice = &game->dice;
    bool given_out = dice->kind == DICE_GIVEN && dice->given_used == dice->given_count;
    if (given_out || game->table.record.roll_count >= RECORD_MAX_ROLLS) {
        return WAIT_NO_DICE;
    }
    if (dice->kind == DICE_REAL) {
        return WAIT_REAL_DIE;
    }
    return game_bot_plays(game, game_turn(game)) ? WAIT_BOT : WAIT_ROLL;
}

Wait game_wait(const Game *game) {
    Pending pending = table_pending(&game->table);
    if (pending == PENDING_NOTHING) {
        return WAIT_OVER;
    }
    if (game->opening.next != COLOUR_NONE) {
        return WAIT_OPENING_DIE;
    }
    if (pending == PENDING_ROLL) {
        return wait_for_roll(game);
    }
    return game_bot_plays(game, game_turn(game)) ? WAIT_BOT : WAIT_MOVE;
}

typedef struct {
    Game *game;
    const Oracle *oracle;
} TurnContext;

static int roll_for_table(void *context, Colour colour, size_t nth) {
    Game *game = ((TurnContext *)context)->game;
    return dice_source_roll(&game->dice, &game->table.record, colour, nth);
}

static Move choose_for_table(void *context, const Table *table) {
    const TurnContext *turn = context;
    const Seat *seat = &table->record.seats[table->position.turn];
    Bot bot = STAND_IN_BOT;
    Problem problem;
    if (seat->kind == SEAT_BOT && !bot_find(seat->name, &bot, &problem)) {
        return (Move){0};
    }
    return bot_choose_with(turn->oracle, network_built_in(), bot, &table->record.rules,
                           &table->position, table->record.pending_die,
                           table_bot_seed(table) + turn->game->bot_seed);
}

static TurnCallbacks callbacks_of(TurnContext *turn) {
    return (TurnCallbacks){turn, roll_for_table, choose_for_table, turn->game->stand_ins};
}

bool game_roll(Game *game, int real_die) {
    if (game->opening.next != COLOUR_NONE) {
        take_opening_roll(game, real_die);
        return true;
    }
    if (game->dice.kind == DICE_REAL) {
        return table_roll(&game->table, real_die);
    }
    TurnContext turn = {game, NULL};
    TurnCallbacks callbacks = callbacks_of(&turn);
    return table_roll_from(&game->table, &callbacks);
}

bool game_advance(Game *game, const Oracle *oracle) {
    TurnContext turn = {game, oracle};
    TurnCallbacks callbacks = callbacks_of(&turn);
    return game_wait(game) == WAIT_BOT && table_advance(&game->table, &callbacks);
}

static Undo undo_of(const Game *game, ColourSet movers, UndoKind kind) {
    return (Undo){kind, movers, game->dice.kind == DICE_REAL, game->opening.rolls,
                  game->opening.roll_count};
}

bool game_plan_undo(const Game *game, ColourSet movers, UndoKind kind, UndoPlan *plan) {
    return undo_plan(&game->table, undo_of(game, movers, kind), plan);
}

bool game_can_undo(const Game *game, ColourSet movers) {
    return undo_is_possible(&game->table, undo_of(game, movers, UNDO_MOVE));
}

static void undo_opening_roll(Game *game) {
    Opening before = game->opening;
    game->opening = opening_begin(game->table.record.start.seats);
    for (int i = 0; i + 1 < before.roll_count; i++) {
        opening_roll(&game->opening, before.rolls[i].die);
    }
}

bool game_undo(Game *game, const UndoPlan *plan) {
    if (!undo_apply(&game->table, plan)) {
        return false;
    }
    if (plan->roll == 0) {
        undo_opening_roll(game);
    }
    /* Given rolls that were taken back come again. */
    DiceSource *dice = &game->dice;
    dice->given_used -= plan->later_rolls < dice->given_used ? plan->later_rolls : dice->given_used;
    return true;
}

bool game_end(Game *game) {
    game->opening.next = COLOUR_NONE;
    return table_end(&game->table);
}

bool game_holds_forced_move(const Game *game, bool proposal_stands) {
    return game->table.taken_back || proposal_stands;
}
