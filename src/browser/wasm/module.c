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
    bool needs_weights;
} CALLS[] = {
    {"start", answer_start, false},
    {"open", answer_open, false},
    {"roll", answer_roll, false},
    {"move", answer_move, false},
    {"advance", answer_advance, false},
    {"undo", answer_undo, false},
    {"plan-undo", answer_plan_undo, false},
    {"redo", answer_redo, false},
    {"end", answer_end, false},
    {"rematch", answer_rematch, false},
    {"estimate", answer_estimate, false},
    {"levels", answer_levels, false},
    {"replay", answer_replay, false},
    {"hint", answer_hint, true},
    {"chances", answer_chances, true},
    {"start-chances", answer_start_chances, false},
    {"review", begin_review, true},
    {"check", answer_check, false},
};

static bool handle(Query *query) {
    for (size_t i = 0; i < sizeof CALLS / sizeof CALLS[0]; i++) {
        if (query_field_is(query, "call", CALLS[i].name)) {
            bool waits = CALLS[i].needs_weights && !weights_are_here();
            return waits ? weights_ask_for(query) : CALLS[i].handle(query);
        }
    }
    return problem_set(&query->problem, "there is no such call");
}

static void put_problem(Query *query) {
    const char *code = query_field(query, "language");
    const char *file = query_field(query, "file");
    Language language = LANGUAGE_ENGLISH;
    if (code != NULL) {
        language_from_code(code, &language);
    }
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
