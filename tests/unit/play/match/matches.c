#include "matches.h"

#include <stdlib.h>

void start(Match *match, const char *position, MatchOptions options) {
    Problem problem;
    Setup setup = setup_default();
    setup.seats[COLOUR_RED] = (Seat){SEAT_PERSON, "Ana"};
    setup.seats[COLOUR_GREEN] = (Seat){SEAT_BOT, "random"};
    setup.pieces = 2;
    setup.has_position = position != NULL;
    if (setup.has_position) {
        assert_true(notation_read_position(position, &setup.rules, &setup.position, &problem));
    }
    options.record_path = MATCH_FILE;
    assert_true(saved_match_start(match, &setup, &options, &problem));
}

void restart(Match *match, MatchOptions options) {
    match_close(match);
    assert_true(saved_match_resume(match, MATCH_FILE, &options, NULL, &(Problem){0}));
}

void take_step(Match *match, bool last_move) {
    MoveList list = table_moves(&match->game.table);
    switch (match_wait(match)) {
    case WAIT_ROLL:
        match_roll(match, 0);
        break;
    case WAIT_MOVE:
        assert_int_equal(match_move(match, list.moves[last_move ? list.count - 1 : 0].from),
                         REFUSAL_NONE);
        break;
    default:
        assert_int_equal(match_wait(match), WAIT_BOT);
        match_advance(match, 1);
    }
}

void play_out(Match *match) {
    while (match_wait(match) != WAIT_OVER) {
        take_step(match, false);
    }
}

void assert_saved(const Match *match) {
    Record saved;
    assert_false(match->unsaved);
    assert_true(save_read(save_path(match->save), &saved, &(Problem){0}));
    size_t size = 0;
    char *on_disk = record_write(&saved, &size);
    char *in_memory = record_write(&match->game.table.record, &size);
    assert_string_equal(on_disk, in_memory);
    free(on_disk);
    free(in_memory);
    record_free(&saved);
}
