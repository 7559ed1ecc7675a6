/* Showing what has happened: each roll and move once, and in order. */
#include "present/text/narration.h"
#include "terminal/screen/play.h"

static bool is_ours(const Play *play, Colour colour) {
    return colour_in(play->status.ours, colour);
}

static void clear_asides(Stage *stage) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        stage->asides[colour] = text_of("");
    }
}

static void throw_die(Play *play, int die) {
    if (play->status.real_die) {
        play->stage.die = die;
    } else {
        stage_throw(&play->stage, die);
    }
}

static void show_opening_roll(Play *play) {
    Stage *stage = &play->stage;
    const GameStatus *status = &play->status;
    Language language = screen_language(stage->screen);
    const OpeningRoll *roll = &status->opening_rolls[play->opening_shown++];
    if (play->opening_shown > 1 && roll->round != roll[-1].round) {
        clear_asides(stage);
        stage->note = text_of(tr(language, "A tie! Those with the highest roll again."));
    }
    stage->scene.active = roll->colour;
    stage->heading = text_of(tr(language, "Who starts?"));
    stage->prompt = text_of(tr(language, "The highest roll."));
    throw_die(play, roll->die);
    stage->asides[roll->colour] = text_format("[%d]", roll->die);
    stage_pause(stage, stage_timing(stage).rest);
    if (play->opening_shown == status->opening_roll_count && status->opening_next == COLOUR_NONE) {
        const Record *record = &stage->table->record;
        Text name = narrate_seat_among(language, record->seats, record->start.turn);
        stage->note = SAY(language, "First to play: {player}.", "player", name.text);
        stage_pause(stage, stage_timing(stage).read);
        stage->scene.active = COLOUR_NONE;
    }
}

static void show_opening(Play *play) {
    Stage *stage = &play->stage;
    stage->skippable = !play->status.real_die && !stage->takes_any_key;
    do {
        show_opening_roll(play);
    } while (stage->skippable && play->opening_shown < play->status.opening_roll_count);
    stage->skippable = false;
}

static void add_tip(Play *play, const Position *position, int die) {
    Stage *stage = &play->stage;
    Player *player = stage->screen->player;
    const char *tip = narrate_tip(player->language, &stage->table->record.rules, position, die,
                                  &player->settings.tips_seen);
    if (tip != NULL) {
        text_append(&stage->note, " ", tip);
        player_remember(player);
    }
}

static void clear_opening(Play *play) {
    if (play->stage.shown == 0 && play->opening_shown > 0) {
        clear_asides(&play->stage);
        play->stage.note = text_of("");
    }
}

static bool is_rolled_by_server(const Play *play, Colour colour) {
    return play->session->room != NULL &&
           colour_in(roll_for_me_seats(&play->roll_for_me, play->session), colour);
}

/* A bot's tries for a six are shown together, with the last of them. */
static bool joins_tries(const Play *play, Colour colour) {
    return play->stage.table->record.seats[colour].kind == SEAT_BOT && !play->status.real_die;
}

/* Such as "2, 5, 1", which ends in `die`. Empty for a first try. */
static Text tries_in_words(const Stage *stage, int die) {
    size_t first = stage->shown;
    while (first > 0 && table_event(stage->table, first - 1).tries_again) {
        first--;
    }
    Text words = text_of("");
    for (size_t i = first; first < stage->shown && i <= stage->shown; i++) {
        int face = i < stage->shown ? stage->table->record.rolls[i].die : die;
        text_append(&words, ", ", text_number((size_t)face).text);
    }
    return words;
}

/* A die that nobody here has thrown then lies for `read` milliseconds. */
static void show_die(Play *play, Colour colour, int die, int read) {
    Stage *stage = &play->stage;
    bool by_hand = is_ours(play, colour) && !is_rolled_by_server(play, colour);
    stage->can_hurry = !by_hand && play->status.ours != 0;
    stage->hurried &= stage->can_hurry;
    clear_opening(play);
    stage_turn_to(stage, colour);
    stage->prompt = text_of("");
    throw_die(play, die);
    stage->die_shown = true;
    if (joins_tries(play, colour)) {
        stage->prompt = tries_in_words(stage, die);
    }
    if (!by_hand) {
        stage_pause(stage, read);
    }
}

static void explain_no_move(Play *play, const Event *event) {
    Stage *stage = &play->stage;
    Language language = screen_language(stage->screen);
    bool turn_passes = event->after.turn != event->colour;
    stage->note = text_of("");
    /* While there are tries left, the prompt says it all. */
    if (!event->tries_again) {
        Text name = narrate_seat_among(language, stage->table->record.seats, event->colour);
        Text reason =
            narrate_no_move(language, &stage->table->record.rules, &event->before, event->die);
        stage->note = text_format("%s: %s", name.text, reason.text);
    }
    add_tip(play, &event->before, event->die);
    if (turn_passes) {
        stage->prompt = text_of(tr(language, "No move."));
        stage_pause(stage, stage_timing(stage).stuck);
    }
}

static void show_played_roll(Play *play) {
    Stage *stage = &play->stage;
    Event event = table_event(stage->table, stage->shown);
    if (event.tries_again && joins_tries(play, event.colour)) {
        clear_opening(play);
    } else if (!stage->die_shown) {
        /* A vain try for a six takes little reading. */
        int read = stage_timing(stage).read;
        show_die(play, event.colour, event.die, event.tries_again ? read / 2 : read);
    }
    stage->prompt = text_of("");
    if (event.victim != COLOUR_NONE) {
        Language language = screen_language(stage->screen);
        Text name = narrate_name(language, stage->table->record.seats, event.victim);
        stage->prompt = SAY(language, "{name}, don't be angry!", "name", name.text);
    }
    stage_walk(stage, &event);
    if (move_is_pass(event.move) && is_ours(play, event.colour)) {
        explain_no_move(play, &event);
    }
}

bool play_catch_up(Play *play) {
    Stage *stage = &play->stage;
    const Table *table = stage->table;
    if (play->opening_shown < play->status.opening_roll_count) {
        show_opening(play);
    } else if (stage->shown < table->record.roll_count) {
        show_played_roll(play);
    } else if (table_pending(table) == PENDING_MOVE && !stage->die_shown) {
        show_die(play, table->position.turn, table->record.pending_die, stage_timing(stage).read);
        if (is_ours(play, table->position.turn)) {
            add_tip(play, &table->position, table->record.pending_die);
        }
    } else {
        return false;
    }
    return true;
}
