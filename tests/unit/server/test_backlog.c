#include "server/routes/backlog.h"
#include "unit.h"

#include <event2/event.h>
#include <string.h>

enum {
    HOUR = 3600 * SECOND
};

static char served[16];

static void serve(__attribute__((unused)) const Call *call, const void *letter) {
    served[strlen(served)] = *(const char *)letter;
}

/* The addresses may not happen to share a quota. */
static Quota *new_quota(Quotas *quotas) {
    static Address address;
    Quota *quota = NULL;
    do {
        address.s6_addr[0]++;
        quota = quotas_find(quotas, &address);
    } while (!quota_has_time(quota, clock_now()));
    return quota;
}

static Call call_over_its_share(Server *server, Quotas *quotas) {
    Call call = {.server = server, .quota = new_quota(quotas)};
    quota_count_time(call.quota, clock_now(), clock_now() + HOUR);
    return call;
}

TEST(those_over_their_share_wait_and_take_turns) {
    struct event_base *base = event_base_new();
    Quotas *quotas = quotas_open();
    Server server = {.backlog = backlog_open(base)};
    Call first = call_over_its_share(&server, quotas);
    Call second = call_over_its_share(&server, quotas);
    for (int i = 0; i < 3; i++) {
        backlog_run(&first, serve, "A");
    }
    backlog_run(&second, serve, "B");
    event_base_loop(base, EVLOOP_ONCE);
    backlog_run(&(Call){.server = &server, .quota = new_quota(quotas)}, serve, "f");
    event_base_dispatch(base);
    assert_string_equal(served, "AfBAA");
    backlog_close(server.backlog);
    quotas_close(quotas);
    event_base_free(base);
}

TEST(a_share_is_a_quarter_of_the_time_and_a_debt_is_soon_forgotten) {
    Quotas *quotas = quotas_open();
    Quota *quota = new_quota(quotas);
    Millis now = SECOND;
    for (; now < 10 * SECOND; now += 20) {
        assert_true(quota_has_time(quota, now));
        quota_count_time(quota, now, now + 5);
    }
    quota_count_time(quota, now, now + 20);
    assert_false(quota_has_time(quota, now + 20));
    quota_count_time(quota, now, now + HOUR);
    assert_true(quota_has_time(quota, now + HOUR + SECOND));
    quotas_close(quotas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(those_over_their_share_wait_and_take_turns),
        cmocka_unit_test(a_share_is_a_quarter_of_the_time_and_a_debt_is_soon_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
