#include "cli/commands.h"
#include "cli/commands/train/files.h"
#include "cli/interrupt.h"
#include "cli/output/output.h"
#include "cli/output/progress.h"
#include "cli/parse/values.h"

/* As many as the built-in weights had. */
static const uint64_t USUAL_GAMES[NETWORK_KINDS] = {
    [NETWORK_USUAL] = 1200000, [NETWORK_SIX_AND_TEAMS] = 60000};

enum {
    USUAL_SEED = 1,
    MOST_GAMES = 1000000000,
    CHECKPOINT_SECONDS = 30,
};

typedef struct {
    NetworkKind kind;
    uint64_t games;
    uint64_t seed;
    int threads;
    const char *output;
    bool plain;
} TrainOptions;

static bool read_plan(const Arguments *arguments, TrainOptions *plan, Mistake *mistake) {
    const char *output = arguments->values[FLAG_OUTPUT];
    NetworkKind kind =
        arguments_has(arguments, FLAG_SIX_AND_TEAMS) ? NETWORK_SIX_AND_TEAMS : NETWORK_USUAL;
    *plan = (TrainOptions){
        .kind = kind,
        .games = USUAL_GAMES[kind],
        .seed = USUAL_SEED,
        .output = output != NULL ? output : network_file_name(kind),
        .plain = arguments_has(arguments, FLAG_PLAIN),
    };
    if (plan->output[0] == '\0') {
        mistake->flag = FLAGS[FLAG_OUTPUT].name;
        return problem_set(&mistake->problem, N_("the name of the file is empty"));
    }
    return values_read_number(arguments, FLAG_GAMES, 1, MOST_GAMES, &plan->games, mistake) &&
           values_read_number(arguments, FLAG_SEED, 0, UINT64_MAX, &plan->seed, mistake) &&
           values_read_threads(arguments, &plan->threads, mistake);
}

static void tell(const Player *player, const char *english, const Training *training,
                 const char *file) {
    Text line = SAY(player->language, english, "played", text_number(training->played).text,
                    "games", text_number(training->games).text, "file", file);
    output_line(player, stdout, line.text);
    fflush(stdout);
}

/* Until all the games are played, or Ctrl-C. False when memory runs out. */
static bool play_rounds(const TrainOptions *plan, const TrainFiles *files, Checkpoint *checkpoint) {
    Training *training = &checkpoint->training;
    Progress progress =
        progress_begin(files->player, plan->plain, training->played, training->games);
    double kept = 0;
    bool enough_memory = true;
    while (enough_memory && training->played < training->games && !interrupt_came()) {
        enough_memory = training_round(training, plan->threads);
        if (progress_seconds(&progress) - kept >= CHECKPOINT_SECONDS) {
            progress_clear(&progress);
            /* A failure is reported, and the disk may be fixed in time for the next. */
            train_files_keep(files, checkpoint);
            kept = progress_seconds(&progress);
        }
        progress_show(&progress, training->played);
    }
    progress_clear(&progress);
    return enough_memory;
}

static int train(const TrainOptions *plan, const TrainFiles *files, Checkpoint *checkpoint) {
    const Player *player = files->player;
    const Training *training = &checkpoint->training;
    tell(player,
         training->played == 0
             ? N_("Training {file}. Games to play: {games}. Ctrl-C stops and keeps the work.")
             : N_("Training {file} from its checkpoint. Games played: {played} of {games}."),
         training, plan->output);
    if (!play_rounds(plan, files, checkpoint)) {
        train_files_keep(files, checkpoint);
        return output_no_memory(player);
    }
    bool finished = training->played == training->games;
    if (finished && train_files_finish(files, training)) {
        tell(player, N_("The weights are in {file}."), training, plan->output);
        return STATUS_DONE;
    }
    if (!train_files_keep(files, checkpoint)) {
        return STATUS_FAILED;
    }
    tell(player,
         N_("Stopped. Games played: {played} of {games}. The same command goes on from {file}."),
         training, files->checkpoint_path.text);
    return finished ? STATUS_FAILED : STATUS_DONE;
}

static int run(const Arguments *arguments, Player *player) {
    static Checkpoint checkpoint; /* Too large for the stack. */
    TrainOptions plan;
    Mistake mistake = {0};
    if (!read_plan(arguments, &plan, &mistake)) {
        return output_mistake(player, &mistake);
    }
    training_begin(&checkpoint.training, plan.kind, plan.seed, plan.games);
    interrupt_watch();
    TrainFiles files;
    bool opened = train_files_open(&files, player, plan.output, &checkpoint.training);
    int status = opened ? train(&plan, &files, &checkpoint) : STATUS_FAILED;
    train_files_close(&files);
    return status;
}

const Command COMMAND_TRAIN = {
    .name = "train",
    .summary = N_("Make the bots' network by self-play"),
    .details =
        N_("Teaches a new network by games against itself: with seed 1 and as many games as the "
           "built-in one had, unless given. The result is the same for any number of threads. "
           "A checkpoint is kept every half minute and on Ctrl-C, and the same command goes on "
           "from it."),
    .examples =
        {
            {"covece train --games 20000 --output quick.bin", N_("Make a weaker network quickly.")},
            {"covece engine --weights quick.bin", N_("Ask that network about positions.")},
        },
    .flags = FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_THREADS) |
             FLAG_BIT(FLAG_OUTPUT) | FLAG_BIT(FLAG_SIX_AND_TEAMS),
    .run = run,
};
