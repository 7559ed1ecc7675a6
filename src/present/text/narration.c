#include "present/text/narration.h"

#include "core/record/character.h"
#include "present/text/display.h"

#include <string.h>

const char *narrate_title(Language language) {
    return tr(language, "Čoveče, ne ljuti se!");
}

const char *narrate_colour(Language language, Colour colour) {
    static const char *const NAMES[COLOUR_COUNT] = {N_("red"),    N_("blue"),   N_("green"),
                                                    N_("yellow"), N_("purple"), N_("black")};
    return tr(language, NAMES[colour]);
}

const char *narrate_letter(Language language, Colour colour) {
    return language_row(language)->colour_letters[colour];
}

/* A bot's level as players know it, from its bare name. */
static const char *level_name(Language language, const char *bot) {
    static const char *const LEVELS[] = {N_("easy"),   N_("medium"), N_("hard"), N_("expert"),
                                         N_("random"), N_("greedy"), N_("exact")};
    for (size_t i = 0; i < sizeof LEVELS / sizeof LEVELS[0]; i++) {
        if (strcmp(bot, LEVELS[i]) == 0) {
            return tr(language, LEVELS[i]);
        }
    }
    return bot;
}

const char *narrate_level_manner(Language language, const char *bot) {
    static const char *const MANNERS[][2] = {
        {"easy", N_("Plays like a young child.")},
        {"medium", N_("Plays sensibly, with a slip now and then.")},
        {"hard", N_("Weighs every move, and seldom errs.")},
        {"expert", N_("Thinks several rolls ahead.")},
    };
    for (size_t i = 0; i < sizeof MANNERS / sizeof MANNERS[0]; i++) {
        if (strcmp(bot, MANNERS[i][0]) == 0) {
            return tr(language, MANNERS[i][1]);
        }
    }
    return "";
}

Text narrate_seat(Language language, const Seat *seat) {
    if (seat->kind == SEAT_BOT) {
        return SAY(language, "Bot ({level})", "level", level_name(language, seat->name));
    }
    return display_clean(seat->name);
}

Text narrate_name(Language language, const Seat seats[COLOUR_COUNT], Colour colour) {
    const char *character = character_of_seat(&seats[colour], colour);
    return character != NULL ? text_of(tr(language, character))
                             : narrate_seat(language, &seats[colour]);
}

static Text bot_with(Language language, const Seat *seat, Colour colour, const char *remark) {
    const char *character = character_of_seat(seat, colour);
    return character != NULL ? text_format("%s (%s)", tr(language, character), remark)
                             : SAY(language, "Bot ({level})", "level", remark);
}

Text narrate_player(Language language, const Seat seats[COLOUR_COUNT], Colour colour) {
    const Seat *seat = &seats[colour];
    return seat->kind == SEAT_BOT
               ? bot_with(language, seat, colour, level_name(language, seat->name))
               : narrate_seat(language, seat);
}

Text narrate_seat_in(Language language, const Seat *seat, Colour colour) {
    const char *word = narrate_colour(language, colour);
    if (seat->kind == SEAT_PERSON) {
        return text_format("%s (%s)", narrate_seat(language, seat).text, word);
    }
    Text level = text_format("%s, %s", level_name(language, seat->name), word);
    return bot_with(language, seat, colour, level.text);
}

Text narrate_seat_among(Language language, const Seat seats[COLOUR_COUNT], Colour colour) {
    const Seat *seat = &seats[colour];
    Text name = narrate_name(language, seats, colour);
    int namesakes = 0;
    for (Colour other = 0; other < COLOUR_COUNT; other++) {
        namesakes += other != colour && seats[other].kind != SEAT_EMPTY &&
                     strcmp(narrate_name(language, seats, other).text, name.text) == 0;
    }
    return namesakes == 0 ? name : narrate_seat_in(language, seat, colour);
}

Text narrate_move(Language language, const Position *position, Move move) {
    /* Whole phrases, because the colour is declined in Serbian. */
    static const char *const CAPTURES[COLOUR_COUNT] = {
        N_("captures a red piece"),    N_("captures a blue piece"),   N_("captures a green piece"),
        N_("captures a yellow piece"), N_("captures a purple piece"), N_("captures a black piece"),
    };
    if (move_is_pass(move)) {
        return text_of(tr(language, "has no move"));
    }
    if (move.captures) {
        const char *capture = tr(language, CAPTURES[moves_victim(position, move)]);
        return move_enters(move) ? SAY(language, "enters and {captures}", "captures", capture)
                                 : text_of(capture);
    }
    if (move_enters(move)) {
        return text_of(tr(language, "leaves the base"));
    }
    if (move_comes_home(position->board, move)) {
        return text_of(tr(language, "goes into home"));
    }
    if (step_in_home(position->board, move.from)) {
        return text_of(tr(language, "moves deeper into home"));
    }
    return tr_count(language, "moves {count} square", "moves {count} squares",
                    (size_t)(move.to - move.from));
}

Text narrate_event(Language language, const char *name, const Event *event) {
    if (event->after.done_count > event->before.done_count) {
        return SAY(language, "{name} brings the last piece home!", "name", name);
    }
    if (facts_needed_six(event)) {
        return SAY(language, "{name} needs a six.", "name", name);
    }
    return text_format("%s %s.", name, narrate_move(language, &event->before, event->move).text);
}

const char *narrate_refusal(Language language, Refusal refusal) {
    static const char *const REASONS[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = N_("This piece can move."),
        [REFUSAL_NO_PIECE] = N_("You have no piece there."),
        [REFUSAL_NEEDS_SIX] = N_("You need a six to leave the base."),
        [REFUSAL_START_TAKEN] = N_("First move your own piece off START."),
        [REFUSAL_OWN_PIECE] = N_("Your own piece is already on that square."),
        [REFUSAL_PARTNER] = N_("Your partner's piece is on that square."),
        [REFUSAL_OVERSHOOT] = N_("The number is too big for this piece."),
        [REFUSAL_WALL] = N_("The wall: in home you cannot jump over your own piece."),
        [REFUSAL_SAFE_START] = N_("House rule: a piece on its own START is safe."),
        [REFUSAL_MUST_ENTER] = N_("House rule: a six must bring a piece out of the base."),
        [REFUSAL_MUST_CLEAR] = N_("House rule: the piece on START must move first."),
        [REFUSAL_MUST_CAPTURE] = N_("House rule: when you can capture, you must."),
    };
    return tr(language, REASONS[refusal]);
}

Text narrate_no_move(Language language, const Rules *rules, const Position *position, int die) {
    unsigned met = facts_refusals(rules, position, die);
    Text reasons = {""};
    /* Backwards, so that the pieces on the board come before those in the base. */
    for (Refusal refusal = REFUSAL_COUNT - 1; refusal > REFUSAL_NONE; refusal--) {
        if (met & 1U << refusal) {
            const char *reason = refusal == REFUSAL_OVERSHOOT
                                     ? tr(language, "Home needs an exact count.")
                                     : narrate_refusal(language, refusal);
            text_append(&reasons, " ", reason);
        }
    }
    return reasons;
}

Text narrate_roll_prompt(Language language, const Table *table) {
    const Record *record = &table->record;
    const Position *position = &table->position;
    if (position_tries(&record->rules, position, position->turn) > 1) {
        return tr_count(language, "You need a six. {count} try left.",
                        "You need a six. {count} tries left.",
                        (size_t)position_tries_left(&record->rules, position));
    }
    if (facts_bonus_roll(table)) {
        return text_of(tr(language, "That was a six! Roll again."));
    }
    return text_of(tr(language, "Roll the die."));
}

Text narrate_result(Language language, const Table *table) {
    const Position *position = &table->position;
    Colour first = position_winner(position);
    if (first != COLOUR_NONE) {
        Text winner = narrate_seat_among(language, table->record.seats, first);
        if (position->teams) {
            Text partner = narrate_seat_among(language, table->record.seats,
                                              position_partner(position, first));
            return SAY(language, "{name} and {partner} win!", "name", winner.text, "partner",
                       partner.text);
        }
        return SAY(language, "{name} wins!", "name", winner.text);
    }
    int places[COLOUR_COUNT];
    position_places(position, places);
    Text leaders = {""};
    bool anyone_behind = false;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        anyone_behind = anyone_behind || places[colour] > 1;
        if (places[colour] == 1) {
            text_append(&leaders, ", ",
                        narrate_seat_among(language, table->record.seats, colour).text);
        }
    }
    if (!anyone_behind) {
        return text_of(tr(language, "Ended early, with everyone level."));
    }
    return SAY(language, "Ended early. In the lead: {names}", "names", leaders.text);
}

Text narrate_wait_for_six(Language language, size_t rolls) {
    enum {
        RAREST_WORTH_TELLING = 1000000000,
        ROUND_FROM = 3
    };
    double one_in = 1;
    for (size_t roll = 0; roll < rolls && one_in < RAREST_WORTH_TELLING; roll++) {
        one_in *= (double)DIE_FACES / (DIE_FACES - 1);
    }
    Text told = tr_count(language, "No six in {count} roll.", "No six in {count} rolls.", rolls);
    if (one_in >= RAREST_WORTH_TELLING) {
        text_append(&told, " ", tr(language, "A fair die almost never does that."));
    } else if (one_in < ROUND_FROM) {
        text_append(&told, " ", tr(language, "A fair die often does that."));
    } else {
        Text odds = text_number((size_t)(one_in + 0.5));
        text_append(
            &told, " ",
            SAY(language, "A fair die does that 1 time in {odds}.", "odds", odds.text).text);
    }
    return told;
}

const char *narrate_tip(Language language, const Rules *rules, const Position *position, int die,
                        unsigned *seen) {
    static const char *const TIPS[TIP_COUNT] = {
        [TIP_THREE_TRIES] = N_("With no piece in play, you have three tries to roll a six."),
        [TIP_START_NOT_SAFE] = N_("START is not safe: a piece can be captured there too."),
        [TIP_WALL] = N_("Pieces in home are a wall: nothing jumps over them. Move them deep!"),
        [TIP_FREE_CAPTURE] = N_("You may capture, but you do not have to."),
    };
    for (Tip tip = 0; tip < TIP_COUNT; tip++) {
        if ((*seen & 1U << tip) == 0 && facts_tip_applies(tip, rules, position, die)) {
            *seen |= 1U << tip;
            return tr(language, TIPS[tip]);
        }
    }
    return NULL;
}
