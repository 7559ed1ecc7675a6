/* The status line and the headers of an answer. Private to this folder. */
#pragma once

#include "server/http/request.h"

#define NO_LENGTH SIZE_MAX

enum {
    ANSWER_HEAD_PARTS = 3,
    ANSWER_HEAD_BYTES = 1024,
};

/* What every answer has. It takes no heap, so that a want of memory can be told. */
typedef struct {
    char text[ANSWER_HEAD_BYTES];
    size_t size;
    struct iovec parts[ANSWER_HEAD_PARTS + 1]; /* With those that were set, and a body's place. */
} AnswerHead;

/* `type` is NULL for an answer without a body. */
void answer_head_write(AnswerHead *head, Request *request, int status, const char *type,
                       size_t length);
