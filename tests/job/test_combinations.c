/* Options of different features, together in one job and as they change. */
#include "drawing/drawing.h"
#include "support/shapes.h"

#include <string.h>

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct fixture {
    burin_context *context;
    burin_scene *scene;
    burin_job *job;
} fixture;

/* A block named "block", with a sealed bore 14 across and 20 high. */
static fixture begin(burin_context *context) {
    fixture with = {.context = context};
    soup faces = {0};
    soup_cylinder(&faces, (vec3){0, 0, 5}, 7, 20, 48);
    for (vec3 *corners = faces.corners; corners < faces.corners + 3 * faces.triangles;
         corners += 3) {
        vec3 first = corners[0];
        corners[0] = corners[1];
        corners[1] = first;
    }
    soup_box(&faces, (vec3){-25, -20, 0}, (vec3){25, 20, 30});
    assert_ok(context, burin_scene_create(context, &with.scene));
    assert_ok(context, soup_add_to_scene(context, &faces, with.scene, "block"));
    soup_free(&faces);
    assert_ok(context, burin_job_create(context, &with.job));
    assert_ok(context, burin_job_prepare(context, with.job, with.scene));
    return with;
}

static void end(fixture with) {
    burin_job_destroy(with.job);
    burin_scene_destroy(with.scene);
}

/* `options` are names and values in turn. */
static void set(fixture with, const char *const *options) {
    for (; *options; options += 2)
        assert_ok(with.context, burin_job_set(with.context, with.job, options[0], options[1]));
}

static bool draws_text(fixture with, burin_layer layer, const char *start) {
    burin_drawing *drawing;
    assert_ok(with.context, burin_job_draw(with.context, with.job, 0, &drawing));
    bool is_found = false;
    const burin_text *text;
    for (size_t i = 0; (text = burin_drawing_text(drawing, layer, i)); i++)
        is_found |= strncmp(text->string, start, strlen(start)) == 0;
    burin_drawing_destroy(drawing);
    return is_found;
}

static burin_color middle_pixel(fixture with) {
    burin_color pixels[16][16];
    burin_target target = burin_target_defaults();
    target.color.data = pixels;
    set(with, TEXTS("size", "16x16"));
    assert_ok(with.context, burin_job_render(with.context, with.job, 0, &target));
    return pixels[10][6];
}

static void an_option_that_was_passed_over_shows_once_it_applies(void **state) {
    fixture with = begin(*state);
    burin_job_set_lenient(with.job, true);
    set(with, TEXTS("object-color", "block=ff0000", "look", "ink"));
    middle_pixel(with);
    set(with, TEXTS("look", "shaded"));
    burin_color shown = middle_pixel(with);
    assert_true(shown.r > 3 * shown.b);
    end(with);
}

static void a_style_that_is_passed_over_leaves_no_ground_behind(void **state) {
    fixture with = begin(*state);
    const burin_scene *selected;
    burin_job_set_lenient(with.job, true);
    set(with, TEXTS("style", "studio"));
    assert_ok(*state, burin_job_scene(*state, with.job, &selected));
    assert_true(burin_scene_ground(selected));
    set(with, TEXTS("format", "svg"));
    assert_ok(*state, burin_job_scene(*state, with.job, &selected));
    assert_false(burin_scene_ground(selected));
    end(with);
}

static void a_dragged_light_takes_the_place_of_a_span_of_the_sun(void **state) {
    fixture with = begin(*state);
    set(with, TEXTS("sun", "52,13,2030-06-21T09:00Z/2030-06-21T15:00Z", "sun-step", "90", "north",
                    "10", "look", "drawing"));
    assert_ok(*state, burin_job_drag_light(*state, with.job, (burin_point){10, 0}));
    assert_ok(*state, burin_job_check(*state, with.job));
    assert_true(burin_job_is_set(with.job, "light"));
    end(with);
}

static void a_study_of_a_night_states_its_span(void **state) {
    fixture with = begin(*state);
    set(with, TEXTS("sun", "52,13,2030-12-21T20:00Z/2030-12-21T23:00Z", "format", "png", "look",
                    "drawing", "pass", "color,sun-hours"));
    assert_true(draws_text(with, BURIN_LAYER_LABELS, "21 Dec 2030, 20:00 to 23:00"));
    end(with);
}

static void a_section_is_dimensioned_on_a_sheet_of_parts(void **state) {
    fixture with = begin(*state);
    set(with, TEXTS("sheet", "third-angle", "section", "y=50%", "dimensions", "auto"));
    assert_true(draws_text(with, BURIN_LAYER_DIMENSIONS, "Ø14"));
    set(with, TEXTS("highlight", "block"));
    assert_true(draws_text(with, BURIN_LAYER_DIMENSIONS, "Ø14"));
    end(with);
}

static void a_camera_that_leaves_room_for_a_scale_bar_is_as_on_paper(void **state) {
    fixture with = begin(*state);
    set(with, TEXTS("look", "drawing", "size", "600x400"));
    assert_false(burin_job_is_on_paper(with.job));
    set(with, TEXTS("scale-bar", "on"));
    burin_camera camera = burin_camera_defaults();
    assert_ok(*state, burin_job_camera(*state, with.job, 0, &camera, NULL));
    assert_true(camera.height < 400);
    assert_true(burin_job_is_on_paper(with.job));
    end(with);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_option_that_was_passed_over_shows_once_it_applies),
        cmocka_unit_test(a_style_that_is_passed_over_leaves_no_ground_behind),
        cmocka_unit_test(a_dragged_light_takes_the_place_of_a_span_of_the_sun),
        cmocka_unit_test(a_study_of_a_night_states_its_span),
        cmocka_unit_test(a_section_is_dimensioned_on_a_sheet_of_parts),
        cmocka_unit_test(a_camera_that_leaves_room_for_a_scale_bar_is_as_on_paper)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
