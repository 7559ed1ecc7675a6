#include "core/table/facts.h"

unsigned facts_refusals(const Rules *rules, const Position *position, int die) {
    unsigned met = 0;
    unsigned met_in_home = 0;
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[position->turn][piece];
        Refusal refusal = moves_refusal(rules, position, die, step);
        bool settled = step_in_home(step) && refusal != REFUSAL_WALL;
        *(settled ? &met_in_home : &met) |= 1U << refusal;
    }
    return met != 0 ? met : met_in_home;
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
           position_in_base(&event->before, event->colour) == event->before.pieces;
}
