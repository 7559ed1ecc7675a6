/* Figures for Prometheus, in its text format. docs/hosting/server.md lists them. */
#pragma once

#include "server/http/http.h"

typedef struct Metrics Metrics;

/* NULL when memory runs out. */
Metrics *metrics_open(void);
void metrics_close(Metrics *metrics);

void metrics_count(Metrics *metrics, const Exchange *exchange);

/* An HttpHandler for the metrics' own listener, whose context is the Server. */
void metrics_answer(void *context, Request *request, Quota *quota);
