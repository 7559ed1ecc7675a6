/* Small situations worked out from the rules, each played through the protocol. */
#include "talk.h"
#include "unit.h"

enum {
    MAX_CASE_ROLLS = 4
};

typedef struct {
    int die;
    const char *legal;
    const char *played;
    const char *after;
} CaseRoll;

typedef struct {
    const char *title;
    const char *rules;
    const char *position;
    CaseRoll rolls[MAX_CASE_ROLLS];
} Case;

static const Case CASES[] = {
    {"the third miss hands the die on",
     "",
     "red=0,0,0,0 green=0,0,0,0 turn=red",
     {{2, "-", "-", "red=0,0,0,0 green=0,0,0,0 turn=red missed=1"},
      {5, "-", "-", "red=0,0,0,0 green=0,0,0,0 turn=red missed=2"},
      {1, "-", "-", "red=0,0,0,0 green=0,0,0,0 turn=green"}}},
    {"entering on the last try leaves just the bonus roll",
     "",
     "red=0,0,0,0 green=0,0,0,0 turn=red missed=2",
     {{6, "0-1", "0-1", "red=0,0,0,1 green=0,0,0,0 turn=red"},
      {3, "1-4", "1-4", "red=0,0,0,4 green=0,0,0,0 turn=green"}}},
    {"no extra tries once a piece is home",
     "",
     "red=0,0,0,44 green=0,0,0,0 turn=red",
     {{2, "-", "-", "red=0,0,0,44 green=0,0,0,0 turn=green"}}},
    {"four sixes running, each free to enter or not",
     "",
     "red=0,0,0,2 green=0,0,0,0 turn=red",
     {{6, "0-1 2-8", "2-8", "red=0,0,0,8 green=0,0,0,0 turn=red"},
      {6, "0-1 8-14", "8-14", "red=0,0,0,14 green=0,0,0,0 turn=red"},
      {6, "0-1 14-20", "14-20", "red=0,0,0,20 green=0,0,0,0 turn=red"},
      {6, "0-1 20-26", "0-1", "red=0,0,1,20 green=0,0,0,0 turn=red"}}},
    {"a six cannot enter past its own piece",
     "",
     "red=0,0,0,1 green=0,0,0,0 turn=red",
     {{6, "1-7", "1-7", "red=0,0,0,7 green=0,0,0,0 turn=red"}}},
    {"a guest on START is sent back by the piece that enters",
     "",
     "red=0,0,0,0 green=0,0,0,21 turn=red",
     {{6, "0x1", "0x1", "red=0,0,0,1 green=0,0,0,0 turn=red"}}},
    {"standing on its START does not protect a piece",
     "",
     "red=0,0,0,18 green=0,0,0,1 turn=red",
     {{3, "18x21", "18x21", "red=0,0,0,21 green=0,0,0,0 turn=green"}}},
    {"a quiet move is allowed beside a capture",
     "",
     "red=0,0,4,22 green=0,0,0,5 turn=red",
     {{3, "4-7 22x25", "4-7", "red=0,0,7,22 green=0,0,0,5 turn=green"}}},
    {"a lone capture cannot be skipped",
     "",
     "red=0,0,0,22 green=0,0,0,5 turn=red",
     {{3, "22x25", "22x25", "red=0,0,0,25 green=0,0,0,0 turn=green"}}},
    {"a piece hops its fellows but never joins one",
     "",
     "red=0,10,12,13 green=0,0,0,0 turn=red",
     {{3, "12-15 13-16", "12-15", "red=0,10,13,15 green=0,0,0,0 turn=green"}}},
    {"the last track square is exposed",
     "",
     "red=0,0,0,40 green=0,0,0,18 turn=green",
     {{2, "18x20", "18x20", "red=0,0,0,0 green=0,0,0,20 turn=red"}}},
    {"a passing opponent ignores pieces in home",
     "",
     "red=0,0,0,41 green=0,0,0,18 turn=green",
     {{3, "18-21", "18-21", "red=0,0,0,41 green=0,0,0,21 turn=red"}}},
    {"a roll beyond the end of home is lost",
     "",
     "red=0,0,0,40 green=0,0,0,0 turn=red",
     {{5, "-", "-", "red=0,0,0,40 green=0,0,0,0 turn=green"}}},
    {"no way into home past a piece on its first square",
     "",
     "red=0,0,39,41 green=0,0,0,0 turn=red",
     {{3, "41-44", "41-44", "red=0,0,39,44 green=0,0,0,0 turn=green"}}},
    {"no overtaking inside home",
     "",
     "red=0,0,41,42 green=0,0,0,0 turn=red",
     {{2, "42-44", "42-44", "red=0,0,41,44 green=0,0,0,0 turn=green"}}},
    {"an unplayable six keeps the turn",
     "",
     "red=40,42,43,44 green=0,0,0,0 turn=red",
     {{6, "-", "-", "red=40,42,43,44 green=0,0,0,0 turn=red"},
      {1, "40-41", "40-41", "red=41,42,43,44 green=0,0,0,0 done=red"}}},
    {"no bonus roll after the win",
     "",
     "red=35,42,43,44 green=0,0,0,0 turn=red",
     {{6, "35-41", "35-41", "red=41,42,43,44 green=0,0,0,0 done=red"}}},
    {"yellow captures across square 0 and red is next",
     "",
     "red=0,0,0,2 blue=0,0,0,0 yellow=0,0,0,8 turn=yellow",
     {{4, "8x12", "8x12", "red=0,0,0,0 blue=0,0,0,0 yellow=0,0,0,12 turn=red"}}},
    {"with two pieces home ends at step 42",
     "",
     "red=39,40 green=0,0 turn=red",
     {{3, "39-42", "39-42", "red=40,42 green=0,0 turn=green"}}},
    {"tries=opening gives a captured seat a single try",
     "tries=opening",
     "red=0,0,0,22 green=0,0,0,5 turn=red",
     {{3, "22x25", "22x25", "red=0,0,0,25 green=0,0,0,0 turn=green returned=green"},
      {2, "-", "-", "red=0,0,0,25 green=0,0,0,0 turn=red returned=green"}}},
    {"tries=stuck counts a full end of home as stuck",
     "tries=stuck",
     "red=0,0,43,44 green=0,0,0,0 turn=red",
     {{2, "-", "-", "red=0,0,43,44 green=0,0,0,0 turn=red missed=1"}}},
    {"tries=stuck does not count a home with a gap",
     "tries=stuck",
     "red=0,0,42,44 green=0,0,0,0 turn=red",
     {{2, "-", "-", "red=0,0,42,44 green=0,0,0,0 turn=green"}}},
    {"tries=one passes the die after one miss",
     "tries=one",
     "red=0,0,0,0 green=0,0,0,0 turn=red",
     {{2, "-", "-", "red=0,0,0,0 green=0,0,0,0 turn=green"}}},
    {"enter=forced outranks capture=forced",
     "enter=forced capture=forced",
     "red=0,0,0,19 green=0,0,0,5 turn=red",
     {{6, "0-1", "0-1", "red=0,0,1,19 green=0,0,0,5 turn=red"}}},
    {"clear=forced leaves only the piece on START",
     "clear=forced",
     "red=0,0,1,9 green=0,0,0,0 turn=red",
     {{2, "1-3", "1-3", "red=0,0,3,9 green=0,0,0,0 turn=green"}}},
    {"clear=forced yields when that piece is blocked",
     "clear=forced",
     "red=0,1,3,9 green=0,0,0,0 turn=red",
     {{2, "3-5 9-11", "9-11", "red=0,1,3,11 green=0,0,0,0 turn=green"}}},
    {"capture=forced removes the quiet moves",
     "capture=forced",
     "red=0,0,4,22 green=0,0,0,5 turn=red",
     {{3, "22x25", "22x25", "red=0,0,4,25 green=0,0,0,0 turn=green"}}},
    {"home=jump lets a piece pass another in home",
     "home=jump",
     "red=0,0,39,41 green=0,0,0,0 turn=red",
     {{3, "39-42 41-44", "39-42", "red=0,0,41,42 green=0,0,0,0 turn=green"}}},
    {"start=safe refuses the landing",
     "start=safe",
     "red=0,0,0,18 green=0,0,0,1 turn=red",
     {{3, "-", "-", "red=0,0,0,18 green=0,0,0,1 turn=green"}}},
    {"finish=places goes on until one seat is left",
     "finish=places",
     "red=35,42,43,44 blue=40,42,43,44 green=0,0,0,0 turn=red",
     {{6, "35-41", "35-41", "red=41,42,43,44 blue=40,42,43,44 green=0,0,0,0 turn=blue done=red"},
      {1, "40-41", "40-41", "red=41,42,43,44 blue=41,42,43,44 green=0,0,0,0 done=red,blue"}}},
};

enum {
    CASE_COUNT = sizeof CASES / sizeof CASES[0]
};

static void play_case(void **state) {
    const Case *worked = *state;
    Engine engine = talk_begin(worked->rules, worked->position);
    for (int i = 0; i < MAX_CASE_ROLLS && worked->rolls[i].die != 0; i++) {
        const CaseRoll *roll = &worked->rolls[i];
        assert_string_equal(talk(&engine, "moves %d", roll->die).text, roll->legal);
        assert_string_equal(talk(&engine, "play %d %s", roll->die, roll->played).text, roll->after);
        assert_string_equal(talk(&engine, "show").text, roll->after);
    }
}

int main(void) {
    struct CMUnitTest tests[CASE_COUNT];
    for (size_t i = 0; i < CASE_COUNT; i++) {
        tests[i] = (struct CMUnitTest){
            .name = CASES[i].title, .test_func = play_case, .initial_state = (void *)&CASES[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
