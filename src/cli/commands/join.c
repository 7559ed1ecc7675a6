#include "cli/commands/join.h"

#include "cli/output/output.h"
#include "cli/parse/values.h"
#include "core/rules/notation.h"

/* The digits may be grouped, as the page shows them. */
static bool read_code(const char *value, char code[ROOM_CODE_SIZE]) {
    size_t count = 0;
    for (; *value != '\0'; value++) {
        if (*value >= '0' && *value <= '9' && count < ROOM_CODE_SIZE - 1) {
            code[count++] = *value;
        } else if (*value != ' ' && *value != '-') {
            return false;
        }
    }
    code[count] = '\0';
    return count == ROOM_CODE_SIZE - 1;
}

static bool read_room(const Arguments *arguments, JoinOptions *arrival, Mistake *mistake) {
    const char *code = arguments->values[FLAG_CODE];
    if (!room_link_read(arguments->operand, &arrival->link, &mistake->problem)) {
        return false;
    }
    if ((code != NULL) == (arrival->link.room[0] != '\0')) {
        return problem_set(&mistake->problem,
                           N_("give either a room's link, or a server's address and --code"));
    }
    mistake->flag = FLAGS[FLAG_CODE].name;
    return code == NULL || read_code(code, arrival->code) ||
           problem_found(&mistake->problem, N_("a room's code has eight digits, unlike '{found}'"),
                         code);
}

Seat join_usual_person(const Player *player) {
    Setup setup = player_setup(player);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup.seats[colour].kind == SEAT_PERSON) {
            return setup.seats[colour];
        }
    }
    return player_unnamed_seat(player, 1);
}

static bool read_sitter(const Arguments *arguments, JoinOptions *arrival, Mistake *mistake) {
    const char *name = arguments->values[FLAG_NAME];
    const char *seat = arguments->values[FLAG_SEAT];
    arrival->sits = name != NULL;
    arrival->watches = arguments_has(arguments, FLAG_WATCH);
    if (arrival->watches && (name != NULL || seat != NULL)) {
        mistake->flag = FLAGS[FLAG_WATCH].name;
        return problem_set(&mistake->problem, N_("someone who watches has no name or seat"));
    }
    if (seat != NULL && !notation_read_colour(seat, &arrival->seat, &mistake->problem)) {
        return values_refuse_choice(arguments, FLAG_SEAT, mistake);
    }
    mistake->flag = FLAGS[FLAG_NAME].name;
    if (name != NULL && !seat_read(name, &arrival->person, &mistake->problem)) {
        return false;
    }
    return arrival->person.kind == SEAT_PERSON ||
           problem_set(&mistake->problem, N_("only a person can join a room"));
}

int join_take_part(const Arguments *arguments, Player *player, Client *client) {
    int status = values_front_end(arguments)->join(player, client);
    bool vanished = client_room(client)->vanished;
    client_close(client);
    return vanished && status == STATUS_DONE ? STATUS_FAILED : status;
}

static int run(const Arguments *arguments, Player *player) {
    JoinOptions arrival = {.seat = COLOUR_NONE, .person = join_usual_person(player)};
    Mistake mistake = {0};
    if (!read_room(arguments, &arrival, &mistake) || !read_sitter(arguments, &arrival, &mistake)) {
        return output_mistake(player, &mistake);
    }
    Problem problem;
    Client *client = client_open(&arrival, &problem);
    if (client == NULL) {
        return output_problem(player, NULL, &problem);
    }
    return join_take_part(arguments, player, client);
}

const Command COMMAND_JOIN = {
    .name = "join",
    .summary = N_("Play in a room on a server, from its link"),
    .details = N_("Takes a seat in a room, and plays there in the terminal. Where none is free, "
                  "you watch, and can ask for one. A lost connection comes back by itself, and "
                  "joining again gives you the same seat."),
    .examples =
        {
            {"covece join http://192.168.1.5:6644/r/ID --name Ana",
             N_("Take the first free seat.")},
            {"covece join 192.168.1.5:6644 --code 12345678 --watch",
             N_("Watch the room that has this code.")},
        },
    .flags = FLAG_BIT(FLAG_CODE) | FLAG_BIT(FLAG_NAME) | FLAG_BIT(FLAG_SEAT) |
             FLAG_BIT(FLAG_WATCH) | FLAG_BIT(FLAG_PACE),
    .operand = OPERAND_URL,
    .needs_operand = true,
    .run = run,
};
