/* Which request goes where. */
#pragma once

#include "server/routes/call.h"

/* An HttpHandler, whose context is the Server. */
void routes_dispatch(void *context, Request *request, Quota *quota);

Uploads routes_uploads(void);

RouteHandler route_create;
RouteHandler route_react;
RouteHandler route_view;
RouteHandler route_events;
RouteHandler route_record;
RouteHandler route_hint;
RouteHandler route_chances;

RouteHandler route_review;
RouteHandler route_replay;
RouteHandler route_review_upload;
RouteHandler route_replay_upload;

RouteHandler route_code;
RouteHandler route_health;
RouteHandler route_server;
RouteHandler route_estimate;
RouteHandler route_qr;

RouteHandler route_file;
RouteHandler route_room_page;
