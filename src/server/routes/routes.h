/* Which request goes where. */
#pragma once

#include "server/routes/call.h"

/* An HttpHandler, whose context is the Server. */
void routes_dispatch(void *context, Request *request, Quota *quota);

Uploads routes_uploads(void);

Handler route_create;
Handler route_react;
Handler route_view;
Handler route_events;
Handler route_record;
Handler route_hint;
Handler route_chances;

Handler route_review;
Handler route_replay;
Handler route_review_upload;
Handler route_replay_upload;

Handler route_code;
Handler route_health;
Handler route_server;
Handler route_estimate;
Handler route_qr;

Handler route_file;
Handler route_room_page;
