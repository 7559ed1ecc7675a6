#include "server/push/base64url.h"
#include "server/push/encrypt.h"
#include "server/push/libcrypto.h"
#include "server/push/origins.h"
#include "unit.h"

static void assert_allowed(const char *list, const char *const *endpoints, bool expected) {
    for (; *endpoints != NULL; endpoints++) {
        if (push_origins_allow(list, *endpoints) != expected) {
            fail_msg("%s", *endpoints);
        }
    }
}

TEST(the_services_of_browsers_are_allowed) {
    static const char *const ENDPOINTS[] = {
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://android.googleapis.com/gcm/send/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
        "https://FCM.googleapis.com:443/a",
        NULL,
    };
    assert_allowed(PUSH_SERVICES, ENDPOINTS, true);
}

TEST(what_only_looks_like_them_is_not) {
    static const char *const ENDPOINTS[] = {
        "",
        "fcm.googleapis.com/a",
        "http://fcm.googleapis.com/a",
        "http://fcm.googleapis.com:443/a",
        "ftp://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:444/a",
        "https://fcm.googleapis.com:/a",
        "https://fcm.googleapis.com:18446744073709552059/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://fcm.googleapis.com:443@example.org/a",
        "https://fcm.googleapis.com\\@example.org/a",
        "https://example.org/fcm.googleapis.com",
        "https://example.org#.push.apple.com/a",
        "https://example.org?.push.apple.com/a",
        "https://a.fcm.googleapis.com/a",
        "https://push.apple.com/a",
        "https://.push.apple.com/a",
        "https://*.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/a\r\nb: c",
        "https://fcm.googleapis.com/č",
        "https://127.0.0.1/a",
        NULL,
    };
    assert_allowed(PUSH_SERVICES, ENDPOINTS, false);
}

TEST(a_list_replaces_them_and_is_checked) {
    static const char LIST[] = "http://127.0.0.1:8000/, http://[::1]:8001";
    assert_allowed(LIST, (const char *[]){"http://127.0.0.1:8000/a", "http://[::1]:8001/", NULL},
                   true);
    assert_allowed(LIST,
                   (const char *[]){"http://127.0.0.1:800/a", "https://127.0.0.1:8000/a",
                                    "https://fcm.googleapis.com/a", NULL},
                   false);
    assert_string_equal(push_origin_of("http://[::1]:8001/a/b").text, "http://[::1]:8001");
    Problem problem;
    assert_true(push_origins_check(LIST, &problem) && push_origins_check(PUSH_SERVICES, &problem));
    static const char *const BAD[] = {"",
                                      "example.org",
                                      "https://*",
                                      "https://example.org/a",
                                      "https://example.org,,",
                                      "https://example.org:0"};
    for (size_t i = 0; i < sizeof BAD / sizeof BAD[0]; i++) {
        assert_false(push_origins_check(BAD[i], &problem));
    }
}

#define EXAMPLE_AUTH "BTBZMqHH6r4Tts7J_aSIgg"

TEST(the_example_of_rfc_8291_is_encrypted_as_there) {
    assert_true(libcrypto_load(&(Problem){0}));
    char p256dh[] =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkN"
        "toIAiw4";
    BrowserKeys browser;
    OneTimeKeys own;
    PushBody body;
    assert_true(browser_keys_read(p256dh, EXAMPLE_AUTH "==", &browser));
    assert_true(base64url_read("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", own.private_key.bytes,
                               sizeof own.private_key));
    assert_true(base64url_read("DGv6ra1nlYgDCS1FRnbzlw", own.salt, sizeof own.salt));
    assert_true(push_encrypt("When I grow up, I want to be a watermelon", &browser, &own, &body));
    assert_string_equal(base64url_of(body.bytes, body.size).text,
                        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml"
                        "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT"
                        "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");

    assert_false(browser_keys_read(p256dh, "BTBZ", &browser));
    p256dh[10] = 'A';
    assert_false(browser_keys_read(p256dh, EXAMPLE_AUTH, &browser));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_services_of_browsers_are_allowed),
        cmocka_unit_test(what_only_looks_like_them_is_not),
        cmocka_unit_test(a_list_replaces_them_and_is_checked),
        cmocka_unit_test(the_example_of_rfc_8291_is_encrypted_as_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
