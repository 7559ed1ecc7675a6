#include "play/match/match.h"

#include "ai/bots/bots.h"
#include "core/table/score.h"
#include "core/table/undo.h"
#include "play/match/source.h"

#include <assert.h>
#include <string.h>

static void store(Match *match) {
    match->unsaved = !save_write(match->save, &match->table.record, &match->save_problem);
}

static int roll_for_table(void *context, Colour colour, size_t nth) {
    return source_roll(context, colour, nth);
}

static Move choose_for_table(void *context, const Table *table) {
    const Match *match = context;
    return bot_choose_with(oracle_at_hand(), network_built_in(), match->bots[table->position.turn],
                           &table->record.rules, &table->position, table->record.owed_die,
                           table_bot_seed(table) + match->bot_seed);
}

static TableHands hands_of(Match *match) {
    return (TableHands){match, roll_for_table, choose_for_table};
}

static bool find_bots(Match *match, Problem *problem) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &match->table.record.seats[colour];
        if (seat->kind != SEAT_BOT) {
            continue;
        }
        if (!bot_find(seat->name, &match->bots[colour], problem) ||
            (table_owed(&match->table) != OWED_NOTHING &&
             !bot_get_ready(oracle_at_hand(), match->bots[colour], &match->table.record.rules,
                            &match->table.position, problem))) {
            return false;
        }
    }
    return true;
}

static bool out_of_memory(Problem *problem) {
    return problem_set(problem, N_("there is not enough memory"));
}

static void keep_opening_roll(Match *match, Opening *opening, int die) {
    if (match->opening_roll_count < MAX_OPENING_ROLLS) {
        match->opening_rolls[match->opening_roll_count++] =
            (OpeningRoll){opening->next, (uint8_t)die, (uint8_t)opening->round};
    }
    opening_roll(opening, die);
}

static void take_opening_roll(Match *match, int die) {
    Opening *opening = &match->opening;
    keep_opening_roll(match, opening, die);
    if (opening->first != COLOUR_NONE) {
        table_set_first(&match->table, opening->first);
        record_set_header(&match->table.record, OPENING_HEADER, NULL);
    }
}

/* False when memory runs out. */
static bool begin_opening(Match *match) {
    Record *record = &match->table.record;
    bool begun = record->roll_count > 0 || table_owed(&match->table) != OWED_ROLL;
    if (begun || match->options.dice == DICE_GIVEN) {
        return record_set_header(record, OPENING_HEADER, NULL);
    }
    match->opening = opening_begin(record->start.seats);
    if (match->options.dice == DICE_TYPED) {
        return record_set_header(record, OPENING_HEADER, "owed");
    }
    for (size_t nth = 1; match->opening.next != COLOUR_NONE; nth++) {
        take_opening_roll(match, source_roll(match, DICE_OPENING, nth));
    }
    return true;
}

static bool prepare(Match *match, bool rolls_for_first, Problem *problem) {
    if (!find_bots(match, problem)) {
        return false;
    }
    if (!source_prepare(match) || (rolls_for_first && !begin_opening(match))) {
        return out_of_memory(problem);
    }
    /* Without a secret there is no commitment for the seed to reach the bots through. */
    if (match->options.seeded && match->options.dice != DICE_SECRET) {
        match->bot_seed = match->options.seed;
    }
    return true;
}

static Match empty_match(const MatchOptions *options) {
    return (Match){.options = *options, .opening = {.next = COLOUR_NONE, .first = COLOUR_NONE}};
}

static bool start_with_score(Match *match, const Setup *setup, const MatchOptions *options,
                             const Score *score, Problem *problem) {
    if (!setup_check(setup, problem)) {
        return false;
    }
    *match = empty_match(options);
    bool rolls_for_first = !setup->has_position && setup->first == COLOUR_NONE;
    if (!table_start(&match->table, setup) || !score_carry(&match->table, score)) {
        out_of_memory(problem);
    } else if (prepare(match, rolls_for_first, problem)) {
        match->save = save_create(options->record_path, problem);
    }
    if (match->save == NULL) {
        match_close(match);
        return false;
    }
    store(match);
    return true;
}

bool match_start(Match *match, const Setup *setup, const MatchOptions *options, Problem *problem) {
    return start_with_score(match, setup, options, &(Score){0}, problem);
}

bool match_resume(Match *match, const char *path, const MatchOptions *options, Problem *problem) {
    *match = empty_match(options);
    Record record = {0};
    Save *save = save_open(path, &record, problem);
    return save != NULL && match_adopt(match, &record, save, options, problem);
}

bool match_adopt(Match *match, Record *record, Save *save, const MatchOptions *options,
                 Problem *problem) {
    *match = empty_match(options);
    match->save = save;
    bool opened = table_open(&match->table, record) || out_of_memory(problem);
    bool rolls_for_first = record_header(&match->table.record, OPENING_HEADER) != NULL;
    if (!opened || !prepare(match, rolls_for_first, problem)) {
        match_close(match);
        return false;
    }
    if (rolls_for_first) {
        store(match);
    }
    return true;
}

void match_recall_opening(Match *match, const char *dice) {
    bool goes_on = match->opening.next != COLOUR_NONE;
    Opening opening = opening_begin(match->table.record.start.seats);
    if (match->opening_roll_count > 0) {
        return;
    }
    for (; *dice >= '1' && *dice <= '6' && opening.next != COLOUR_NONE; dice++) {
        if (goes_on) {
            take_opening_roll(match, *dice - '0');
            opening = match->opening;
        } else {
            keep_opening_roll(match, &opening, *dice - '0');
        }
    }
}

bool match_rematch(Match *match, Problem *problem) {
    Setup setup = setup_from_record(&match->table.record);
    Score score = score_of(&match->table);
    MatchOptions options = match->options;
    options.record_path = NULL;
    options.seed++;
    if (options.dice == DICE_GIVEN) {
        options.dice = DICE_SECRET;
    }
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
    save_close(match->save);
    table_free(&match->table);
    *match = (Match){0};
}

static Wait wait_for_roll(const Match *match) {
    const MatchOptions *options = &match->options;
    bool given_out = options->dice == DICE_GIVEN && match->given_used == options->given_count;
    if (given_out || match->table.record.roll_count >= RECORD_MAX_ROLLS) {
        return WAIT_NO_DICE;
    }
    if (options->dice == DICE_TYPED) {
        return WAIT_TYPED_DIE;
    }
    return table_bot_to_play(&match->table) ? WAIT_BOT : WAIT_ROLL;
}

Wait match_wait(const Match *match) {
    Owed owed = table_owed(&match->table);
    if (owed == OWED_NOTHING) {
        return WAIT_OVER;
    }
    if (match->opening.next != COLOUR_NONE) {
        return WAIT_OPENING_DIE;
    }
    if (owed == OWED_ROLL) {
        return wait_for_roll(match);
    }
    return table_bot_to_play(&match->table) ? WAIT_BOT : WAIT_MOVE;
}

void match_roll(Match *match) {
    assert(match_wait(match) == WAIT_ROLL);
    TableHands hands = hands_of(match);
    if (table_roll_from(&match->table, &hands)) {
        store(match);
    }
}

void match_type_die(Match *match, int die) {
    if (match_wait(match) == WAIT_OPENING_DIE) {
        take_opening_roll(match, die);
    } else if (!table_roll(&match->table, die)) {
        return;
    }
    store(match);
}

Refusal match_move(Match *match, Step from) {
    assert(match_wait(match) == WAIT_MOVE);
    Refusal refusal = table_move(&match->table, from);
    if (refusal == REFUSAL_NONE) {
        store(match);
    }
    return refusal;
}

void match_advance(Match *match, size_t steps) {
    TableHands hands = hands_of(match);
    size_t done = 0;
    while (done < steps && match_wait(match) == WAIT_BOT && table_advance(&match->table, &hands)) {
        done++;
    }
    if (done > 0) {
        store(match);
    }
}

static Undo undo_of(const Match *match, bool skip_forced) {
    return (Undo){table_people(&match->table), skip_forced, match->options.dice == DICE_TYPED};
}

bool match_can_undo(const Match *match) {
    return undo_is_possible(&match->table, undo_of(match, false));
}

bool match_undo(Match *match, bool skip_forced) {
    Table *table = &match->table;
    size_t rolls_before = table->record.roll_count + (table->record.owed_die != 0);
    if (!undo_apply(table, undo_of(match, skip_forced))) {
        return false;
    }
    /* A game that was resumed when it was over has had no need of its dice until now. */
    source_prepare(match);
    /* Given rolls that were taken back come again. */
    size_t taken_back = rolls_before - table->record.roll_count - (table->record.owed_die != 0);
    match->given_used -= taken_back < match->given_used ? taken_back : match->given_used;
    store(match);
    return true;
}

void match_end(Match *match) {
    if (table_end(&match->table)) {
        store(match);
    }
}

void match_score(const Match *match, unsigned wins[COLOUR_COUNT]) {
    Score score = score_of(&match->table);
    memcpy(wins, score.wins, sizeof score.wins);
}
