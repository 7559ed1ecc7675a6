/* The page's files, and the page itself: at home and at a room's address. */
#include "server/public_url.h"
#include "server/rooms/live_rooms.h"
#include "server/routes/routes.h"

#include <stdlib.h>
#include <string.h>

static bool takes_gzip(Request *request) {
    const char *header = request_header(request, "Accept-Encoding");
    const char *entry = header != NULL ? strstr(header, "gzip") : NULL;
    if (entry == NULL) {
        return false;
    }
    const char *rest = entry + strlen("gzip");
    rest += strspn(rest, "; ");
    return strncmp(rest, "q=", strlen("q=")) != 0 || strtod(rest + strlen("q="), NULL) > 0;
}

static void send_file(Request *request, PageFile *file, const char *varies_by) {
    request_set_header(request, "Cache-Control",
                       page_is_versioned(request_path(request)) ? "max-age=31536000, immutable"
                                                                : "no-cache");
    request_set_header(request, "ETag", file->etag);
    request_set_header(request, "Vary", varies_by);
    const char *cached = request_header(request, "If-None-Match");
    if (cached != NULL && strstr(cached, file->etag) != NULL) {
        request_answer(request, CODE_NOT_MODIFIED, NULL, NULL, 0);
        return;
    }
    PageBytes bytes = file->plain;
    if (takes_gzip(request) && page_gzip(file).size > 0) {
        request_set_header(request, "Content-Encoding", "gzip");
        bytes = page_gzip(file);
    }
    request_answer(request, CODE_OK, file->type, bytes.data, bytes.size);
}

static Text home_of(const Call *call) {
    const Server *server = call->server;
    const char *host = request_header(call->request, "Host");
    if (server->options->public_url != NULL || host == NULL || host[0] == '\0' ||
        host[strspn(host, HOST_LETTERS)] != '\0') {
        return text_of(server->urls.invite);
    }
    return text_format("%s://%s", call_is_https(call) ? "https" : "http", host);
}

/* Adds the request's address to `preview`, and its language if it names one. */
static char *html_for(const Call *call, PagePreview preview) {
    Text home = home_of(call);
    preview.home = home.text;
    preview.path = request_path(call->request);
    preview.language =
        page_language(request_header(call->request, "Accept-Language"), preview.language);
    return page_with_preview(&call->server->page, &preview);
}

static void send_first_screen(const Call *call, const PageFile *index) {
    char *html = html_for(call, (PagePreview){.language = LANGUAGE_ENGLISH});
    if (html == NULL) {
        call_refuse_unstored(call);
        return;
    }
    PageFile file = page_file_of(index->path, (PageBytes){(unsigned char *)html, strlen(html)});
    send_file(call->request, &file, "Accept-Encoding, Accept-Language");
    free((void *)file.gzipped.data);
    free(html);
}

void route_file(const Call *call) {
    const char *path = request_path(call->request);
    PageFile *file = page_find(&call->server->page, path);
    if (strcmp(path, "/") == 0) {
        send_first_screen(call, file);
    } else {
        send_file(call->request, file, "Accept-Encoding");
    }
}

/* The first release's page fetches each screen as it needs it. In a tab that was left open over an
 * upgrade, this brings in the present page, where the screen would else never come. */
void route_outdated_script(const Call *call) {
    static const char SCRIPT[] = "location.reload();\nawait new Promise(() => {});\n";
    request_set_header(call->request, "Cache-Control", "no-store");
    request_answer(call->request, CODE_OK, "text/javascript", SCRIPT, strlen(SCRIPT));
}

/* An address that is short enough to type with a remote. */
void route_television(const Call *call) {
    request_set_header(call->request, "Location", "./?tv");
    request_answer(call->request, CODE_FOUND, NULL, NULL, 0);
}

static void send_room_page(const Call *call, int code, PagePreview preview) {
    char *html = html_for(call, preview);
    if (html == NULL) {
        call_refuse_unstored(call);
        return;
    }
    request_set_header(call->request, "X-Robots-Tag", "noindex");
    request_answer(call->request, code, "text/html; charset=utf-8", html, strlen(html));
    free(html);
}

static void show_room(LiveRoom *live, const Call *call) {
    const char *names[COLOUR_COUNT];
    PagePreview preview = {.language = LANGUAGE_ENGLISH, .names = names};
    language_from_code(live->room->language, &preview.language);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour_in(room_held(live->room), colour)) {
            names[preview.name_count++] = live->room->setup.seats[colour].name;
        }
    }
    send_room_page(call, CODE_OK, preview);
}

/* The page itself says why, in the visitor's language, and tries again if that may help. */
static void show_no_room(const Call *call, Status why) {
    send_room_page(call, call_code_of(why), (PagePreview){.language = LANGUAGE_ENGLISH});
}

void route_room_page(const Call *call) {
    static const RoomHandler HANDLER = {.run = show_room, .without_room = show_no_room};
    live_rooms_dispatch(call, &HANDLER);
}
