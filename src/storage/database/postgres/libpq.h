/* libpq, loaded on demand: PQfinish() is called as libpq.finish(). */
#pragma once

#include "base/problem.h"

#include <libpq-fe.h>

// clang-format off
#define LIBPQ_FUNCTIONS(EACH) \
    EACH(conninfoParse) EACH(conninfoFree) EACH(connectdbParams) EACH(finish) EACH(status) \
    EACH(errorMessage) EACH(parameterStatus) EACH(setNoticeProcessor) EACH(socket) \
    EACH(setnonblocking) EACH(enterPipelineMode) EACH(exitPipelineMode) EACH(pipelineSync) \
    EACH(sendQuery) EACH(sendQueryParams) EACH(sendPrepare) EACH(sendQueryPrepared) \
    EACH(flush) EACH(consumeInput) EACH(isBusy) EACH(getResult) EACH(notifies) EACH(freemem) \
    EACH(resultStatus) EACH(resultErrorField) EACH(ntuples) EACH(getvalue) EACH(clear)
// clang-format on

#define LIBPQ_MEMBER(name) __typeof__(PQ##name) *(name);

typedef struct {
    LIBPQ_FUNCTIONS(LIBPQ_MEMBER)
} Libpq;

extern Libpq libpq;

/* Fills `libpq`, unless that has been done. */
bool libpq_load(Problem *problem);
