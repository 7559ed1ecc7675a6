/* Every flag of every command. Parsing, help, the manual and the completions read this table. */
#pragma once

#include "present/text/text.h"

#include <stdint.h>

/* In the order that help lists them. */
typedef enum {
    FLAG_RED, /* The seats are in the order of the colours. */
    FLAG_BLUE,
    FLAG_GREEN,
    FLAG_YELLOW,
    FLAG_PURPLE,
    FLAG_BLACK,
    FLAG_RULES,
    FLAG_PIECES,
    FLAG_HEAD_START,
    FLAG_HANDICAP,
    FLAG_POSITION,
    FLAG_DIE,
    FLAG_FIRST,
    FLAG_SEED,
    FLAG_DICE,
    FLAG_RECORD,
    FLAG_LAST_POSITION,
    FLAG_ROOM_DICE,
    FLAG_DAYS,
    FLAG_CLOCK,
    FLAG_ROOM_NAME,
    FLAG_CODE,
    FLAG_NAME,
    FLAG_SEAT,
    FLAG_WATCH,
    FLAG_PACE,
    FLAG_LISTEN,
    FLAG_LAN,
    FLAG_DB,
    FLAG_PUBLIC_URL,
    FLAG_TRUSTED_PROXY,
    FLAG_PUSH_ORIGINS,
    FLAG_LOG,
    FLAG_METRICS,
    FLAG_KEEP_DAYS,
    FLAG_KEEP_NAMED_DAYS,
    FLAG_NO_RATE_LIMIT,
    FLAG_GAMES,
    FLAG_ENDGAMES,
    FLAG_MEMORY,
    FLAG_CHECK,
    FLAG_ANEW,
    FLAG_VALUE_ONLY,
    FLAG_THREADS,
    FLAG_WITHOUT_LUCK,
    FLAG_COMPARE,
    FLAG_RECORDS,
    FLAG_TIMEOUT,
    FLAG_MERGE,
    FLAG_INTO,
    FLAG_REMOVE,
    FLAG_RESTORE,
    FLAG_JSON,
    FLAG_WEIGHTS,
    FLAG_SIX_AND_TEAMS,
    FLAG_OUTPUT,
    FLAG_PLAIN,
    FLAG_LANG,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
} FlagId;

typedef uint64_t FlagSet;
_Static_assert(FLAG_COUNT < 64, "a FlagSet has a bit for each flag");

#define FLAG_BIT(id) ((FlagSet)1 << (id))
#define FLAGS_SEATS                                                                                \
    (FLAG_BIT(FLAG_RED) | FLAG_BIT(FLAG_BLUE) | FLAG_BIT(FLAG_GREEN) | FLAG_BIT(FLAG_YELLOW) |     \
     FLAG_BIT(FLAG_PURPLE) | FLAG_BIT(FLAG_BLACK))
#define FLAGS_VARIANT (FLAG_BIT(FLAG_RULES) | FLAG_BIT(FLAG_PIECES) | FLAG_BIT(FLAG_HEAD_START))
#define FLAGS_SETUP                                                                                \
    (FLAGS_SEATS | FLAGS_VARIANT | FLAG_BIT(FLAG_HANDICAP) | FLAG_BIT(FLAG_POSITION) |             \
     FLAG_BIT(FLAG_FIRST) | FLAG_BIT(FLAG_SEED))
#define FLAGS_GLOBAL                                                                               \
    (FLAG_BIT(FLAG_PLAIN) | FLAG_BIT(FLAG_LANG) | FLAG_BIT(FLAG_HELP) | FLAG_BIT(FLAG_VERSION))
#define FLAGS_ALL (FLAG_BIT(FLAG_COUNT) - 1)

typedef struct {
    const char *name;       /* With its dashes. Two flags of different commands may share one. */
    const char *short_name; /* Or NULL. */
    const char *value;      /* What help calls the value; NULL for a switch. */
    const char *help;       /* May hold {choices} or {languages}. */
    const char *notes;      /* What the manual adds, in English; or NULL. */
    Text (*choices)(void);  /* Values to offer, as a list for suggest.h; or NULL. */
    bool names_file;
    bool last_wins; /* Otherwise two different values are a mistake. */
} Flag;

extern const Flag FLAGS[FLAG_COUNT];

static inline bool flag_in(FlagSet set, FlagId id) {
    return (set & FLAG_BIT(id)) != 0;
}

/* The flag of `among` that is called `name`, or FLAG_COUNT. */
FlagId flag_find(const char *name, FlagSet among);

/* The long names, as a list for suggest.h. */
Text flag_names(FlagSet set);

/* Empty for a flag that offers none. */
Text flag_choices(FlagId id);

Text flag_help(Language language, FlagId id);
