#include "terminal/plain/describe.h"

#include "core/rules/notation.h"
#include "core/table/neighbours.h"
#include "present/text/narration.h"
#include "present/text/rulebook.h"

Text describe_player(Language language, const Seat seats[COLOUR_COUNT], Colour colour) {
    Text name = narrate_player(language, seats, colour);
    const char *word = narrate_colour(language, colour);
    return seats[colour].kind == SEAT_BOT ? text_format("%s, %s", name.text, word)
                                          : text_format("%s (%s)", name.text, word);
}

Text describe_players(Language language, const Seat seats[COLOUR_COUNT]) {
    Text players = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (seats[colour].kind != SEAT_EMPTY) {
            text_append(&players, "; ", describe_player(language, seats, colour).text);
        }
    }
    return players;
}

Text describe_rules(Language language, const Rules *rules) {
    return SAY(language, "In force: {rules}.", "rules", rulebook_summary(language, rules).text);
}

Text describe_die(Language language, Colour colour, int die) {
    static const char *const ROLLS[COLOUR_COUNT] = {
        N_("Red rolls {die}."),    N_("Blue rolls {die}."),   N_("Green rolls {die}."),
        N_("Yellow rolls {die}."), N_("Purple rolls {die}."), N_("Black rolls {die}."),
    };
    return SAY(language, ROLLS[colour], "die", text_number((size_t)die).text);
}

Text describe_outcome(Language language, const Table *table, size_t index) {
    Event event = table_event(table, index);
    Text name = narrate_name(language, table->record.seats, event.colour);
    Text outcome = narrate_event(language, name.text, &event);
    if (!move_is_pass(event.move) && !move_enters(event.move)) {
        Text steps = SAY(language, "From step {from} to {to}.", "from",
                         text_number(event.move.from).text, "to", text_number(event.move.to).text);
        text_append(&outcome, " ", steps.text);
    }
    return outcome;
}

Text describe_roll(Language language, const Table *table, size_t index) {
    const Roll *roll = &table->record.rolls[index];
    Text line = describe_die(language, roll->colour, roll->die);
    text_append(&line, " ", describe_outcome(language, table, index).text);
    return line;
}

static Text place(Language language, Step step) {
    if (step == STEP_BASE) {
        return text_of(tr(language, "from the base"));
    }
    if (step == STEP_START) {
        return text_of(tr(language, "from START"));
    }
    return SAY(language, "from step {step}", "step", text_number(step).text);
}

static Text landing(Language language, const Position *position, Step step) {
    if (step == STEP_START) {
        return text_of(tr(language, "onto START"));
    }
    const char *english =
        step_in_home(position->board, step) ? N_("to step {step}, in home") : N_("to step {step}");
    return SAY(language, english, "step", text_number(step).text);
}

Text describe_choice(Language language, const Seat seats[COLOUR_COUNT], const Position *position,
                     Move move) {
    Text choice = place(language, move.from);
    text_append(&choice, " ", landing(language, position, move.to).text);
    if (move.captures) {
        text_append(&choice, ", ", narrate_move(language, position, move).text);
    }
    if (move.captures && seats != NULL) {
        Colour victim = moves_victim(position, move);
        text_append(&choice, ": ", narrate_name(language, seats, victim).text);
    }
    return text_format("%s (%s)", choice.text, notation_move(move).text);
}

Text describe_pieces(Language language, const Position *position, Colour colour) {
    Text track = {0};
    Text home = {0};
    for (int piece = 0; piece < position->pieces; piece++) {
        Step step = position->steps[colour][piece];
        if (step != STEP_BASE) {
            text_append(step_in_home(position->board, step) ? &home : &track, ", ",
                        text_number(step).text);
        }
    }
    Text pieces = {0};
    size_t waiting = (size_t)position_in_base(position, colour);
    if (waiting > 0) {
        pieces =
            tr_count(language, "{count} piece in the base", "{count} pieces in the base", waiting);
    }
    if (track.text[0] != '\0') {
        text_append(&pieces, "; ",
                    SAY(language, "on the track at {steps}", "steps", track.text).text);
    }
    if (home.text[0] != '\0') {
        text_append(&pieces, "; ", SAY(language, "in home at {steps}", "steps", home.text).text);
    }
    return pieces;
}

Text describe_neighbours(Language language, const Position *position, Colour colour, Step step) {
    Text near = {0};
    Neighbours neighbours = neighbours_of(position, colour, step);
    for (int i = 0; i < neighbours.count; i++) {
        Colour other = neighbours.pieces[i].colour;
        int offset = neighbours.pieces[i].offset;
        const char *english =
            offset < 0 ? N_("{colour} is {distance} behind") : N_("{colour} is {distance} ahead");
        Text distance = text_number((size_t)(offset < 0 ? -offset : offset));
        text_append(&near, ", ",
                    SAY(language, english, "colour", narrate_colour(language, other), "distance",
                        distance.text)
                        .text);
    }
    if (near.text[0] == '\0') {
        return near;
    }
    return SAY(language, "Near your piece on step {step}: {pieces}.", "step",
               text_number(step).text, "pieces", near.text);
}

Text describe_problem(Language language, const char *file, const Problem *problem) {
    return SAY(language, "That did not work: {problem}.", "problem",
               text_problem(language, file, problem).text);
}
