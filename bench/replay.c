/* How the time to replay a record grows with its length, and what the largest files cost.
 * Exits 1 if a bound is passed. Run it from a Release build. */
#include "ai/bots/rng.h"
#include "storage/saves/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define SEATS "covece 1\nred: Ana\ngreen: Eva\n"

enum {
    MAX_GROWTH = 12,
    MAX_MEGABYTES = 256,
    REPEATS = 25,
    LENGTHS = 4,
};

static void require(bool done, const char *what) {
    if (!done) {
        fprintf(stderr, "Could not %s.\n", what);
        exit(1);
    }
}

/* Processor time, so that other work on the machine does not count. */
static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Each seat's one piece walks to the other's START and is captured there, so nobody wins. */
static int endless_die(const Position *position, Rng *rng) {
    enum {
        OTHER_START = 21
    };
    int own = position->steps[position->turn][0];
    int other = position->steps[colour_after(position->seats, position->turn)][0];
    int die = 1 + rng_below(rng, DIE_SIX - 1);
    if (own == STEP_BASE) {
        return other == STEP_BASE || other == OTHER_START ? DIE_SIX : die;
    }
    return own + die > OTHER_START ? OTHER_START - own : die;
}

static char *game_of(size_t rolls, size_t *size) {
    Record record = {
        .seats = {[COLOUR_RED] = {SEAT_PERSON, "Ana"}, [COLOUR_GREEN] = {SEAT_PERSON, "Eva"}},
        .start = position_opening(colour_bit(COLOUR_RED) | colour_bit(COLOUR_GREEN), 1, false,
                                  COLOUR_RED),
    };
    Position position = record.start;
    Rng rng = {1};
    while (record.roll_count < rolls) {
        int die = endless_die(&position, &rng);
        MoveList list = moves_legal(&record.rules, &position, die);
        Move move = list.count > 0 ? list.moves[0] : (Move){0};
        require(record_add_roll(&record, (Roll){position.turn, (uint8_t)die, move}), "add a roll");
        position = moves_apply(&record.rules, &position, die, move);
    }
    char *text = record_write(&record, size);
    require(text != NULL, "write a record");
    record_free(&record);
    return text;
}

/* Short games are replayed many times over, so that every measurement lasts as long. */
static double time_replay(size_t rolls) {
    size_t size = 0;
    char *text = game_of(rolls, &size);
    size_t times = RECORD_MAX_ROLLS / rolls;
    double start = milliseconds();
    for (size_t i = 0; i < times; i++) {
        Record record;
        Problem problem;
        require(record_read(text, size, &record, &problem) && !record_is_finished(&record),
                "replay a record");
        record_free(&record);
    }
    double taken = milliseconds() - start;
    free(text);
    return taken / (double)times;
}

static bool measure_growth(void) {
    static const size_t ROLLS[LENGTHS] = {100, 1000, 10000, RECORD_MAX_ROLLS};
    double best[LENGTHS];
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        for (int i = 0; i < LENGTHS; i++) {
            double taken = time_replay(ROLLS[i]);
            best[i] = repeat == 0 || taken < best[i] ? taken : best[i];
        }
    }
    bool within = true;
    printf("%6zu rolls %8.3f ms\n", ROLLS[0], best[0]);
    for (int i = 1; i < LENGTHS; i++) {
        double growth = best[i] / best[i - 1];
        printf("%6zu rolls %8.3f ms %5.1f times as long\n", ROLLS[i], best[i], growth);
        within &= growth <= MAX_GROWTH;
    }
    return within;
}

typedef struct {
    const char *name;
    const char *part; /* Repeated after the seats, up to the limit of bytes. */
    off_t grown_to;   /* Or 0. */
    bool reads;
} LargeFile;

static void write_large(const LargeFile *large, int descriptor) {
    enum {
        ROOM_FOR_THE_REST = 128
    };
    FILE *file = fdopen(descriptor, "w");
    require(file != NULL, "open a temporary file");
    fputs(SEATS, file);
    for (size_t n = (RECORD_MAX_BYTES - ROOM_FOR_THE_REST) / strlen(large->part); n > 0; n--) {
        fputs(large->part, file);
    }
    require(fflush(file) == 0 &&
                (large->grown_to == 0 || ftruncate(descriptor, large->grown_to) == 0),
            "write a temporary file");
    fclose(file);
}

static double megabytes(const struct rusage *usage) {
#ifdef __APPLE__
    return (double)usage->ru_maxrss / 1e6;
#else
    return (double)usage->ru_maxrss * 1024 / 1e6;
#endif
}

/* In a process of its own, for its own peak of memory. */
static bool measure_large(const LargeFile *large) {
    char path[] = "/tmp/covece-bench-XXXXXX";
    write_large(large, mkstemp(path));
    fflush(stdout);
    pid_t child = fork();
    require(child >= 0, "start a process");
    if (child == 0) {
        Record record;
        Problem problem;
        double start = milliseconds();
        bool read = save_read(path, &record, &problem);
        printf("%-24s %-7s %7.2f ms", large->name, read ? "read" : "refused",
               milliseconds() - start);
        fflush(stdout);
        _exit(read == large->reads ? 0 : 1);
    }
    int status = -1;
    struct rusage usage = {0};
    wait4(child, &status, 0, &usage);
    unlink(path);
    printf(" %6.1f MB\n", megabytes(&usage));
    return status == 0 && megabytes(&usage) <= MAX_MEGABYTES;
}

int main(void) {
    static const LargeFile FILES[] = {
        {"8 MiB and a byte", "\n", RECORD_MAX_BYTES + 1, false},
        {"1 GiB", "\n", 1L << 30, false},
        {"8 MiB of rolls", "red 1 -\nred 1 -\nred 1 -\ngreen 1 -\ngreen 1 -\ngreen 1 -\n", 0,
         false},
        {"8 MiB in one line", "a", 0, false},
        {"8 MiB of blank lines", "\n", 0, true},
        {"8 MiB of 3-byte headers", "a:\n", 0, true},
    };
    bool within = true;
    for (size_t i = 0; i < sizeof FILES / sizeof FILES[0]; i++) {
        within &= measure_large(&FILES[i]);
    }
    within &= measure_growth();
    return within ? 0 : 1;
}
