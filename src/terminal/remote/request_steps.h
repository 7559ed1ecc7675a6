/* What each kind of request does, for the state machine in requests.c. */
#pragma once

#include "terminal/remote/state.h"

enum {
    URL_TAIL_SIZE = 64
};

typedef struct {
    bool (*is_due)(const Client *client);
    void (*send)(Client *client);
    bool (*accept)(Client *client, json_t *answer); /* False if it is not of the right form. */
    void (*refused)(Client *client, long status, const json_t *answer);
} RequestStep;

extern const RequestStep RECORD_STEP;
extern const RequestStep SECRET_STEP;
extern const RequestStep VIEW_STEP;
extern const RequestStep ME_STEP;
extern const RequestStep JOIN_STEP;
extern const RequestStep SALT_STEP;
extern const RequestStep ACTION_STEP;

/* A POST of `body`, which this frees, or a GET if that is NULL. */
void requests_send_to_room(Client *client, const char *tail, const char *token, char *body);

/* False if the answer is no view. */
bool requests_enqueue_view(Client *client, json_t *view);

void requests_report_refusal(Client *client, long status, const json_t *answer);
