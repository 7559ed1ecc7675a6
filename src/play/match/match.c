#include "play/match/match.h"

#include "ai/bots/bots.h"
#include "play/game/redo.h"

#include <assert.h>

static void store(Match *match) {
    const MatchStorage *storage = match->options.storage;
    match->unsaved = storage != NULL &&
                     !storage->write(match->save, &match->game.table.record, &match->save_problem);
}

static bool out_of_memory(Problem *problem) {
    return problem_set(problem, N_("there is not enough memory"));
}

static bool get_bots_ready(const Match *match, Problem *problem) {
    const Table *table = &match->game.table;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &table->record.seats[colour];
        Bot bot = 0;
        if (seat->kind != SEAT_BOT) {
            continue;
        }
        if (!bot_find(seat->name, &bot, problem) ||
            (table_pending(table) != PENDING_NOTHING &&
             !bot_get_ready(match->options.oracle, bot, &table->record.rules, &table->position,
                            problem))) {
            return false;
        }
    }
    return true;
}

static DiceSource dice_of(const MatchOptions *options, DiceKind usual) {
    return (DiceSource){
        .kind = options->dice != DICE_USUAL ? options->dice : usual,
        .secret = options->seeded ? secret_from_seed(options->seed) : secret_random(),
        .given = options->given,
        .given_count = options->given_count,
    };
}

/* A finished game is left as it is. False when memory runs out. */
static bool attach_dice(Game *game) {
    Record *record = &game->table.record;
    bool finished = table_pending(&game->table) == PENDING_NOTHING && record->roll_count > 0;
    return finished || dice_source_attach(&game->dice, record);
}

static bool prepare(Match *match, bool rolls_for_first, Problem *problem) {
    Game *game = &match->game;
    if (!get_bots_ready(match, problem)) {
        return false;
    }
    if (!attach_dice(game) || (rolls_for_first && !game_begin_opening(game))) {
        return out_of_memory(problem);
    }
    /* Without a secret there is no commitment for the seed to reach the bots through. */
    if (match->options.seeded && game->dice.kind != DICE_SECRET) {
        game->bot_seed = match->options.seed;
    }
    return true;
}

static bool create_save(Match *match, Problem *problem) {
    const MatchStorage *storage = match->options.storage;
    if (storage != NULL) {
        match->save = storage->create(match->options.record_path, problem);
    }
    return storage == NULL || match->save != NULL;
}

static bool start_with_score(Match *match, const Setup *setup, const MatchOptions *options,
                             const Score *score, Problem *problem) {
    if (!setup_check(setup, problem)) {
        return false;
    }
    *match = (Match){.options = *options};
    DiceSource dice = dice_of(options, setup->real_die ? DICE_REAL : DICE_SECRET);
    bool started = game_start(&match->game, setup, score, dice) || out_of_memory(problem);
    if (!started || !prepare(match, setup_rolls_for_first(setup), problem) ||
        !create_save(match, problem)) {
        match_close(match);
        return false;
    }
    store(match);
    return true;
}

bool match_start(Match *match, const Setup *setup, const MatchOptions *options, Problem *problem) {
    return start_with_score(match, setup, options, &(Score){0}, problem);
}

bool match_open(Match *match, Record *record, void *save, const MatchOptions *options,
                Problem *problem) {
    *match = (Match){.options = *options, .save = save};
    bool rolls_for_first = record_header(record, OPENING_HEADER) != NULL;
    DiceSource dice = dice_of(options, dice_source_kind_in(record));
    bool opened = game_open(&match->game, record, dice) || out_of_memory(problem);
    if (!opened || !prepare(match, rolls_for_first, problem)) {
        match_close(match);
        return false;
    }
    redo_hold_move(&match->game);
    if (rolls_for_first) {
        store(match);
    }
    return true;
}

void match_recall_opening(Match *match, const char *dice) {
    Game *game = &match->game;
    bool goes_on = game->opening.next != COLOUR_NONE;
    if (game->opening.roll_count > 0) {
        return;
    }
    game->opening = opening_begin(game->table.record.start.seats);
    for (; *dice >= '1' && *dice <= '6' && game->opening.next != COLOUR_NONE; dice++) {
        if (goes_on) {
            game_roll(game, *dice - '0');
        } else {
            opening_roll(&game->opening, *dice - '0');
        }
    }
    if (!goes_on) {
        game->opening.next = COLOUR_NONE;
    }
}

bool match_rematch(Match *match, Problem *problem) {
    const Game *game = &match->game;
    Setup setup = setup_from_record(&game->table.record);
    Score score = score_of(&game->table);
    MatchOptions options = match->options;
    options.dice = game->dice.kind == DICE_REAL ? DICE_REAL : DICE_SECRET;
    options.record_path = NULL;
    options.seed++;
    Match next;
    if (!start_with_score(&next, &setup, &options, &score, problem)) {
        return false;
    }
    match_close(match);
    *match = next;
    return true;
}

void match_close(Match *match) {
    /* The disk may have room again. */
    if (match->unsaved) {
        store(match);
    }
    if (match->save != NULL) {
        match->options.storage->close(match->save);
    }
    game_free(&match->game);
    *match = (Match){0};
}

Wait match_wait(const Match *match) {
    return game_wait(&match->game);
}

void match_roll(Match *match, int real_die) {
    if (game_roll(&match->game, real_die)) {
        redo_forget(&match->game);
        store(match);
    }
}

Refusal match_move(Match *match, Step from) {
    assert(match_wait(match) == WAIT_MOVE);
    Refusal refusal = table_move(&match->game.table, from);
    if (refusal == REFUSAL_NONE) {
        redo_follow_move(&match->game);
        store(match);
    }
    return refusal;
}

void match_advance(Match *match, size_t steps) {
    size_t done = 0;
    while (done < steps && game_advance(&match->game, match->options.oracle)) {
        done++;
    }
    if (done > 0) {
        redo_forget(&match->game);
        store(match);
    }
}

bool match_plan_undo(const Match *match, UndoKind kind, UndoPlan *plan) {
    return game_plan_undo(&match->game, table_people(&match->game.table), kind, plan);
}

bool match_can_undo(const Match *match) {
    return game_can_undo(&match->game, table_people(&match->game.table));
}

bool match_undo(Match *match, UndoKind kind) {
    UndoPlan plan;
    if (!match_plan_undo(match, kind, &plan) || !redo_keep_and_undo(&match->game, &plan)) {
        return false;
    }
    /* A game that was opened when it was over has had no need of its dice until now. */
    attach_dice(&match->game);
    store(match);
    return true;
}

bool match_redo(Match *match) {
    if (!redo_apply(&match->game)) {
        return false;
    }
    store(match);
    return true;
}

void match_end(Match *match) {
    if (game_end(&match->game)) {
        redo_forget(&match->game);
        store(match);
    }
}
