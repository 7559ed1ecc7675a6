#include "browser/wasm/module.h"

#include "browser/wasm/calls.h"
#include "browser/wasm/weights.h"
#include "present/json/review.h"
#include "present/text/text.h"

#include <stdlib.h>

struct ModuleReview {
    Table table;
    Review review;
};

static bool begin_review(Query *query) {
    Table table;
    if (!query_read_table(query, &table)) {
        return false;
    }
    Rules rules = table.record.rules;
    if (!weights_are_here(&rules)) {
        table_free(&table);
        return weights_ask_for(query, &rules);
    }
    ModuleReview *job = malloc(sizeof *job);
    if (job != NULL) {
        job->table = table;
    }
    if (job == NULL || !review_begin(&job->review, NULL, network_built_in(), &job->table)) {
        table_free(&table);
        free(job);
        return problem_set(&query->problem, N_("there is not enough memory"));
    }
    writer_put_count(&query->answer, "job", (uintptr_t)job);
    return true; /* NOLINT(clang-analyzer-unix.Malloc): the caller has its address. */
}

static const struct {
    const char *name;
    QueryHandler *handle;
} CALLS[] = {
    {"start", answer_start},
    {"open", answer_open},
    {"roll", answer_roll},
    {"move", answer_move},
    {"advance", answer_advance},
    {"undo", answer_undo},
    {"plan-undo", answer_plan_undo},
    {"redo", answer_redo},
    {"end", answer_end},
    {"rematch", answer_rematch},
    {"estimate", answer_estimate},
    {"levels", answer_levels},
    {"replay", answer_replay},
    {"hint", answer_hint},
    {"chances", answer_chances},
    {"start-chances", answer_start_chances},
    {"review", begin_review},
    {"check", answer_check},
    {"arrange", answer_arrange},
    {"analyse", answer_analyse},
};

static bool handle(Query *query) {
    for (size_t i = 0; i < sizeof CALLS / sizeof CALLS[0]; i++) {
        if (query_field_is(query, "call", CALLS[i].name)) {
            return CALLS[i].handle(query);
        }
    }
    return problem_set(&query->problem, "there is no such call");
}

static void put_problem(Query *query) {
    const char *file = query_field(query, "file");
    Language language = query_language(query);
    Text message = file != NULL ? text_problem(language, file, &query->problem)
                                : text_problem_on_line(language, &query->problem);
    writer_put_text(&query->answer, "error", "malformed");
    writer_put_text(&query->answer, "message", message.text);
}

static char *finish(JsonWriter *answer) {
    writer_end_object(answer);
    if (answer->failed) {
        writer_release(answer);
    }
    return answer->text;
}

char *module_ask(const char *fields, const char *record, size_t record_size) {
    Query query = {.fields = fields, .record = record, .record_size = record_size};
    writer_begin_object(&query.answer, NULL);
    if (!handle(&query)) {
        put_problem(&query);
    }
    return finish(&query.answer);
}

char *module_review_step(ModuleReview *job) {
    Review *review = &job->review;
    JsonWriter answer = {0};
    writer_begin_object(&answer, NULL);
    if (review_step(review, 1)) {
        view_put_review(&answer, review);
    } else {
        writer_put_fraction(&answer, "progress", (double)review->done / (double)review->total);
    }
    return finish(&answer);
}

void module_review_free(ModuleReview *job) {
    review_free(&job->review);
    table_free(&job->table);
    free(job);
}
