#include "server/routes/call.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    int code;
    const char *word;
} REFUSALS[] = {
    [STATUS_TOO_LARGE] = {413, "too_large"},   [STATUS_TOO_FAST] = {429, "too_fast"},
    [STATUS_NOT_FOUND] = {404, "not_found"},   [STATUS_WRONG_METHOD] = {405, "wrong_method"},
    [STATUS_NO_TOKEN] = {401, "no_token"},     [STATUS_MALFORMED] = {400, "malformed"},
    [STATUS_STALE] = {409, "stale"},           [STATUS_TAKEN] = {409, "taken"},
    [STATUS_NOT_YOURS] = {403, "not_yours"},   [STATUS_AGAINST_RULES] = {422, "against_rules"},
    [STATUS_NOT_STORED] = {503, "not_stored"},
};

json_t *call_body(const Call *call) {
    return json_loadb(request_body(call->request), request_body_size(call->request),
                      JSON_REJECT_DUPLICATES, NULL);
}

const char *call_bearer(const Call *call) {
    static const char SCHEME[] = "Bearer ";
    const char *header = request_header(call->request, "Authorization");
    bool has_one = header != NULL && strncasecmp(header, SCHEME, strlen(SCHEME)) == 0;
    return has_one ? header + strlen(SCHEME) : NULL;
}

Language call_language(const Call *call, const json_t *body) {
    const char *chosen = json_string_value(json_object_get(body, "language"));
    Language language = LANGUAGE_ENGLISH;
    if (chosen != NULL && language_from_code(chosen, &language)) {
        return language;
    }
    return page_language(request_header(call->request, "Accept-Language"), LANGUAGE_ENGLISH);
}

bool call_is_https(const Call *call) {
    if (strncmp(call->server->urls.invite, "https:", strlen("https:")) == 0) {
        return true;
    }
    const char *scheme = request_header(call->request, "X-Forwarded-Proto");
    return scheme != NULL && strcmp(scheme, "https") == 0 && request_is_from_proxy(call->request);
}

static bool read_number(const Call *call, const char *name, const char *text, uint64_t *number) {
    enum {
        MAX_DIGITS = 18
    };
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > MAX_DIGITS || text[digits] != '\0') {
        call_refuse(call, STATUS_MALFORMED, text_format("%s must be a whole number", name).text);
        return false;
    }
    *number = strtoull(text, NULL, 10);
    return true;
}

bool call_parameter(const Call *call, const char *name, uint64_t *number, bool *given) {
    char text[WORD_SIZE];
    *given = request_parameter(call->request, name, text, sizeof text);
    return !*given || read_number(call, name, text, number);
}

bool call_header_number(const Call *call, const char *name, uint64_t *number) {
    const char *text = request_header(call->request, name);
    return text == NULL || text[0] == '\0' || read_number(call, name, text, number);
}

void call_answer(const Call *call, int code, const JsonWriter *json) {
    static const char NO_MEMORY[] = "{\"error\":\"not_stored\",\"message\":\"out of memory\"}";
    if (json->failed) {
        request_answer(call->request, REFUSALS[STATUS_NOT_STORED].code, "application/json",
                       NO_MEMORY, strlen(NO_MEMORY));
    } else {
        request_answer(call->request, code, "application/json", json->text, json->size);
    }
}

void call_answer_nothing(const Call *call) {
    request_answer(call->request, CODE_OK, "application/json", "{}", strlen("{}"));
}

void call_answer_text(const Call *call, const char *key, const char *text) {
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_text(&json, key, text);
    writer_end_object(&json);
    call_answer(call, CODE_OK, &json);
    writer_release(&json);
}

void call_refuse(const Call *call, Status status, const char *message) {
    if (status == STATUS_NO_TOKEN) {
        request_set_header(call->request, "WWW-Authenticate", "Bearer");
    } else if (status == STATUS_TOO_FAST || status == STATUS_NOT_STORED) {
        request_set_header(call->request, "Retry-After", "5");
    }
    JsonWriter json = {0};
    writer_begin_object(&json, NULL);
    writer_put_text(&json, "error", REFUSALS[status].word);
    writer_put_text(&json, "message", message);
    writer_end_object(&json);
    call_answer(call, REFUSALS[status].code, &json);
    writer_release(&json);
}

void call_refuse_with(const Call *call, const Verdict *verdict) {
    call_refuse(call, verdict->status, verdict->message);
}

int call_code_of(Status refusal) {
    return REFUSALS[refusal].code;
}

void call_refuse_unstored(const Call *call) {
    call_refuse(call, STATUS_NOT_STORED, "the server's store failed; try again");
}

void call_refuse_busy(const Call *call) {
    call_refuse(call, STATUS_TOO_FAST, "the server is too busy; wait a little");
}

void call_refuse_too_large(const Call *call) {
    call_refuse(call, STATUS_TOO_LARGE, "a body can have at most 4 KiB");
}
