/* Hints and winning chances in lines. */
#include "present/text/hints.h"
#include "terminal/plain/describe.h"
#include "terminal/plain/game.h"
#include "terminal/plain/words.h"

/* A move keeps the number that it has among the choices. */
static Text number_of(const Table *table, Move move) {
    MoveList legal = table_moves(table);
    return text_number((size_t)(moves_find(&legal, move.from) - legal.moves) + 1);
}

void plain_hint(const PlainGame *game) {
    const Console *console = game->console;
    const char *refusal = status_refuse_hint(&game->status);
    if (refusal != NULL) {
        console_tell(console, refusal);
        return;
    }
    Language language = console_language(console);
    const Table *table = game->status.table;
    Hint hint = status_hint(&game->status);
    Text advice = SAY(language, "Hint: play {number}.", "number",
                      number_of(table, hint.ranked.moves[0].move).text);
    text_append(&advice, " ", hints_reason(language, hint.reason).text);
    console_say(console, advice.text);
    console_say(console, hints_heading(language, &hint));
    for (int i = 0; i < hint.ranked.count; i++) {
        const RatedMove *rated = &hint.ranked.moves[i];
        Text line =
            SAY(language, "{chance} with {number}: {move}", "chance",
                hints_fine_percent(language, rated->chances.of[hint.colour]).text, "number",
                number_of(table, rated->move).text, "move",
                describe_choice(language, table->record.seats, &table->position, rated->move).text);
        console_say(console, line.text);
    }
}

void plain_announce_chances(const PlainGame *game) {
    const Table *table = game->status.table;
    Chances chances;
    bool exact = false;
    if (!game->console->player->settings.chances || game->status.hints_off ||
        !advice_chances(oracle_at_hand(), network_built_in(), &table->record.rules,
                        &table->position, &chances, &exact)) {
        return;
    }
    Language language = console_language(game->console);
    Text list = {0};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(table->position.seats, colour)) {
            Text player = describe_player(language, table->record.seats, colour);
            text_append(
                &list, "; ",
                text_format("%s: %s", player.text, hints_percent(chances.of[colour]).text).text);
        }
    }
    const char *pattern =
        exact ? N_("Exact winning chances. {list}.") : N_("Winning chances. {list}.");
    console_say(game->console, SAY(language, pattern, "list", list.text).text);
}

void plain_switch_chances(const PlainGame *game, const char *argument) {
    const Console *console = game->console;
    Typed word = typed_word(argument);
    if (word != TYPED_NOTHING && word != TYPED_YES && word != TYPED_NO) {
        plain_reject(game, argument);
        return;
    }
    if (game->status.hints_off) {
        console_tell(console, status_refuse_hint(&game->status));
        return;
    }
    bool *told = &console->player->settings.chances;
    *told = word == TYPED_NOTHING ? !*told : word == TYPED_YES;
    console_remember(console);
    console_tell(console, *told ? N_("Winning chances are now told at each turn.")
                                : N_("Winning chances are no longer told."));
    plain_announce_chances(game);
}
