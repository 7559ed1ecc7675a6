#include "unit.h"

#include "browser/assets/page.h"
#include "browser/assets/qr.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

static Page page;

static int open_page(__attribute__((unused)) void **state) {
    return page_open(&page) ? 0 : 1;
}

static int close_page(__attribute__((unused)) void **state) {
    page_close(&page);
    return 0;
}

static const char *text_at(const char *path) {
    const PageFile *file = page_find(&page, path);
    assert_non_null(file);
    return (const char *)file->plain.data;
}

static void assert_holds(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("%s is missing", part);
    }
}

TEST(a_path_finds_its_file_and_no_other) {
    assert_ptr_equal(text_at("/"), text_at("/index.html"));
    assert_string_equal(page_find(&page, "/js/main.js")->type, "text/javascript; charset=utf-8");
    const char *const missing[] = {"",    "index.html",        "//",
                                   "/js", "/js/../index.html", "/INDEX.HTML"};
    for (size_t i = 0; i < sizeof missing / sizeof missing[0]; i++) {
        assert_null(page_find(&page, missing[i]));
    }
}

TEST(every_file_has_a_known_type_and_its_own_etag) {
    for (size_t i = 0; i < page.count; i++) {
        assert_string_not_equal(page.files[i].type, "application/octet-stream");
        for (size_t other = 0; other < i; other++) {
            assert_string_not_equal(page.files[i].etag, page.files[other].etag);
        }
    }
}

static void assert_unzips(const PageFile *file) {
    unsigned char *plain = test_malloc(file->plain.size);
    z_stream stream = {.next_in = file->gzipped.data,
                       .avail_in = (uInt)file->gzipped.size,
                       .next_out = plain,
                       .avail_out = (uInt)file->plain.size};
    assert_int_equal(inflateInit2(&stream, MAX_WBITS + 16), Z_OK);
    assert_int_equal(inflate(&stream, Z_FINISH), Z_STREAM_END);
    assert_memory_equal(plain, file->plain.data, file->plain.size);
    inflateEnd(&stream);
    test_free(plain);
}

TEST(what_is_compressed_is_smaller_and_comes_back_whole) {
    assert_int_not_equal(page_gzip(page_find(&page, "/js/main.js")).size, 0);
    for (size_t i = 0; i < page.count; i++) {
        if (page_gzip(&page.files[i]).size > 0) {
            assert_true(page.files[i].gzipped.size < page.files[i].plain.size);
            assert_unzips(&page.files[i]);
        }
    }
}

TEST(scripts_and_styles_come_bundled_and_without_comments) {
    assert_holds(text_at("/js/later.js"), "New game");
    assert_null(strstr(text_at("/js/main.js"), "@param"));
    assert_holds(text_at("/css/main.css"), ".board{");
    assert_null(strstr(text_at("/css/main.css"), "@import"));
    assert_null(page_find(&page, "/js/app/language.js"));
}

TEST(a_catalogue_has_the_messages_of_the_scripts_alone) {
    assert_holds(text_at("/lang/first/sr-Cyrl.json"),
                 "\"Čoveče, ne ljuti se!\":\"Човече, не љути се!\"");
    assert_holds(text_at("/lang/first/sr.json"), "\"{count} try left.\":[\"");
    assert_null(strstr(text_at("/lang/first/sr.json"), "Show the version"));
}

TEST(the_first_catalogue_leaves_out_the_later_screens) {
    assert_holds(text_at("/lang/first/sr.json"), "Roll the die");
    assert_holds(text_at("/lang/later/sr.json"), "Invited by link");
    assert_null(strstr(text_at("/lang/later/sr.json"), "Roll the die."));
    assert_null(strstr(text_at("/lang/first/sr.json"), "Invited by link"));
}

TEST(each_language_has_a_rulebook) {
    assert_holds(text_at("/rulebook/en.json"), "{\"paragraphs\":[{\"kind\":\"heading\"");
    assert_holds(text_at("/rulebook/en.json"),
                 "\"house\":[{\"key\":\"tries\",\"name\":\"Three tries\"");
    assert_holds(text_at("/rulebook/sr.json"), "šestic");
    assert_holds(text_at("/rulebook/sr-Cyrl.json"), "шестиц");
}

TEST(the_first_known_language_of_a_request_counts) {
    assert_int_equal(page_language(NULL, LANGUAGE_ENGLISH), LANGUAGE_ENGLISH);
    assert_int_equal(page_language(",,", LANGUAGE_ENGLISH), LANGUAGE_ENGLISH);
    assert_int_equal(page_language("en-GB,sr;q=0.8", LANGUAGE_ENGLISH), LANGUAGE_ENGLISH);
    assert_int_equal(page_language("srn,shi", LANGUAGE_ENGLISH), LANGUAGE_ENGLISH);
    assert_int_equal(page_language("de-CH,sr;q=0.8", LANGUAGE_ENGLISH), LANGUAGE_GERMAN);
    assert_int_equal(page_language("fi, sr;q=0.8, en;q=0.5", LANGUAGE_ENGLISH),
                     LANGUAGE_SERBIAN_LATIN);
    assert_int_equal(page_language("hr-HR", LANGUAGE_ENGLISH), LANGUAGE_SERBIAN_LATIN);
    assert_int_equal(page_language("SR-cyrl-RS,en", LANGUAGE_ENGLISH), LANGUAGE_SERBIAN_CYRILLIC);
}

TEST(a_preview_keeps_names_and_the_host_as_text) {
    const char *const names[] = {"Ana", "\"><b>&"};
    char *html = page_with_preview(
        &page, &(PagePreview){LANGUAGE_SERBIAN_CYRILLIC, "http://a\"b", "/r/a", names, 2});
    assert_non_null(html);
    assert_holds(html, "content=\"Човече, не љути се! · Ana, &#34;&#62;&#60;b&#62;&#38;\"");
    assert_holds(html, "content=\"http://a&#34;b/preview.png\"");
    assert_non_null(page_find(&page, "/preview.png"));
    assert_holds(html, text_format("src=\"../app/%s/js/main.js\"", page.version).text);
    assert_null(strstr(html, "\"./"));
    free(html);
}

TEST(the_links_of_a_room_lead_up_from_a_last_slash) {
    char *html = page_with_preview(&page, &(PagePreview){.home = "", .path = "/r/a/"});
    assert_non_null(html);
    assert_holds(html, text_format("src=\"../../app/%s/js/main.js\"", page.version).text);
    free(html);
}

TEST(no_file_is_found_under_another_version) {
    Text address = text_format("/app/%s/js/main.js", page.version);
    assert_ptr_equal(page_find(&page, address.text), page_find(&page, "/js/main.js"));
    assert_true(page_is_versioned(address.text));
    assert_false(page_is_versioned("/js/main.js"));
    assert_null(page_find(&page, "/app/000000000000/js/main.js"));
    assert_holds(text_at("/service-worker.js"), address.text);
}

TEST(a_qr_code_has_its_corner_marks_up_to_the_longest_text) {
    Qr qr;
    assert_true(qr_encode("http://192.168.1.20:6644", &qr));
    assert_int_equal(qr.side, 25);
    assert_memory_equal(qr.rows[0], "11111110", 8);
    assert_string_equal(qr.rows[1] + qr.side - 8, "01000001");

    char text[QR_MAX_TEXT + 2] = "";
    assert_false(qr_encode(text, &qr));
    memset(text, 'a', QR_MAX_TEXT);
    assert_true(qr_encode(text, &qr));
    text[QR_MAX_TEXT] = 'a';
    assert_false(qr_encode(text, &qr));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_finds_its_file_and_no_other),
        cmocka_unit_test(every_file_has_a_known_type_and_its_own_etag),
        cmocka_unit_test(what_is_compressed_is_smaller_and_comes_back_whole),
        cmocka_unit_test(scripts_and_styles_come_bundled_and_without_comments),
        cmocka_unit_test(a_catalogue_has_the_messages_of_the_scripts_alone),
        cmocka_unit_test(the_first_catalogue_leaves_out_the_later_screens),
        cmocka_unit_test(each_language_has_a_rulebook),
        cmocka_unit_test(the_first_known_language_of_a_request_counts),
        cmocka_unit_test(a_preview_keeps_names_and_the_host_as_text),
        cmocka_unit_test(the_links_of_a_room_lead_up_from_a_last_slash),
        cmocka_unit_test(no_file_is_found_under_another_version),
        cmocka_unit_test(a_qr_code_has_its_corner_marks_up_to_the_longest_text),
    };
    return cmocka_run_group_tests(tests, open_page, close_page);
}
