/* What a server's own tests cannot bring about: an answer for which there is no memory. */
#include "server/http/http.h"
#include "unit.h"

#include <event2/event.h>
#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

/* By itself, AddressSanitizer ends a program that asks for too much. */
const char *__asan_default_options(void);  // NOLINT
const char *__asan_default_options(void) { // NOLINT
    return "allocator_may_return_null=1";
}

static void answer_hugely(void *base, Request *request, __attribute__((unused)) Quota *quota) {
    request_set_header(request, "Cache-Control", "immutable");
    request_answer(request, 200, "text/plain", "", SIZE_MAX / 4);
    event_base_loopbreak(base);
}

/* Gives a listening socket, to which `client` is connected. */
static int connect_on_loopback(int client) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(connect(client, (struct sockaddr *)&address, size), 0);
    evutil_make_socket_nonblocking(listener);
    return listener;
}

TEST(a_failed_allocation_is_a_503) {
    static const char REQUEST[] = "GET / HTTP/1.1\r\n\r\n";
    struct event_base *base = event_base_new();
    int client = socket(AF_INET, SOCK_STREAM, 0);
    HttpOptions options = {.handler = answer_hugely, .context = base};
    Http *http = http_open(base, connect_on_loopback(client), &options);
    assert_int_equal(write(client, REQUEST, strlen(REQUEST)), strlen(REQUEST));
    event_base_dispatch(base);
    http_close(http);
    event_base_free(base);

    char answer[1024] = "";
    assert_true(recv(client, answer, sizeof answer - 1, MSG_WAITALL) > 0);
    close(client);
    assert_ptr_equal(strstr(answer, "HTTP/1.1 503 "), answer);
    assert_non_null(strstr(answer, "Cache-Control: no-store"));
    assert_null(strstr(answer, "immutable"));
    assert_non_null(strstr(answer, "\r\n\r\n{\"error\":\"not_stored\""));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_failed_allocation_is_a_503)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
