/* The ground, and the shadows on it and in a section: what is drawn, and how it is framed. */
#include "job_fixture.h"

#include <string.h>

static void a_long_shadow_is_framed_whole(void **state) {
    fixture *with = with_post(state);
    ask(with, OPTION_LIST(PLAN, "format", "svg", "fill", "shadow", "light", "-19,0,1"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).width, 57, 0.1);
    assert_string_equal(with->warning, "");
    ask(with, OPTION_LIST(PLAN, "format", "svg", "fill", "shadow", "light-at", "-1,0.5,4"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).width, 7, 0.01);
    ask(with, OPTION_LIST(PLAN, "format", "svg", "fill", "shadow", "light", "-50,0,1"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).width, 6.3, 0.3);
    assert_non_null(strstr(with->warning, "runs out of the frame"));
}

static void at_a_given_scale_the_model_comes_before_its_shadow(void **state) {
    fixture *with = with_post(state);
    ask(with, OPTION_LIST(PLAN, "format", "svg", "light", "-10,0,1", "scale", "20:1"));
    assert_near(measure(with, 0, BURIN_LAYER_CONTOUR).area, 1, 0.01);
    assert_string_equal(with->warning, "at 20:1 the shadow runs off the paper; at 5:1 it is whole");
    ask(with, OPTION_LIST(PLAN, "format", "svg", "light", "-10,0,1", "ortho", "3"));
    assert_near(measure(with, 0, BURIN_LAYER_CONTOUR).area, 1, 0.01);
}

static void the_default_lights_ground_does_not_shrink_a_picture(void **state) {
    fixture *with = with_post(state);
    double alone = camera_of(with, 0).ortho_height;
    ask(with, OPTION_LIST("ground", "on"));
    assert_near(camera_of(with, 0).ortho_height, alone, 0);
    ask(with, OPTION_LIST("ground", "on", "light", "1,1,0.3"));
    assert_true(camera_of(with, 0).ortho_height > 1.5 * alone);
}

/* A post 1 high, on a wide footing that is buried 1 deep. */
static fixture *with_footing(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, -1}, (vec3){1, 1, 1});
    soup_box(&faces, (vec3){-3, -3, -2}, (vec3){4, 4, -1});
    return with_model(state, &faces);
}

#define FROM_THE_WEST "format", "svg", "fill", "shadow", "light", "-1,0,1"

static void the_ground_takes_the_shadow_and_hides_what_is_under_it(void **state) {
    fixture *with = with_footing(state);
    ask(with, OPTION_LIST(FROM_THE_WEST, "view", "top", "ground-level", "0"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).area, 1, 0.01);
    assert_near(measure(with, 0, BURIN_LAYER_CONTOUR).width, 1, 0.01);
    ask(with, OPTION_LIST(FROM_THE_WEST, "view", "front-left", "ground-level", "0"));
    assert_near(measure(with, 0, BURIN_LAYER_CONTOUR).width, sqrt(2), 0.01);
    ask(with, OPTION_LIST(FROM_THE_WEST, "view", "front", "ground-level", "0"));
    assert_near(measure(with, 0, BURIN_LAYER_CONTOUR).width, 7, 0.01);
}

static void what_is_buried_takes_no_room_in_the_frame(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, -9}, (vec3){1, 1, 1});
    fixture *with = with_model(state, &faces);
    ask(with, OPTION_LIST("format", "svg", "shadows", "off", "ground-level", "0", "margin", "0",
                          "light", "0,0,1", "size", "400x100", "view", "front-left"));
    assert_near(camera_of(with, 0).ortho_height, 2 * sqrt(2.0 / 3), 1e-6);
    ask(with, OPTION_LIST("format", "svg", "ground-level", "0", "margin", "0", "view", "front"));
    assert_near(camera_of(with, 0).ortho_height, 10, 1e-6);
}

static void the_studio_style_leaves_the_model_in_the_middle(void **state) {
    fixture *with = with_post(state);
    ask(with, OPTION_LIST("style", "studio", "ground", "off"));
    const burin_camera alone = camera_of(with, 0);
    ask(with, OPTION_LIST("style", "studio", "ground", "on"));
    assert_near(vec3_length(vec3_sub(camera_of(with, 0).eye, alone.eye)), 0, 1e-9);
}

static void a_buried_part_of_a_curved_surface_is_not_hatched(void **state) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 1, 48);
    for (size_t i = 0; i < 3 * faces.triangles; i++) /* so that it is no known shape */
        faces.corners[i].x *= 1.3;
    fixture *with = with_model(state, &faces);
    ask(with, OPTION_LIST("format", "svg", "view", "top", "ground-level", "0.8", "shadows", "off",
                          "light", "-1,0,0.1"));
    double width = measure(with, 0, BURIN_LAYER_HATCH).width;
    assert_true(width > 0.5 && width < 2 * 0.6 * 1.3);
}

static void a_ground_that_would_hide_a_cut_or_the_model_gives_way(void **state) {
    fixture *with = with_footing(state);
    ask(with, OPTION_LIST(FROM_THE_WEST, "view", "top", "ground-level", "0", "section", "z=0.5"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).area, 0.5, 0.01);
    ask(with, OPTION_LIST(FROM_THE_WEST, "view", "top", "ground-level", "0", "section", "z=-0.5"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).area, 0.5 + 7, 0.02);
    ask(with, OPTION_LIST(FROM_THE_WEST, "view", "top", "ground-level", "2"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).area, 2 + 7, 0.02);
    assert_non_null(strstr(with->warning, "top is lower, at 1"));
}

/* The room is 4 wide and 3 high, and 3 deep behind the cut. */
static void an_architects_section_leaves_a_room_light(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-1, -3, -1}, (vec3){0, 3, 4});
    soup_box(&faces, (vec3){0, -3, 3}, (vec3){4, 3, 4});
    soup_box(&faces, (vec3){0, 3, 0}, (vec3){4, 4, 3});
    fixture *with = with_model(state, &faces);
    ask(with,
        OPTION_LIST("format", "svg", "style", "architect", "view", "front", "section", "y=0"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).area, 12 - (4 - 3.0 / 8) * (3 - 3.0 / 8),
                0.02);
    assert_ok(with->context, burin_job_set(with->context, with->job, "light-in-view", "-1,1,1"));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW).area, 12, 0.02);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        job_test(a_long_shadow_is_framed_whole),
        job_test(at_a_given_scale_the_model_comes_before_its_shadow),
        job_test(the_default_lights_ground_does_not_shrink_a_picture),
        job_test(the_ground_takes_the_shadow_and_hides_what_is_under_it),
        job_test(what_is_buried_takes_no_room_in_the_frame),
        job_test(the_studio_style_leaves_the_model_in_the_middle),
        job_test(a_buried_part_of_a_curved_surface_is_not_hatched),
        job_test(a_ground_that_would_hide_a_cut_or_the_model_gives_way),
        job_test(an_architects_section_leaves_a_room_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
