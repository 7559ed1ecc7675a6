/* Which request goes where. */
#pragma once

#include "server/rooms/live_rooms.h"

/* An HttpHandler, whose context is the Server. */
void routes_dispatch(void *context, Request *request, Quota *quota);

Uploads routes_uploads(void);

RouteHandler route_create;
RouteHandler route_join;
RouteHandler route_act;
RoomRoute route_react;
RoomRoute route_push;
RoomRoute route_view;
RoomRoute route_caller;
RoomRoute route_league;
RoomRoute route_typing;
RoomRoute route_events;
RoomRoute route_record;
RoomRoute route_undo;
RoomRoute route_hint;
RoomRoute route_chances;

RoomRoute route_review;
RoomRoute route_replay;
RouteHandler route_review_upload;
RouteHandler route_replay_upload;
RouteHandler route_check_upload;

RouteHandler route_code;
RouteHandler route_health;
RouteHandler route_server;
RouteHandler route_device_keys;
RouteHandler route_estimate;
RouteHandler route_qr;
RouteHandler route_name_key;

RouteHandler route_file;
RouteHandler route_outdated_script;
RouteHandler route_room_page;
RouteHandler route_television;
