#include "core/rules/notation.h"
#include "terminal/screen/scene.h"
#include "unit.h"

#define CHOICE "red=0,5,12,41 green=0,0,0,36 turn=red"

static Scene offer(const char *position, int die) {
    Rules rules;
    Scene scene = {0};
    Problem problem;
    assert_true(notation_read_rules("", &rules, &problem));
    assert_true(notation_read_position(position, &rules, &scene.position, &problem));
    scene_offer(&scene, &rules, die);
    return scene;
}

static void assert_option(const Scene *scene, int index, Step from, Refusal refusal) {
    assert_int_equal(scene->options[index].from, from);
    assert_int_equal(scene->options[index].refusal, refusal);
}

static int near_step(const Scene *scene, Step step, float rows_below) {
    Place place = scene_place(scene, COLOUR_RED, step, 0);
    place.row += rows_below;
    return scene_option_near(scene, place);
}

TEST(moves_come_first_and_the_most_advanced_leads) {
    Scene scene = offer(CHOICE, 4);
    assert_int_equal(scene.option_count, 4);
    assert_option(&scene, 0, 12, REFUSAL_NONE);
    assert_option(&scene, 1, 5, REFUSAL_NONE);
    assert_option(&scene, 2, 41, REFUSAL_OVERSHOOT);
    assert_option(&scene, 3, STEP_BASE, REFUSAL_NEEDS_SIX);
}

TEST(the_base_is_one_option_and_any_piece_there_means_it) {
    const char *position = "red=0,0,0,20 green=0,0,0,0 turn=red";
    assert_int_equal(offer(position, 3).option_count, 2);
    Scene scene = offer(position, 6);
    assert_int_equal(scene.option_count, 2);
    for (int slot = 0; slot < 3; slot++) {
        assert_int_equal(
            scene_option_near(&scene, scene_place(&scene, COLOUR_RED, STEP_BASE, slot)), 1);
    }
}

TEST(a_click_means_the_nearest_piece_or_its_target) {
    Scene scene = offer(CHOICE, 4);
    assert_int_equal(near_step(&scene, 12, 0), 0);
    assert_int_equal(near_step(&scene, 16, 0), 0);
    assert_int_equal(near_step(&scene, 5, 1), 1);
    assert_int_equal(near_step(&scene, 9, 0), 1);
    assert_int_equal(near_step(&scene, 30, 0), -1);
}

TEST(a_refused_piece_has_to_be_hit) {
    Scene scene = offer(CHOICE, 4);
    assert_int_equal(near_step(&scene, 41, 0), 2);
    assert_int_equal(near_step(&scene, 41, 1), -1);
}

TEST(only_the_selected_move_shows_its_path) {
    Scene scene = offer(CHOICE, 4);
    assert_int_equal(scene_mark(&scene, grid_step(BOARD_FOUR, COLOUR_RED, 13)), MARK_PATH);
    assert_int_equal(scene_mark(&scene, grid_step(BOARD_FOUR, COLOUR_RED, 16)), MARK_AIM);
    assert_int_equal(scene_mark(&scene, grid_step(BOARD_FOUR, COLOUR_RED, 6)), MARK_NONE);
    assert_int_equal(scene_mark(&scene, grid_step(BOARD_FOUR, COLOUR_RED, 9)), MARK_TARGET);
}

TEST(only_the_piece_that_can_be_captured_is_threatened) {
    Scene scene = offer(CHOICE, 4);
    Figure figures[MAX_FIGURES];
    int count = scene_figures(&scene, figures);
    assert_int_equal(count, 8);
    int threatened = 0;
    for (int i = 0; i < count; i++) {
        if (figures[i].threatened) {
            assert_int_equal(figures[i].colour, COLOUR_GREEN);
            threatened++;
        }
    }
    assert_int_equal(threatened, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_come_first_and_the_most_advanced_leads),
        cmocka_unit_test(the_base_is_one_option_and_any_piece_there_means_it),
        cmocka_unit_test(a_click_means_the_nearest_piece_or_its_target),
        cmocka_unit_test(a_refused_piece_has_to_be_hit),
        cmocka_unit_test(only_the_selected_move_shows_its_path),
        cmocka_unit_test(only_the_piece_that_can_be_captured_is_threatened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
