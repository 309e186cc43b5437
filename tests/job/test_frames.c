#include "support/shapes.h"

enum { SIDE = 40 };

/* "low" is 2 x 2 x 1 about the z axis, and "high" is 1 x 1 x 1 on top of it. */
static burin_status make_steps(burin_context *context, burin_scene **scene) {
    soup low = {0}, high = {0};
    soup_box(&low, (vec3){-1, -1, 0}, (vec3){1, 1, 1});
    soup_box(&high, (vec3){-0.5, -0.5, 1}, (vec3){0.5, 0.5, 2});
    burin_status status = burin_scene_create(context, scene);
    if (status == BURIN_OK)
        status = soup_add_to_scene(context, &low, *scene, "low");
    if (status == BURIN_OK)
        status = soup_add_to_scene(context, &high, *scene, "high");
    soup_free(&low);
    soup_free(&high);
    return status;
}

typedef struct fixture {
    burin_context *context;
    burin_scene *scene;
    burin_job *job;
} fixture;

static void set(const fixture *with, const char *name, const char *value) {
    assert_ok(with->context, burin_job_set(with->context, with->job, name, value));
}

static fixture open_fixture(void **state) {
    fixture made = {.context = *state};
    assert_ok(*state, make_steps(*state, &made.scene));
    assert_ok(*state, burin_job_create(*state, &made.job));
    assert_ok(*state, burin_job_prepare(*state, made.job, made.scene));
    set(&made, "size", "40x40");
    return made;
}

static void close_fixture(const fixture *with) {
    burin_job_destroy(with->job);
    burin_scene_destroy(with->scene);
}

static float depth_at_centre(const fixture *with) {
    static float depths[SIDE][SIDE];
    burin_target target = burin_target_defaults();
    target.depth.data = depths;
    assert_ok(with->context, burin_job_render(with->context, with->job, 0, &target));
    return depths[SIDE / 2][SIDE / 2];
}

static void each_change_of_option_or_scene_shows_in_the_next_frame(void **state) {
    fixture with = open_fixture(state);
    set(&with, "eye", "0,0,10");
    set(&with, "ortho", "4");
    assert_near(depth_at_centre(&with), 8, 1e-5);
    set(&with, "omit", "HI*");
    assert_near(depth_at_centre(&with), 9, 1e-5);
    assert_true(burin_scene_object(with.scene, 1)->visible);
    set(&with, "section", "z=50%");
    assert_near(depth_at_centre(&with), 9.5, 1e-5);
    set(&with, "omit", NULL);
    set(&with, "section", "z=1.75");
    assert_near(depth_at_centre(&with), 8.25, 1e-5);
    set(&with, "eye", "0,0,-10");
    assert_near(depth_at_centre(&with), 11.75, 1e-5);
    burin_transform raised = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 2}}};
    assert_ok(*state, burin_scene_set_transform(*state, with.scene, 1, &raised));
    assert_ok(*state, burin_job_prepare(*state, with.job, with.scene));
    assert_near(depth_at_centre(&with), 13, 1e-5);
    close_fixture(&with);
}

static void a_drawing_has_its_paper_and_its_pens(void **state) {
    fixture with = open_fixture(state);
    set(&with, "style", "technical");
    set(&with, "paper", "200x100");
    burin_drawing *drawing;
    burin_pen pen = burin_pen_defaults();
    assert_ok(*state, burin_job_draw(*state, with.job, 0, &drawing));
    assert_ok(*state, burin_drawing_pen(*state, drawing, BURIN_LAYER_VISIBLE, &pen));
    assert_near(burin_drawing_size(drawing).x * burin_drawing_unit(drawing), 200, 1e-9);
    assert_near(pen.width * burin_drawing_unit(drawing), 0.5, 1e-9);
    assert_true(burin_drawing_path_count(drawing, BURIN_LAYER_HIDDEN) > 0);
    burin_drawing_destroy(drawing);
    int width, height;
    set(&with, "dpi", "254");
    assert_ok(*state, burin_job_pixel_size(*state, with.job, &width, &height));
    assert_true(width == 2000 && height == 1000 && burin_job_is_on_paper(with.job));
    assert_int_equal(burin_job_draw(*state, with.job, 1, &drawing), BURIN_ERROR_ARGUMENT);
    close_fixture(&with);
}

static burin_camera camera_of(const fixture *with, int frame) {
    burin_camera camera = burin_camera_defaults();
    assert_ok(with->context, burin_job_camera(with->context, with->job, frame, &camera, NULL));
    return camera;
}

static void matrices_give_back_their_camera(void **state) {
    fixture with = open_fixture(state);
    set(&with, "eye", "3,-7,5");
    burin_matrices matrices = burin_matrices_defaults();
    burin_camera camera = camera_of(&with, 0);
    assert_ok(*state, burin_camera_to_matrices(*state, &camera, &matrices));
    assert_ok(*state, burin_job_set_matrices(*state, with.job, &matrices));
    assert_false(burin_job_is_set(with.job, "eye"));
    set(&with, "frames", "2");
    set(&with, "orbit", "360");
    assert_near(vec3_distance(camera_of(&with, 0).eye, (vec3){3, -7, 5}), 0, 1e-9);
    assert_near(vec3_distance(camera_of(&with, 1).eye, (vec3){-3, 7, 5}), 0, 1e-9);
    set(&with, "camera", "unread.json");
    assert_int_equal(burin_job_camera(*state, with.job, 0, NULL, NULL), BURIN_ERROR_ARGUMENT);
    close_fixture(&with);
}

static void moves_become_options(void **state) {
    fixture with = open_fixture(state);
    set(&with, "view", "front");
    set(&with, "margin", "25%");
    assert_ok(*state, burin_job_zoom(*state, with.job, 2, (vec2){SIDE / 2.0, SIDE / 2.0}));
    assert_string_equal(burin_job_get(with.job, "ortho"), "2");
    assert_ok(*state, burin_job_pan(*state, with.job, (vec2){10, 0}));
    assert_string_equal(burin_job_get(with.job, "target"), "-0.5,0,1");
    assert_ok(*state, burin_job_orbit(*state, with.job, (vec2){-200, 0}));
    burin_camera turned = camera_of(&with, 0);
    assert_near(vec3_unit(vec3_sub(turned.eye, turned.target)).x, 1, 1e-6);
    set(&with, "light", "0,3,4");
    assert_ok(*state, burin_job_look_from_light(*state, with.job));
    burin_camera lit = camera_of(&with, 0);
    assert_near(vec3_unit(vec3_sub(lit.eye, lit.target)).z, 0.8, 1e-4);
    assert_int_equal(burin_job_pan(*state, with.job, (vec2){NAN, 0}), BURIN_ERROR_ARGUMENT);
    close_fixture(&with);
}

static burin_status draw_with_a_job(burin_context *context, void *scene) {
    static const char *const options[][2] = {{"style", "architect"}, {"size", "16x16"},
                                             {"only", "low"},        {"section", "x=0"},
                                             {"pen-width", "1"},     {"pen-width", "hatch=2"}};
    static burin_color pixels[16][16];
    burin_target target = burin_target_defaults();
    target.color.data = pixels;
    burin_job *job = NULL;
    burin_status status = burin_job_create(context, &job);
    for (size_t i = 0; i < sizeof options / sizeof *options && status == BURIN_OK; i++)
        status = burin_job_set(context, job, options[i][0], options[i][1]);
    if (status == BURIN_OK)
        status = burin_job_prepare(context, job, scene);
    if (status == BURIN_OK)
        status = burin_job_orbit(context, job, (vec2){5, 5});
    if (status == BURIN_OK)
        status = burin_job_render(context, job, 0, &target);
    burin_job_destroy(job);
    return status;
}

static burin_status make_and_draw(burin_context *context, void *user) {
    burin_scene *scene = NULL;
    burin_status status = make_steps(context, &scene);
    if (status == BURIN_OK)
        status = draw_with_a_job(context, scene);
    burin_scene_destroy(scene);
    return status;
}

static void every_allocation_may_fail(void **state) { check_every_allocation(make_and_draw, NULL); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_change_of_option_or_scene_shows_in_the_next_frame),
        cmocka_unit_test(a_drawing_has_its_paper_and_its_pens),
        cmocka_unit_test(matrices_give_back_their_camera), cmocka_unit_test(moves_become_options),
        cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
