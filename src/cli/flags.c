#include "cli/flags.h"

#include "ai/bots/bots.h"
#include "cli/parse/suggest.h"
#include "core/rules/notation.h"
#include "storage/saves/settings.h"

#include <string.h>

static Text bot_seats(void) {
    Text list = {""};
    for (Bot bot = 0; bot < BOT_COUNT; bot++) {
        words_add(&list, text_format("bot:%s", bot_name(bot)).text);
    }
    return list;
}

static Text house_rules(void) {
    Text list = {""};
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        /* Value 0 is the default, which nobody needs to ask for. */
        for (int value = 1; value < rule_value_count(rule); value++) {
            words_add(&list,
                      text_format("%s=%s", rule_key(rule), rule_value_word(rule, value)).text);
        }
    }
    return list;
}

static Text piece_counts(void) {
    Text list = {""};
    for (size_t pieces = 1; pieces <= MAX_PIECES; pieces++) {
        words_add(&list, text_number(pieces).text);
    }
    return list;
}

static Text colours(void) {
    Text list = {""};
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        words_add(&list, colour_word(colour));
    }
    return list;
}

static Text dice_kinds(void) {
    return text_of("auto, manual");
}

static Text paces(void) {
    Text list = {""};
    for (Pace pace = 0; pace < PACE_COUNT; pace++) {
        words_add(&list, pace_word(pace));
    }
    return list;
}

static Text languages(void) {
    Text list = {""};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        words_add(&list, language_code(language));
    }
    return list;
}

const Flag FLAGS[FLAG_COUNT] = {
    [FLAG_RED] = {.name = "--red",
                  .value = N_("SEAT"),
                  .help = N_("Who plays red: a name, or one of {choices}"),
                  .notes = "A name has 1 to 24 characters.",
                  .choices = bot_seats},
    [FLAG_BLUE] = {.name = "--blue",
                   .value = N_("SEAT"),
                   .help = N_("Who plays blue"),
                   .choices = bot_seats},
    [FLAG_GREEN] = {.name = "--green",
                    .value = N_("SEAT"),
                    .help = N_("Who plays green"),
                    .choices = bot_seats},
    [FLAG_YELLOW] = {.name = "--yellow",
                     .value = N_("SEAT"),
                     .help = N_("Who plays yellow"),
                     .choices = bot_seats},
    [FLAG_PURPLE] = {.name = "--purple",
                     .value = N_("SEAT"),
                     .help = N_("Who plays purple, on the board for six"),
                     .choices = bot_seats},
    [FLAG_BLACK] = {.name = "--black",
                    .value = N_("SEAT"),
                    .help = N_("Who plays black, on the board for six"),
                    .choices = bot_seats},
    [FLAG_RULES] = {.name = "--rules",
                    .value = N_("RULES"),
                    .help = N_("House rules, joined by commas: {choices}"),
                    .notes = "Spaces join them too. Those left out are traditional.",
                    .choices = house_rules},
    [FLAG_PIECES] = {.name = "--pieces",
                     .value = "N",
                     .help = N_("Pieces a side, 1 to 4; fewer make a shorter game"),
                     .choices = piece_counts},
    [FLAG_HEAD_START] = {.name = "--head-start",
                         .help = N_("Everyone begins with one piece on START")},
    [FLAG_HANDICAP] = {.name = "--handicap",
                       .value = N_("COLOUR=KIND"),
                       .help = N_("Give a seat a better start, such as red=home"),
                       .notes = "The kinds are out, home and two-home. Commas join several seats."},
    [FLAG_POSITION] =
        {.name = "--position",
         .value = N_("POSITION"),
         .help = N_("Begin from a position, such as \"red=0,5 green=0,12 turn=red\""),
         .notes =
             "A piece is 0 in the base, 1 on its own START, and in home from 41, "
             "or from 49 on the board for six. Easy bots take the seats that nobody else does."},
    [FLAG_DIE] = {.name = "--die", .value = "N", .help = N_("What the die shows, from 1 to 6")},
    [FLAG_FIRST] = {.name = "--first",
                    .value = N_("COLOUR"),
                    .help = N_("Who starts, without rolling for it: {choices}"),
                    .choices = colours},
    [FLAG_SEED] = {.name = "--seed",
                   .value = "N",
                   .help = N_("Make the dice repeatable: the same number gives the same rolls"),
                   .notes = "It is below 2^64."},
    [FLAG_DICE] = {.name = "--dice",
                   .value = N_("DICE"),
                   .help = N_("auto: the program rolls; manual: you type in a real die; 6,3,1: "
                              "play these rolls, save and leave"),
                   .notes = "With a list, the first seat clockwise from red starts, unless --first "
                            "or --position says who does.",
                   .choices = dice_kinds},
    [FLAG_RECORD] = {.name = "--record",
                     .value = N_("FILE"),
                     .help = N_("Keep the game in this new file"),
                     .notes = "It may be empty, and its folder must exist.",
                     .names_file = true},
    [FLAG_LAST_POSITION] = {.name = "--position",
                            .help = N_("Print only the last position"),
                            .notes = "This one is for replay."},
    [FLAG_ROOM_DICE] = {.name = "--dice",
                        .value = N_("DICE"),
                        .help = N_("auto: the server rolls; manual: players type in a real die"),
                        .notes = "This one is for invite.",
                        .choices = dice_kinds},
    [FLAG_DAYS] = {.name = "--days",
                   .help = N_("A game over days: everyone comes only to make their choices"),
                   .notes = "It starts once everyone has sat down."},
    [FLAG_CLOCK] = {.name = "--clock",
                    .value = "N",
                    .help = N_("Seconds to act, after which a bot plays that turn"),
                    .notes =
                        "5 to 604800, and with --days from 86400. Without it there is no clock."},
    [FLAG_ROOM_NAME] = {.name = "--room-name",
                        .value = N_("NAME"),
                        .help = N_("The room's name, for a league that you come back to")},
    [FLAG_CODE] = {.name = "--code",
                   .value = N_("DIGITS"),
                   .help = N_("The room's eight digits, where the URL is only a server's address")},
    [FLAG_NAME] = {.name = "--name",
                   .value = N_("NAME"),
                   .help = N_("Take a seat under this name"),
                   .notes = "It is the first free one. Without this or --seat, the lobby asks."},
    [FLAG_SEAT] = {.name = "--seat",
                   .value = N_("COLOUR"),
                   .help = N_("The seat to take: {choices}"),
                   .notes = "You keep any seat that you have there.",
                   .choices = colours},
    [FLAG_WATCH] = {.name = "--watch",
                    .help = N_("Watch without a seat"),
                    .notes = "This works in a full room too."},
    [FLAG_PACE] = {.name = "--pace",
                   .value = N_("PACE"),
                   .help = N_("How fast pieces and bots move: {choices}"),
                   .notes = "It is for this run only.",
                   .choices = paces,
                   .last_wins = true},
    [FLAG_LISTEN] =
        {.name = "--listen",
         .value = N_("HOST:PORT"),
         .help =
             N_("Where to serve the page; 127.0.0.1:6644 unless given. Port 0 picks a free one")},
    [FLAG_LAN] = {.name = "--lan",
                  .help = N_("Let other devices on your network open the page"),
                  .notes = "It listens on every address. A terminal shows theirs, with a QR code "
                           "unless --plain is given."},
    [FLAG_DB] = {.name = "--db",
                 .value = N_("FILE"),
                 .help =
                     N_("Keep the server's games in this SQLite file, or at a postgresql:// URL"),
                 .notes = "The file is created if need be.",
                 .names_file = true},
    [FLAG_PUBLIC_URL] =
        {.name = "--public-url",
         .value = "URL",
         .help = N_("The address for invitations, such as https://covece.example.org"),
         .notes =
             "QR codes and link previews use it too. It may have a path, which the proxy strips."},
    [FLAG_TRUSTED_PROXY] =
        {.name = "--trusted-proxy",
         .value = N_("ADDRESSES"),
         .help = N_("Believe these proxies about who is asking, such as 127.0.0.1,10.0.0.0/8"),
         .notes = "Up to 32, whose X-Forwarded-For names the client."},
    [FLAG_PUSH_ORIGINS] = {.name = "--push-origins",
                           .value = N_("ADDRESSES"),
                           .help =
                               N_("Send notifications only through these push services, or none"),
                           .notes = "Origins between commas, such as `https://*.push.apple.com`. "
                                    "They replace the browsers' own."},
    [FLAG_LOG] = {.name = "--log",
                  .help = N_("Print a line for each request"),
                  .notes = "It goes to standard output, with no token and no room's link or code."},
    [FLAG_METRICS] = {.name = "--metrics",
                      .value = N_("HOST:PORT"),
                      .help = N_("Serve figures for Prometheus there"),
                      .notes = "The path is /metrics."},
    [FLAG_KEEP_DAYS] = {.name = "--keep-days",
                        .value = "N",
                        .help = N_("Remove a room this many days after its last change; 90 unless "
                                   "given, and 0 for never"),
                        .notes = "At most 36500."},
    [FLAG_KEEP_NAMED_DAYS] = {.name = "--keep-named-days",
                              .value = "N",
                              .help = N_("The same for a room with a name; 400 unless given"),
                              .notes = "It is never shorter than --keep-days."},
    [FLAG_NO_RATE_LIMIT] = {.name = "--no-rate-limit",
                            .help =
                                N_("Lift the limits on each address, for tests and benchmarks")},
    [FLAG_GAMES] = {.name = "--games",
                    .value = "N",
                    .help = N_("How many games to play"),
                    .notes = "For simulate, 10000 unless given, and at most 10^12."},
    [FLAG_ENDGAMES] =
        {.name = "--endgames",
         .help =
             N_("Only the four-piece positions in which both sides hold the last square of home"),
         .notes = "The first player's chance is then that of red=0,0,0,44 green=0,0,0,44. Solving "
                  "needs this or --pieces."},
    [FLAG_MEMORY] = {.name = "--memory",
                     .value = N_("SIZE"),
                     .help =
                         N_("The most memory to use, such as 20G; what is available unless given"),
                     .notes = "Sizes such as 512M or 1.5G are in powers of 1024."},
    [FLAG_CHECK] = {.name = "--check",
                    .help = N_(
                        "Check the equations in every position of a large table, not in a sample")},
    [FLAG_ANEW] = {.name = "--anew",
                   .help = N_("Throw away the table that is there, and solve from the start")},
    [FLAG_VALUE_ONLY] = {.name = "--value-only",
                         .help = N_("Find the first player's chance with less disk, and leave "
                                    "the table unfinished"),
                         .notes = "Nothing can play from it until it is solved without this flag. "
                                  "One piece is always solved whole."},
    [FLAG_THREADS] =
        {.name = "--threads",
         .value = "N",
         .help = N_(
             "How many threads work; one for each processor unless given. The result is the same"),
         .notes = "1 to 256."},
    [FLAG_WITHOUT_LUCK] = {.name = "--without-luck",
                           .help = N_("Also give each seat's chance with the luck of the dice "
                                      "taken out, which needs fewer games"),
                           .notes = "At most 10^9 games."},
    [FLAG_COMPARE] = {.name = "--compare",
                      .value = N_("RULES"),
                      .help = N_("Play the same games with these rules too, and say what changes"),
                      .notes = "They are laid over --rules.",
                      .choices = house_rules},
    [FLAG_RECORDS] = {.name = "--records",
                      .value = N_("DIR"),
                      .help = N_("Keep every game in this new folder, to review"),
                      .notes = "It may be empty. At most 100000 games.",
                      .names_file = true},
    [FLAG_TIMEOUT] = {.name = "--timeout",
                      .value = "N",
                      .help = N_("Seconds that your program has for an answer; 10 unless given"),
                      .notes = "1 to 86400."},
    [FLAG_MERGE] = {.name = "--merge",
                    .value = N_("NAME"),
                    .help = N_("Count the games of this name for another"),
                    .notes = "Without --into, it counts on its own again."},
    [FLAG_INTO] = {.name = "--into",
                   .value = N_("NAME"),
                   .help = N_("The name that those games count for")},
    [FLAG_REMOVE] = {.name = "--remove",
                     .value = N_("FILE"),
                     .help = N_("Take this game out of the history; its file stays"),
                     .names_file = true},
    [FLAG_RESTORE] = {.name = "--restore",
                      .value = N_("FILE"),
                      .help = N_("Put a game that was removed back into the history"),
                      .names_file = true},
    [FLAG_JSON] = {.name = "--json",
                   .help = N_("Print the figures as JSON, for programs"),
                   .notes = "It is one line."},
    [FLAG_WEIGHTS] = {.name = "--weights",
                      .value = N_("FILE"),
                      .help = N_("Let hard and expert play by this file of the train command"),
                      .names_file = true},
    [FLAG_SIX_AND_TEAMS] =
        {.name = "--six-and-teams",
         .help = N_("Train the network for the board for six and for teams, as six-and-teams.bin")},
    [FLAG_OUTPUT] = {.name = "--output",
                     .value = N_("FILE"),
                     .help = N_("The new file for the weights; weights.bin unless given"),
                     .notes = "It may be empty. The checkpoint is FILE.checkpoint.",
                     .names_file = true},
    [FLAG_PLAIN] = {.name = "--plain",
                    .help = N_("Lines instead of a full screen, for a screen reader or a pipe"),
                    .notes = "It is also used where no terminal can show the full screen."},
    [FLAG_LANG] = {.name = "--lang",
                   .value = N_("LANGUAGE"),
                   .help = N_("The language: {languages}"),
                   .notes = "Without it the settings decide, and then the locale.",
                   .choices = languages,
                   .last_wins = true},
    [FLAG_HELP] = {.name = "--help", .short_name = "-h", .help = N_("Show help")},
    [FLAG_VERSION] = {.name = "--version", .short_name = "-V", .help = N_("Show the version")},
};

FlagId flag_find(const char *name, FlagSet among) {
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        const Flag *flag = &FLAGS[id];
        bool by_short_name = flag->short_name != NULL && strcmp(name, flag->short_name) == 0;
        if (flag_in(among, id) && (by_short_name || strcmp(name, flag->name) == 0)) {
            return id;
        }
    }
    return FLAG_COUNT;
}

Text flag_names(FlagSet set) {
    Text list = {""};
    for (FlagId id = 0; id < FLAG_COUNT; id++) {
        if (flag_in(set, id)) {
            words_add(&list, FLAGS[id].name);
        }
    }
    return list;
}

Text flag_choices(FlagId id) {
    return FLAGS[id].choices != NULL ? FLAGS[id].choices() : text_of("");
}

Text flag_help(Language language, FlagId id) {
    Text named = {""};
    for (Language known = 0; known < LANGUAGE_COUNT; known++) {
        words_add(&named, text_format("%s = %s", language_code(known), language_name(known)).text);
    }
    return SAY(language, FLAGS[id].help, "choices", flag_choices(id).text, "languages", named.text);
}
