#include "core/table/facts.h"

/* The nearest own piece in home ahead of `from`, which must have one. */
static Step wall_ahead(const Position *position, Step from) {
    Step step = (Step)(from + 1);
    while (!step_in_home(position->board, step) ||
           !position_has_piece(position, position_mover(position), step)) {
        step++;
    }
    return step;
}

Blocked facts_block(const Rules *rules, const Position *position, int die, Step from) {
    Blocked block = {.from = from, .refusal = moves_refusal(rules, position, die, from)};
    switch (block.refusal) {
    case REFUSAL_OVERSHOOT:
        block.at = position_last_step(position);
        break;
    case REFUSAL_WALL:
        block.at = wall_ahead(position, from);
        break;
    case REFUSAL_MUST_ENTER:
    case REFUSAL_MUST_CLEAR:
    case REFUSAL_MUST_CAPTURE:
        block.at = moves_legal(rules, position, die).moves[0].from;
        break;
    default:
        block.at = from == STEP_BASE ? STEP_START : (Step)(from + die);
    }
    return block;
}

BlockedList facts_blocks(const Rules *rules, const Position *position, int die) {
    BlockedList news = {0};
    BlockedList settled = {0};
    const Step *steps = position->steps[position_mover(position)];
    for (int piece = 0; piece < position->pieces; piece++) {
        Blocked block = facts_block(rules, position, die, steps[piece]);
        bool repeated = piece > 0 && steps[piece - 1] == block.from;
        if (!repeated && block.refusal != REFUSAL_NONE) {
            bool is_settled =
                step_in_home(position->board, block.from) && block.refusal != REFUSAL_WALL;
            BlockedList *list = is_settled ? &settled : &news;
            list->blocks[list->count++] = block;
        }
    }
    return news.count > 0 ? news : settled;
}

unsigned facts_refusals(const Rules *rules, const Position *position, int die) {
    BlockedList list = facts_blocks(rules, position, die);
    unsigned met = 0;
    for (int i = 0; i < list.count; i++) {
        met |= 1U << list.blocks[i].refusal;
    }
    return met;
}

bool facts_tip_applies(Tip tip, const Rules *rules, const Position *position, int die) {
    MoveList list = moves_legal(rules, position, die);
    int captures = 0;
    for (int i = 0; i < list.count; i++) {
        captures += list.moves[i].captures;
    }
    switch (tip) {
    case TIP_THREE_TRIES:
        /* Under tries=opening the tip would promise too much. */
        return rules->value[RULE_TRIES] != TRIES_OPENING && list.count == 0 &&
               position_tries_left(rules, position) == MAX_TRIES;
    case TIP_START_NOT_SAFE:
        return rules->value[RULE_START] == START_OPEN && moves_find(&list, STEP_BASE) != NULL;
    case TIP_WALL:
        return (facts_refusals(rules, position, die) & 1U << REFUSAL_WALL) != 0;
    default:
        return captures > 0 && captures < list.count;
    }
}

bool facts_bonus_roll(const Table *table) {
    const Record *record = &table->record;
    const Roll *last = record->roll_count > 0 ? &record->rolls[record->roll_count - 1] : NULL;
    return last != NULL && last->colour == table->position.turn && last->die == DIE_SIX;
}

bool facts_needed_six(const Event *event) {
    return move_is_pass(event->move) && event->die != DIE_SIX &&
           position_in_base(&event->before, event->mover) == event->before.pieces;
}
