#include "cli/commands.h"
#include "cli/output/output.h"
#include "cli/parse/setup_flags.h"
#include "cli/parse/values.h"
#include "present/json/hints.h"
#include "terminal/plain/plain.h"

/* As advice_hint, but a die without a move has none ranked. */
static Hint work_out(const Setup *setup, int die) {
    const Position *position = &setup->position;
    if (moves_legal(&setup->rules, position, die).count == 0) {
        return (Hint){.colour = position->turn, .for_place = position_winners(position) != 0};
    }
    return advice_hint(oracle_at_hand(), network_built_in(), &setup->rules, position, die);
}

static int print_json(const Player *player, const Hint *hint) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    view_put_hint(&json, hint);
    writer_end_object(&json);
    return output_json(player, &json);
}

static int run(const Arguments *arguments, Player *player) {
    Setup nobody = setup_default();
    Setup setup;
    uint64_t die = 0;
    Mistake mistake = {0};
    if (!values_read_number(arguments, FLAG_DIE, 1, DIE_FACES, &die, &mistake) ||
        !setup_flags_read(arguments, &nobody, &setup, &mistake)) {
        return output_mistake(player, &mistake);
    }
    Hint hint = work_out(&setup, (int)die);
    if (arguments_has(arguments, FLAG_JSON)) {
        return print_json(player, &hint);
    }
    plain_show_hint(player, &setup.rules, &setup.position, (int)die, &hint);
    return STATUS_DONE;
}

const Command COMMAND_HINT = {
    .name = "hint",
    .summary = N_("Rank the moves in a position"),
    .details = N_("Draws the board, and ranks the moves of one roll by their chance to win, with "
                  "the reasons. Nothing is saved."),
    .examples = {{"covece hint --position \"red=0,5,12,41 green=0,0,0,36 turn=red\" --die 4",
                  N_("Which piece should red move with a four?")}},
    .flags =
        FLAG_BIT(FLAG_RULES) | FLAG_BIT(FLAG_POSITION) | FLAG_BIT(FLAG_DIE) | FLAG_BIT(FLAG_JSON),
    .needed_flags = FLAG_BIT(FLAG_POSITION) | FLAG_BIT(FLAG_DIE),
    .run = run,
};
