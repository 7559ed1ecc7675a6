#include "play/game/view.h"

#include "core/record/character.h"
#include "core/record/name_key.h"
#include "core/rules/notation.h"
#include "play/game/auto.h"
#include "present/json/neighbours.h"
#include "present/json/view.h"

enum {
    RESET_LOG_ROLLS = 40
};

static bool is_salted(const SeatView *shown) {
    return shown->salt != NULL && shown->salt[0] != '\0';
}

static void put_holder(JsonWriter *json, const Seat *seat, const SeatView *shown) {
    if (shown->person != 0) {
        writer_put_count(json, "person", shown->person);
        writer_put_text(json, "name_key", name_key(seat->name).text);
    }
    if (shown->face != NULL && shown->face[0] != '\0') {
        writer_put_text(json, "face", shown->face);
    }
    if (shown->ready) {
        writer_put_flag(json, "ready", true);
    }
    if (shown->quit) {
        writer_put_flag(json, "quit", true);
    }
    if (shown->wants != 0) {
        view_put_colour(json, "wants", colour_first(shown->wants));
    }
}

static void put_seats(JsonWriter *json, const Game *game, const ViewExtras *extras) {
    Score score = score_of(&game->table);
    writer_begin_object(json, "seats");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &game->table.record.seats[colour];
        const SeatView *shown = &extras->seats[colour];
        if (seat->kind == SEAT_EMPTY) {
            continue;
        }
        writer_begin_object(json, colour_word(colour));
        writer_put_text(json, "kind", seat->kind == SEAT_BOT ? "bot" : "human");
        writer_put_text(json, "name", shown->is_free && extras->in_lobby ? NULL : seat->name);
        if (seat->kind == SEAT_BOT) {
            writer_put_text(json, "character", character_of_seat(seat, colour));
        }
        if (shown->is_free && !extras->in_lobby) {
            writer_put_flag(json, "open", true);
        }
        writer_put_flag(json, "host", shown->host);
        writer_put_flag(json, "salted", is_salted(shown));
        writer_put_flag(json, "stand_in", colour_in(game->stand_ins, colour));
        writer_put_count(json, "wins", score.wins[colour]);
        writer_put_flag(json, "auto", shown->automatic);
        put_holder(json, seat, shown);
        writer_end_object(json);
    }
    writer_end_object(json);
}

static void put_dice(JsonWriter *json, const Game *game, const ViewExtras *extras) {
    writer_put_text(json, "dice", dice_source_word(game->dice.kind == DICE_REAL));
    writer_put_text(json, "commit", record_header(&game->table.record, "commit"));
    writer_begin_array(json, "salts");
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (is_salted(&extras->seats[colour])) {
            writer_put_text(json, NULL, extras->seats[colour].salt);
        }
    }
    writer_end_array(json);
}

static void put_opening(JsonWriter *json, const Opening *opening) {
    writer_begin_array(json, "opening");
    for (int i = 0; i < opening->roll_count; i++) {
        writer_begin_object(json, NULL);
        view_put_colour(json, "colour", opening->rolls[i].colour);
        writer_put_count(json, "die", opening->rolls[i].die);
        writer_put_count(json, "round", opening->rolls[i].round);
        writer_end_object(json);
    }
    writer_end_array(json);
    view_put_colour(json, "opening_next", opening->next);
}

/* The people whom everyone else is waiting for. */
static ColourSet waiting_for(const Game *game, const ViewExtras *extras) {
    if (extras->in_lobby || game_wait(game) == WAIT_OVER) {
        return 0;
    }
    if (extras->asked != 0) {
        return extras->asked;
    }
    return game_bot_plays(game, game_turn(game)) ? 0 : colour_bit(game_turn(game));
}

void game_put_view(JsonWriter *json, const Game *game, const ViewExtras *extras) {
    writer_put_text(json, "phase", extras->in_lobby ? "lobby" : view_phase(&game->table));
    put_seats(json, game, extras);
    put_dice(json, game, extras);
    put_opening(json, &game->opening);
    view_put_colours(json, "undoable", extras->undoable);
    view_put_colours(json, "waiting_for", waiting_for(game, extras));
    writer_put_flag(json, "held", game_holds_forced_move(game, extras->asked != 0));
    if (game_wait(game) == WAIT_ROLL && auto_is_worth_offering(&game->table)) {
        writer_put_flag(json, "offer_auto", true);
    }
    bool head_start = false;
    Handicaps handicaps;
    handicaps_recognise(&game->table.record.start, &head_start, &handicaps);
    view_put_handicaps(json, &handicaps);
    view_put_table(json, &game->table);
    view_put_neighbours(json, &game->table);
}

void game_put_undo_plan(JsonWriter *json, const UndoPlan *plan) {
    writer_put_text(json, "kind", undo_kind_word(plan->kind));
    writer_put_count(json, "roll", plan->roll);
    view_put_colour(json, "colour", plan->colour);
    writer_put_count(json, "die", plan->die);
    writer_put_count(json, "later_rolls", plan->later_rolls);
    view_put_colours(json, "choosers", plan->choosers);
    writer_put_flag(json, "far", plan->far);
}

void game_put_log(JsonWriter *json, const Game *game, size_t first) {
    size_t played = game->table.record.roll_count;
    size_t latest = played > RESET_LOG_ROLLS ? played - RESET_LOG_ROLLS : 0;
    writer_put_flag(json, "reset", first == LOG_RESET);
    view_put_log(json, &game->table, first == LOG_RESET ? latest : first);
}
