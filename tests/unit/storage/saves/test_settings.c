#include "core/rules/notation.h"
#include "scratch.h"
#include "storage/saves/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char sample[1024];
static Problem problem;
static Settings settings;

static void put_settings(const char *text) {
    mkdir(".config", 0700);
    mkdir(".config/covece", 0700);
    put_file(settings_path().text, text);
}

static int read_sample(__attribute__((unused)) void **state) {
    FILE *file = fopen("samples/settings-1", "rb");
    assert_non_null(file);
    assert_in_range(fread(sample, 1, sizeof sample - 1, file), 1, sizeof sample - 2);
    return fclose(file);
}

TEST(without_a_file_or_a_home_the_defaults_hold) {
    assert_true(settings_load(&settings, &problem));
    assert_int_equal(settings.pace, PACE_NORMAL);
    assert_int_equal(settings.setup.pieces, MAX_PIECES);
    assert_int_equal(setup_seats(&settings.setup), 0);
    unsetenv("HOME");
    assert_true(settings_load(&settings, &problem));
    assert_false(settings_save(&settings, &problem));
    assert_reason(&problem, "HOME");
}

TEST(the_sample_of_version_1_reads_and_is_written_alike) {
    put_settings(sample);
    assert_true(settings_load(&settings, &problem));
    assert_string_equal(settings.language, "sr-Cyrl");
    assert_int_equal(settings.pace, PACE_FAST);
    assert_int_equal(settings.theme, THEME_DARK);
    assert_true(!settings.play_forced && settings.reduce_motion && settings.sound);
    assert_false(settings.chances);
    assert_true(settings.real_die && settings.setup.head_start);
    assert_int_equal(settings.tips_seen, 5);
    assert_int_equal(settings.setup.pieces, 3);
    assert_string_equal(notation_rules(&settings.setup.rules).text, "tries=opening capture=forced");
    assert_string_equal(settings.setup.seats[COLOUR_RED].name, "Љиљана");
    assert_int_equal(settings.setup.seats[COLOUR_GREEN].kind, SEAT_BOT);
    remove(settings_path().text);
    assert_true(settings_save(&settings, &problem));
    /* The sample is older than this key. */
    const char *later = strstr(sample, "real-die");
    char written[sizeof sample + sizeof "chances: no\n"];
    snprintf(written, sizeof written, "%.*schances: no\n%s", (int)(later - sample), sample, later);
    assert_file(settings_path().text, written);
    assert_int_equal(count_entries(".config/covece"), 1);
}

TEST(an_edited_file_keeps_its_comments_and_unknown_keys) {
    put_settings("\uFEFF# mine\r\n\r\nPACE = Slow # for grandma\r\nvolume: 11\r\nSound: on");
    assert_true(settings_load(&settings, &problem));
    assert_int_equal(settings.pace, PACE_SLOW);
    settings.pace = PACE_FAST;
    assert_true(settings_save(&settings, &problem));
    assert_file(settings_path().text,
                "covece settings 1\n# mine\n\npace: fast # for grandma\nvolume: 11\nsound: yes\n"
                "language: auto\ntheme: auto\nplay-forced: yes\nreduce-motion: no\nchances: no\n"
                "real-die: no\ntips-seen: 0\nrules:\npieces: 4\n"
                "head-start: no\nred:\nblue:\ngreen:\nyellow:\n");
}

TEST(a_damaged_or_later_file_is_named_and_kept) {
    static const char *const FILES[] = {
        "pace: fast\ntheme: pink\n",   "pace: fast\ngarbage\n",
        "pace: fast\npieces: 5\n",     "pace: fast\ncovece settings 2\n",
        "pace: fast\ntips-seen: -1\n", "pace: fast\nsound: loud\n",
        "pace: fast\nred: A#\n",       "pace: fast\nlanguage: ../en\n",
    };
    for (size_t i = 0; i < sizeof FILES / sizeof FILES[0]; i++) {
        put_settings(FILES[i]);
        assert_false(settings_load(&settings, &problem));
        assert_int_equal(problem.line, 2);
        assert_int_equal(settings.pace, PACE_FAST);
        assert_false(settings_save(&settings, &problem));
        assert_file(settings_path().text, FILES[i]);
    }
}

TEST(a_full_disk_leaves_the_settings_as_they_were) {
    put_settings(sample);
    assert_true(settings_load(&settings, &problem));
    settings.sound = false;
    disk_fails_with(ENOSPC);
    assert_false(settings_save(&settings, &problem));
    assert_reason(&problem, "disk is full");
    assert_file(settings_path().text, sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(without_a_file_or_a_home_the_defaults_hold),
        SCRATCH_TEST(the_sample_of_version_1_reads_and_is_written_alike),
        SCRATCH_TEST(an_edited_file_keeps_its_comments_and_unknown_keys),
        SCRATCH_TEST(a_damaged_or_later_file_is_named_and_kept),
        SCRATCH_TEST(a_full_disk_leaves_the_settings_as_they_were),
    };
    return cmocka_run_group_tests(tests, read_sample, NULL);
}
