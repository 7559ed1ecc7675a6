/* Where pushes may be sent. A list is origins between commas, such as https://fcm.googleapis.com,
 * where *. before a host stands for any name under it. */
#pragma once

#include "base/problem.h"

enum {
    PUSH_HOST_SIZE = 254
};

typedef struct {
    char text[sizeof "https://:65535" + PUSH_HOST_SIZE];
} PushOriginText;

/* The browsers' push services. */
extern const char PUSH_SERVICES[];

bool push_origins_check(const char *list, Problem *problem);

/* It takes only a plain URL, in which no other parser could find another host. */
bool push_origins_allow(const char *list, const char *endpoint);

/* Of an endpoint that is allowed. */
PushOriginText push_origin_of(const char *endpoint);
