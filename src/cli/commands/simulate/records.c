#include "cli/commands/simulate/records.h"

#include "base/disk.h"
#include "base/path.h"
#include "terminal/common/player.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* A program sits as a person, whose game a review is about. Its command stays out of the record. */
static Seat seat_of(const SimulateOptions *options, Colour colour) {
    if (options->programs[colour] != NULL) {
        return (Seat){SEAT_PERSON, "Program"};
    }
    return player_bot_seat(options->simulation.job.bots[colour]);
}

static int write_record(const Path *path, const Record *record) {
    Bytes bytes = {0};
    bytes.data = record_write(record, &bytes.size);
    if (bytes.data == NULL) {
        return ENOMEM;
    }
    int descriptor = -1;
    int error = disk_create(path->text, bytes, S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH, &descriptor);
    if (error == 0) {
        close(descriptor);
    }
    free(bytes.data);
    return error;
}

static int keep_game(const SimulateOptions *options, const LanesJob *job, uint64_t number,
                     const Record *rolls) {
    Record record = *rolls;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(job->start.seats, colour)) {
            record.seats[colour] = seat_of(options, colour);
        }
    }
    Text name = text_format("%06" PRIu64 "%s.covece", number + 1,
                            job == &options->after ? "-compared" : "");
    Path path = path_join(options->records, name.text);
    return write_record(&path, &record);
}

static bool keep(void *context, const LanesJob *job, uint64_t number, const Record *record) {
    RecordFolder *folder = context;
    int error = record != NULL ? keep_game(folder->options, job, number, record) : ERROR_TOO_LARGE;
    if (error != 0 && !atomic_exchange(&folder->failed, true)) {
        disk_check(error, &folder->problem);
    }
    return error == 0;
}

static bool check_empty(const char *path, Problem *problem) {
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return disk_check(errno, problem);
    }
    const struct dirent *entry = readdir(folder);
    while (entry != NULL && entry->d_name[0] == '.') {
        entry = readdir(folder);
    }
    bool empty = entry == NULL;
    closedir(folder);
    return empty || problem_set(problem, N_("this folder has files in it; choose a new one"));
}

bool records_open(RecordFolder *folder, const SimulateOptions *options) {
    *folder = (RecordFolder){.keeper = {keep, folder}, .options = options};
    if (mkdir(options->records, S_IRWXU | S_IRWXG | S_IRWXO) == 0) {
        return true;
    }
    return errno == EEXIST ? check_empty(options->records, &folder->problem)
                           : disk_check(errno, &folder->problem);
}
