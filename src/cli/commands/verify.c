#include "base/whole_file.h"
#include "cli/commands.h"
#include "cli/output/output.h"
#include "core/rules/notation.h"
#include "core/table/drought.h"
#include "present/json/proof.h"
#include "present/json/view.h"
#include "terminal/common/proof_words.h"
#include "terminal/plain/console.h"

#include <stdlib.h>

static void put_seat(JsonWriter *json, Colour colour, const SeatCounts *counts) {
    writer_begin_object(json, colour_word(colour));
    writer_put_count(json, "rolls", counts->rolls);
    writer_begin_array(json, "faces");
    for (int face = 1; face <= DIE_FACES; face++) {
        writer_put_count(json, NULL, counts->faces[face]);
    }
    writer_end_array(json);
    writer_put_count(json, "longest_without_six", counts->longest_without_six);
    writer_put_fraction(json, "longest_wait_chance",
                        drought_chance(counts->rolls, counts->longest_without_six));
    writer_end_object(json);
}

static void put_game(JsonWriter *json, const Table *table, const Proof *proof) {
    writer_put_count(json, "rolls", proof->rolls);
    writer_put_count(json, "undos", proof->undos);
    view_put_colour(json, "first", table->record.start.turn);
    view_put_colour(json, "rolled_first", proof->rolled_first);
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(table->position.seats, colour)) {
            put_seat(json, colour, &table->counts[colour]);
        }
    }
    writer_end_object(json);
}

/* `table` is NULL for a record that breaks off. */
static int report(const Arguments *arguments, Player *player, const Table *table,
                  const Proof *proof) {
    int status = proof->finding == FINDING_MATCH ? STATUS_DONE : STATUS_FAILED;
    if (!arguments_has(arguments, FLAG_JSON)) {
        Console console = console_open(player);
        if (table != NULL) {
            proof_page(player->language, table, proof, console_say_paragraph, &console);
        } else {
            console_say(&console, proof_verdict(player->language, proof).text);
        }
        return status;
    }
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    view_put_proof(&json, proof);
    if (table != NULL) {
        put_game(&json, table, proof);
    }
    writer_end_object(&json);
    return output_json(player, &json) == STATUS_DONE ? status : STATUS_FAILED;
}

static int run(const Arguments *arguments, Player *player) {
    Problem problem;
    size_t size = 0;
    char *bytes = whole_file_read(arguments->operand, &size, &problem);
    if (bytes == NULL) {
        return output_problem(player, arguments->operand, &problem);
    }
    Record record;
    bool whole = record_read_part(bytes, size, &record, &problem);
    free(bytes);
    Proof proof = proof_check(&record, NULL);
    if (!whole) {
        /* A changed die usually makes its move, or a later one, illegal. */
        record_free(&record);
        if (proof.finding == FINDING_WRONG_DIE) {
            report(arguments, player, NULL, &proof);
        }
        return output_problem(player, arguments->operand, &problem);
    }
    Table table;
    if (!table_open(&table, &record)) {
        return output_no_memory(player);
    }
    int status = report(arguments, player, &table, &proof);
    table_free(&table);
    return status;
}

const Command COMMAND_VERIFY = {
    .name = "verify",
    .summary = N_("Check that a game's dice were not changed"),
    .details = N_("Works out every roll again from the game's secret, and checks the secret "
                  "against its commitment. Also shows what each player rolled, and how unusual "
                  "the longest wait for a six was. The status is 0 only if everything matches."),
    .examples = {{"covece verify game.covece", N_("Check every roll of this game.")}},
    .flags = FLAG_BIT(FLAG_JSON),
    .operand = OPERAND_FILE,
    .needs_operand = true,
    .run = run,
};
