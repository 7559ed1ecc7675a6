/* The thread that sends pushes, so that no push service can hold play up. It loads libcurl. */
#pragma once

#include "server/push/delivery.h"

typedef struct PushSender PushSender;

/* `key` must outlast it. NULL if it cannot be started. */
PushSender *sender_open(const VapidKey *key);

/* What is under way gets two more seconds. */
void sender_close(PushSender *sender);

/* False if too many wait. */
bool sender_submit(PushSender *sender, const Push *push);

/* Takes a delivery that is over, for the caller to free. NULL if there is none. */
Delivery *sender_collect(PushSender *sender);
