#include "server/rooms/old_pages.h"

#include <string.h>

bool old_page_sent(const Call *call) {
    const char *agent = request_header(call->request, "User-Agent");
    bool is_browser = agent != NULL && strncmp(agent, "Mozilla/", strlen("Mozilla/")) == 0;
    return is_browser && request_header(call->request, "Covece-Games") == NULL;
}

bool old_page_can_show(const Room *room) {
    return rules_are_usual_game(&room->setup.rules);
}

bool old_page_refuse(const LiveRoom *live, const Call *call) {
    if (old_page_can_show(live->room) || !old_page_sent(call)) {
        return false;
    }
    call_refuse(call, STATUS_NOT_FOUND,
                "this game needs a newer page; reload, or send Covece-Games: all");
    return true;
}
