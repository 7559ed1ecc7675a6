/* The two files of a training run: the weights to come, and the checkpoint beside them. Each
 * function prints what is wrong before it returns false. */
#pragma once

#include "ai/train/checkpoint.h"
#include "base/whole_file.h"
#include "terminal/common/player.h"

typedef struct {
    const Player *player;
    const char *weights_path;
    Path checkpoint_path;
    WholeFile *weights;
    WholeFile *checkpoint;
} TrainFiles;

/* Locks both, and resumes `training` if there is a checkpoint. Refuses a `path` that holds
 * anything. Close `files` whatever the result. */
bool train_files_open(TrainFiles *files, const Player *player, const char *path,
                      Training *training);

bool train_files_keep(const TrainFiles *files, Checkpoint *checkpoint);

/* Writes the weights, and only then removes the checkpoint. */
bool train_files_finish(const TrainFiles *files, const Training *training);

void train_files_close(TrainFiles *files);
