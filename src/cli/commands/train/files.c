#include "cli/commands/train/files.h"

#include "cli/output/output.h"

#include <stdlib.h>

static bool refuse(const TrainFiles *files, const char *path, const Problem *problem) {
    output_problem(files->player, path, problem);
    return false;
}

static bool open_weights(TrainFiles *files, Problem *problem) {
    files->weights = whole_file_open(files->weights_path, problem);
    return files->weights != NULL &&
           (whole_file_is_empty(files->weights) ||
            problem_set(problem,
                        N_("this file already exists; remove it, or choose another --output")));
}

static bool open_checkpoint(TrainFiles *files, Training *training, Problem *problem) {
    Path *path = &files->checkpoint_path;
    if (snprintf(path->text, sizeof path->text, "%s.checkpoint", files->weights_path) >=
        PATH_SIZE) {
        return problem_set(problem, N_("the path is too long"));
    }
    files->checkpoint = whole_file_open(path->text, problem);
    if (files->checkpoint == NULL || whole_file_is_empty(files->checkpoint)) {
        return files->checkpoint != NULL;
    }
    size_t size = 0;
    void *bytes = whole_file_read(path->text, &size, problem);
    bool resumed = bytes != NULL && checkpoint_resume(bytes, size, training, problem);
    free(bytes);
    return resumed;
}

bool train_files_open(TrainFiles *files, const Player *player, const char *path,
                      Training *training) {
    *files = (TrainFiles){.player = player, .weights_path = path};
    Problem problem;
    if (!open_weights(files, &problem)) {
        return refuse(files, path, &problem);
    }
    return open_checkpoint(files, training, &problem) ||
           refuse(files, files->checkpoint_path.text, &problem);
}

bool train_files_keep(const TrainFiles *files, Checkpoint *checkpoint) {
    Problem problem;
    checkpoint_seal(checkpoint);
    return whole_file_write(files->checkpoint, checkpoint, sizeof *checkpoint, &problem) ||
           refuse(files, files->checkpoint_path.text, &problem);
}

bool train_files_finish(const TrainFiles *files, const Training *training) {
    static Network network;
    Problem problem;
    training_publish(training, &network);
    if (!whole_file_write(files->weights, &network, sizeof network, &problem)) {
        return refuse(files, files->weights_path, &problem);
    }
    remove(files->checkpoint_path.text);
    return true;
}

void train_files_close(TrainFiles *files) {
    whole_file_close(files->checkpoint);
    whole_file_close(files->weights);
}
