/* A request on its way to an answer. */
#pragma once

#include "play/room/tokens.h"
#include "play/room/verdict.h"
#include "present/json/writer.h"
#include "server/state.h"

#include <jansson.h>

enum {
    CODE_OK = 200,
    CODE_CREATED = 201,
    CODE_ACCEPTED = 202,
    CODE_FOUND = 302,
    CODE_NOT_MODIFIED = 304,
};

enum {
    WORD_SIZE = 32,
    MAX_CALL_BYTES = 4096,
};

/* A value: it is copied when its answer has to wait. */
typedef struct {
    Server *server;
    Request *request;
    Quota *quota;
    char words[2][WORD_SIZE]; /* The parts of the path that its route leaves open. */
} Call;

typedef void RouteHandler(const Call *call);

/* A body for the caller to release; NULL if it is not JSON. */
json_t *call_body(const Call *call);

/* Its token or key; NULL if it has none. */
const char *call_bearer(const Call *call);

/* Whether browsers reach the server over HTTPS, by its public URL or a trusted proxy's word. */
bool call_is_https(const Call *call);

/* The `language` of its body, or else the one that its headers ask for. */
Language call_language(const Call *call, const json_t *body);

/* Read a whole number, and leave it alone if there is none. They refuse the call if it is bad. */
bool call_parameter(const Call *call, const char *name, uint64_t *number, bool *given);
bool call_header_number(const Call *call, const char *name, uint64_t *number);

/* The HTTP status that goes with it. */
int call_code_of(Status refusal);

/* Each of these ends the call. */

void call_answer(const Call *call, int code, const JsonWriter *json);
void call_answer_nothing(const Call *call);
void call_answer_text(const Call *call, const char *key, const char *text);
void call_refuse(const Call *call, Status status, const char *message);
void call_refuse_with(const Call *call, const Verdict *verdict);
void call_refuse_unstored(const Call *call);
void call_refuse_too_large(const Call *call);
void call_refuse_busy(const Call *call);
