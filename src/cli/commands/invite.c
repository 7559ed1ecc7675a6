#include "cli/commands/join.h"
#include "cli/output/output.h"
#include "cli/output/qr_print.h"
#include "cli/parse/setup_flags.h"
#include "cli/parse/values.h"
#include "present/text/display.h"
#include "terminal/common/room_words.h"

#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum {
    SHORTEST_CLOCK = 5,
    LONGEST_CLOCK = 7 * DAY_IN_SECONDS,
};

static const Seat GUEST = {SEAT_PERSON, "guest"};

/* A bot that no flag has named is only there to make up the numbers. */
static bool read_setup(const Arguments *arguments, const Player *player, Setup *setup,
                       Mistake *mistake) {
    Setup usual = setup_default();
    usual.seats[COLOUR_RED] = join_usual_person(player);
    usual.seats[COLOUR_GREEN] = GUEST;
    if (!setup_flags_read(arguments, &usual, setup, mistake)) {
        return false;
    }
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (setup->seats[colour].kind == SEAT_BOT &&
            !arguments_has(arguments, (FlagId)(FLAG_RED + colour))) {
            setup->seats[colour] = GUEST;
        }
    }
    const char *dice = arguments->values[FLAG_ROOM_DICE];
    setup->real_die = dice != NULL && strcmp(dice, "manual") == 0;
    if (dice != NULL && !setup->real_die && strcmp(dice, "auto") != 0) {
        return values_refuse_choice(arguments, FLAG_ROOM_DICE, mistake);
    }
    setup->days = arguments_has(arguments, FLAG_DAYS);
    uint64_t shortest = setup->days ? DAY_IN_SECONDS : SHORTEST_CLOCK;
    uint64_t clock = 0;
    bool read = values_read_number(arguments, FLAG_CLOCK, shortest, LONGEST_CLOCK, &clock, mistake);
    setup->clock = (unsigned)clock;
    return read;
}

static bool read_room(const Arguments *arguments, JoinOptions *options, Mistake *mistake) {
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        const Seat *seat = &options->new_room->seats[colour];
        if (seat->kind == SEAT_PERSON && strcmp(seat->name, GUEST.name) != 0) {
            options->hosts |= colour_bit(colour);
        }
    }
    if (options->hosts == 0) {
        return problem_set(&mistake->problem, N_("give yourself a seat, as in --red Ana"));
    }
    options->person = options->new_room->seats[colour_first(options->hosts)];
    if (!room_link_read(arguments->operand, &options->link, &mistake->problem)) {
        return false;
    }
    if (options->link.room[0] != '\0') {
        return problem_set(&mistake->problem,
                           N_("give a server's address; a room's link is for join"));
    }
    options->room_name = arguments->values[FLAG_ROOM_NAME];
    mistake->flag = FLAGS[FLAG_ROOM_NAME].name;
    Seat named = GUEST;
    return (options->room_name == NULL ||
            seat_read(options->room_name, &named, &mistake->problem)) &&
           (named.kind == SEAT_PERSON ||
            problem_set(&mistake->problem, N_("that name is for a bot")));
}

/* The full screen would hide the link, so it waits. Guests see the host as present meanwhile. */
static void show_invitation(const Arguments *arguments, const Player *player, Client *client) {
    Text link = room_invitation(client_room(client));
    if (!arguments_has(arguments, FLAG_PLAIN) && qr_can_print()) {
        qr_print(link.text, player->unicode);
    }
    puts(link.text);
    if (values_front_end(arguments) == &SCREEN_FRONT_END) {
        const char *words = tr(player->language, "Send this link to the others, then press Enter.");
        puts((player->unicode ? text_of(words) : display_ascii(words)).text);
        fflush(stdout);
        while (client_sleep(client, STDIN_FILENO, -1, NULL) != WAKE_INPUT) {
            client_update(client);
        }
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
    fflush(stdout);
}

static int run(const Arguments *arguments, Player *player) {
    Setup setup;
    JoinOptions options = {
        .seat = COLOUR_NONE, .new_room = &setup, .language = language_code(player->language)};
    Mistake mistake = {0};
    if (!read_setup(arguments, player, &setup, &mistake) ||
        !read_room(arguments, &options, &mistake)) {
        return output_mistake(player, &mistake);
    }
    Problem problem;
    Client *client = client_open(&options, &problem);
    if (client == NULL) {
        return output_problem(player, NULL, &problem);
    }
    show_invitation(arguments, player, client);
    return join_take_part(arguments, player, client);
}

const Command COMMAND_INVITE = {
    .name = "invite",
    .summary = N_("Open a room on a server, and show its link"),
    .details = N_("Opens a room on the server at URL, prints its link and QR code, and makes you "
                  "its host. Whoever you name plays at this terminal, and a seat called guest is "
                  "for someone who comes by the link. If you name no seat, you get one guest."),
    .examples =
        {
            {"covece invite 192.168.1.5:6644 --red Ana --blue guest --green bot:easy",
             N_("Ana, a guest and a bot.")},
            {"covece invite https://covece.example.org --room-name Nedelja --clock 60",
             N_("A room with a name, and a minute for each turn.")},
        },
    .flags = (FLAGS_SETUP & ~FLAG_BIT(FLAG_SEED)) | FLAG_BIT(FLAG_ROOM_DICE) | FLAG_BIT(FLAG_DAYS) |
             FLAG_BIT(FLAG_CLOCK) | FLAG_BIT(FLAG_ROOM_NAME) | FLAG_BIT(FLAG_PACE),
    .operand = OPERAND_URL,
    .needs_operand = true,
    .run = run,
};
