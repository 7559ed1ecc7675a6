/* The first line is tried as rules, and the rest as a position, a move, a die and a colour. What is
 * read must read the same once written, and no move may lead from it to an impossible position. */
#include "fuzz.h"

#include "core/rules/notation.h"

static Rules try_rules(const char *text) {
    Rules rules = {0};
    Problem problem = {0};
    if (!notation_read_rules(text, &rules, &problem)) {
        require_explained(&problem);
        REQUIRE(rules_are_default(&rules));
        return rules;
    }
    Rules again = {0};
    REQUIRE(notation_read_rules(notation_rules(&rules).text, &again, &problem));
    REQUIRE(memcmp(rules.value, again.value, sizeof rules.value) == 0);
    return rules;
}

static void require_readable(const Rules *rules, const Position *position) {
    Position again = {0};
    Problem problem = {0};
    REQUIRE(notation_read_position(notation_position(position).text, rules, &again, &problem));
    REQUIRE(position_equal(position, &again));
}

static void try_position(const char *text, const Rules *rules) {
    Position position = {0};
    Problem problem = {0};
    if (!notation_read_position(text, rules, &position, &problem)) {
        require_explained(&problem);
        return;
    }
    require_readable(rules, &position);
    for (int die = 1; die <= DIE_FACES && !position_is_over(&position); die++) {
        MoveList list = moves_legal(rules, &position, die);
        /* An empty list begins with the pass. */
        for (int i = 0; i == 0 || i < list.count; i++) {
            Position after = moves_apply(rules, &position, die, list.moves[i]);
            require_readable(rules, &after);
        }
    }
}

static void try_move(const char *text) {
    Move move = {0};
    Problem problem = {0};
    if (!notation_read_move(text, &move, &problem)) {
        require_explained(&problem);
        return;
    }
    Move again = {0};
    REQUIRE(notation_read_move(notation_move(move).text, &again, &problem));
    REQUIRE(move.from == again.from && move.to == again.to && move.captures == again.captures);
}

static void try_die_and_colour(const char *text) {
    Problem problem = {0};
    int die = 0;
    bool is_die = notation_read_die(text, &die, &problem);
    REQUIRE(is_die == die_is_valid(die));
    Colour colour = COLOUR_NONE;
    bool is_colour = notation_read_colour(text, &colour, &problem);
    REQUIRE(is_colour == (colour < COLOUR_COUNT));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    REQUIRE(text != NULL);
    memcpy(text, data, size);
    char *rest = text + strcspn(text, "\n");
    if (*rest == '\n') {
        *rest++ = '\0';
    }
    Rules rules = try_rules(text);
    try_position(rest, &rules);
    try_move(rest);
    try_die_and_colour(rest);
    free(text);
    return 0;
}
