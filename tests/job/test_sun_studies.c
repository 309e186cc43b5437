/* Spans of the sun. */
#include "base/array.h"
#include "base/color.h"
#include "base/context.h"
#include "compose/hours_scale.h"
#include "job/frames.h"
#include "job/picture.h"
#include "job/sun_picture.h"
#include "job/sun_text.h"
#include "job/sun_times.h"
#include "job_fixture.h"

#include <string.h>

/* On the equator at an equinox, three hours each side of noon: the sun is 45 degrees high at both
 * ends. */
#define EQUINOX "0,0,2030-03-20T09:07Z/2030-03-20T15:07Z"

static void expect_refusal(fixture *with, const char *const *options, const char *words) {
    burin_status status = set_all(with->context, with->job, options);
    if (status == BURIN_OK)
        status = burin_job_camera(with->context, with->job, 0, NULL, NULL);
    assert_int_equal(status, BURIN_ERROR_ARGUMENT);
    require(strstr(burin_context_error(with->context), words), "%s",
            burin_context_error(with->context));
}

static sun_array suns_of(fixture *with, const char *const *options) {
    sun_array suns = {0};
    ask(with, options);
    assert_ok(with->context, sun_hours_lights(with->context, &with->job->asked, NULL, &suns));
    return suns;
}

static void the_sun_is_taken_at_the_middle_of_each_step(void **state) {
    sun_array suns = suns_of(*state, OPTION_LIST("sun", EQUINOX, "sun-step", "240"));
    assert_int_equal(suns.count, 2);
    assert_near(suns.items[0].weight, 4, 1e-12);
    assert_near(suns.items[1].weight, 2, 1e-12);
    assert_near(suns.items[0].toward.x, sin(radians(15)), 0.005);
    assert_near(suns.items[1].toward.x, -sin(radians(30)), 0.005);
    ARRAY_FREE(&suns);
}

static double hours_facing(const sun_array *suns, vec3 normal) {
    double hours = 0;
    for (size_t i = 0; i < suns->count; i++)
        hours += vec3_dot(suns->items[i].toward, normal) > 0 ? suns->items[i].weight : 0;
    return hours;
}

static void a_year_is_merged_into_few_suns_that_give_the_same_hours(void **state) {
    const char *year = "52.5,13.4,2030-01-01T00:00+01:00/2031-01-01T00:00+01:00";
    sun_array merged = suns_of(*state, OPTION_LIST("sun", year));
    sun_array all = suns_of(*state, OPTION_LIST("sun", year, "exact", "on"));
    assert_in_range(merged.count, MOST_SUNS / 2, MOST_SUNS);
    assert_near(suns_total_hours(&all), 365 * 12, 40);
    assert_near(suns_total_hours(&merged), suns_total_hours(&all), 1e-6);
    uint64_t seed = 1;
    for (int i = 0; i < 50; i++) {
        vec3 normal = random_direction(&seed);
        assert_near(hours_facing(&merged, normal), hours_facing(&all, normal), 20);
    }
    ARRAY_FREE(&merged);
    ARRAY_FREE(&all);
}

static void spans_that_cannot_be_drawn_are_refused(void **state) {
    fixture *with = with_post(state);
    expect_refusal(with, OPTION_LIST("sun", "0,0,2030-03-20T09:00Z/"), "START/END");
    expect_refusal(with, OPTION_LIST("sun", "0,0,2030-03-20T09:00Z/2030-03-20T10:00+01:00"),
                   "must end after");
    expect_refusal(with, OPTION_LIST("sun", "0,0,2030-03-20T09:00Z/2030-02-30T09:00Z"), "no date");
    expect_refusal(with, OPTION_LIST("sun", "0,0,2030-03-20T01:00Z/2030-03-20T03:00Z"), "horizon");
    expect_refusal(with, OPTION_LIST("pass", "sun-hours"), "needs a span");
    expect_refusal(with, OPTION_LIST("sun", "0,0,2030-03-20T09:00Z", "sun-step", "5"), "a span");
    expect_refusal(with, OPTION_LIST("sun", EQUINOX, "light-orbit", "90"), "--light-orbit");
    expect_refusal(with, OPTION_LIST("sun", EQUINOX, "format", "svg", "sun-step", "1"), "361");
    expect_refusal(
        with,
        OPTION_LIST(PLAN, "sun", "0,0,1900-01-01T00:00Z/2100-01-01T00:00Z", "pass", "sun-hours"),
        "steps");
}

static void frames_go_from_start_to_end_under_one_camera(void **state) {
    fixture *with = with_post(state);
    ask(with, OPTION_LIST(PLAN, "format", "svg", "fill", "shadow", "sun", EQUINOX, "frames", "5"));
    for (int frame = 0; frame < 5; frame++) {
        double length = 3 * tan(radians(22.5 * abs(frame - 2)));
        assert_near(measure(with, frame, BURIN_LAYER_SHADOW).area, length, 0.03);
        assert_true(vec3_equal(camera_of(with, frame).eye, camera_of(with, 0).eye));
    }
}

static void a_frame_at_night_is_all_in_shade(void **state) {
    fixture *with = with_post(state);
    ask(with, OPTION_LIST("ground", "on", "format", "svg", "fill", "shadow", "frames", "2", "sun",
                          "0,0,2030-03-20T12:00Z/2030-03-20T21:00Z"));
    assert_near(measure(with, 1, BURIN_LAYER_SHADOW).area, 7 / sqrt(3), 0.01);
    assert_non_null(strstr(with->warning, "down in 1 of the 2 frames"));
}

static void one_picture_shows_the_middle_of_the_span_by_day(void **state) {
    fixture *with = with_post(state);
    const char *const spans[] = {EQUINOX, "0,0,2030-03-20T00:00Z/2030-03-22T00:00Z"};
    for (size_t i = 0; i < COUNT_OF(spans); i++) {
        burin_light light = burin_light_defaults();
        ask(with, OPTION_LIST("sun", spans[i]));
        assert_ok(with->context, burin_job_camera(with->context, with->job, 0, NULL, &light));
        assert_near(light.position.z, 1, 1e-3);
        assert_non_null(strstr(with->warning, "middle"));
    }
}

static void a_study_overlays_each_hours_shadow_and_names_it(void **state) {
    fixture *with = with_post(state);
    ask(with,
        OPTION_LIST(PLAN, "format", "svg", "fill", "shadow", "sun", EQUINOX, "sun-step", "120"));
    measures shadows = measure(with, 0, BURIN_LAYER_SHADOW);
    assert_int_equal(shadows.regions, 4);
    assert_near(shadows.area, 6 * (1 + tan(radians(15))), 0.05);
    assert_near(shadows.width, 7, 0.03);
    burin_drawing *drawing = draw(with, 0);
    const char *const texts[] = {"20 Mar 2030, 09:07 to 15:07 UTC+00:00, 0.00\u00b0 N 0.00\u00b0 E",
                                 "09:07", "11:07", "13:07", "15:07"};
    assert_int_equal(burin_drawing_text_count(drawing, BURIN_LAYER_LABELS), COUNT_OF(texts));
    double last = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const burin_text *label = burin_drawing_text(drawing, BURIN_LAYER_LABELS, i);
        assert_string_equal(label->string, texts[i]);
        assert_true(label->place.x > last); /* shadows go from west to east */
        last = label->place.x;
    }
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_SHADOW_OUTLINE), 0);
    burin_drawing_destroy(drawing);
}

static void with_no_fill_a_study_has_outlines_and_no_hatching(void **state) {
    fixture *with = with_post(state);
    ask(with, OPTION_LIST(PLAN, "format", "svg", "sun", EQUINOX));
    assert_near(measure(with, 0, BURIN_LAYER_SHADOW_OUTLINE).width, 7, 0.03);
    assert_int_equal(measure(with, 0, BURIN_LAYER_SHADOW).regions, 0);
    assert_int_equal(measure(with, 0, BURIN_LAYER_HATCH).regions, 0);
}

static void times_are_on_the_clock_of_the_start(void **state) {
    fixture *with = *state;
    sun_path path;
    ask(with, OPTION_LIST("sun", "-33.9,-70.65,2030-12-31T22:00-03:30/2031-01-01T15:00Z"));
    assert_ok(with->context, sun_path_of(with->context, NULL, &with->job->asked.sun, &path));
    assert_string_equal(sun_time_label(&path, 150).text, "1 Jan 00:30");
    assert_string_equal(
        sun_caption(&path, 0, path.minutes).text,
        "31 Dec 2030, 22:00 to 1 Jan 2031, 11:30 UTC-03:30, 33.90\u00b0 S 70.65\u00b0 W");
}

static void the_scale_of_hours_grows_lighter_all_the_way(void **state) {
    (void)state;
    hours_scale scale;
    hours_scale_fill(&scale, 8);
    for (int quarter = 1; quarter <= 32; quarter++) {
        int rise = color_brightness(hours_color(&scale, quarter / 4.0)) -
                   color_brightness(hours_color(&scale, (quarter - 1) / 4.0));
        assert_in_range(rise, 3, 9);
    }
    assert_true(color_equal(hours_color(&scale, NAN), scale.colors[0]));
    assert_true(color_equal(hours_color(&scale, 9), hours_color(&scale, 8)));
}

enum { WIDTH = 240, HEIGHT = 160 };
typedef burin_color picture[HEIGHT][WIDTH];

static burin_status color_hours(burin_context *context, burin_job *job, int rows, picture made) {
    burin_target band = burin_target_defaults();
    burin_status status = job_set_up_frames(context, job, FORMAT_PNG);
    for (band.rows = rows; band.top < HEIGHT && status == BURIN_OK; band.top += rows) {
        band.sun_hours.data = made[band.top];
        status = job_render_band(context, job, 0, &band);
        if (status == BURIN_OK)
            status = job_color_sun_hours(context, job, 0, &band);
    }
    return status;
}

#define HOURS "pass", "sun-hours", "sun", EQUINOX, "sun-step", "120", "size", "240x160"

static void a_picture_of_hours_has_colours_outlines_and_a_legend(void **state) {
    static picture whole, banded;
    fixture *with = with_post(state);
    hours_scale scale;
    hours_scale_fill(&scale, 6);
    ask(with, OPTION_LIST(HOURS, "view", "top", "ortho", "2"));
    assert_ok(with->context, color_hours(with->context, with->job, HEIGHT, whole));
    assert_true(color_equal(whole[80][120], hours_color(&scale, 6)));
    assert_int_equal(color_brightness(whole[80][20]), 255);
    assert_true(color_brightness(whole[80][79]) < 200);
    int darkest = 255; /* along the legend's bar, short of its middle */
    for (int x = 90; x < 120; x++)
        darkest = (int)lesser(darkest, color_brightness(whole[140][x]));
    assert_near(darkest, color_brightness(scale.colors[0]), 15);
    assert_ok(with->context, color_hours(with->context, with->job, 16, banded));
    assert_memory_equal(whole, banded, sizeof whole);

    assert_ok(with->context, burin_job_set(with->context, with->job, "ground", "on"));
    assert_ok(with->context, color_hours(with->context, with->job, HEIGHT, whole));
    assert_true(color_equal(whole[80][20], hours_color(&scale, 4)));
}

static burin_status draw_and_color(burin_context *context, burin_job *job) {
    static picture made;
    burin_drawing *drawing;
    TRY(set_all(context, job, OPTION_LIST("ground-level", "1", "sun", EQUINOX, "sun-step", "360")));
    TRY(burin_job_draw(context, job, 0, &drawing));
    burin_drawing_destroy(drawing);
    TRY(set_all(context, job, OPTION_LIST(HOURS, PLAN)));
    return color_hours(context, job, HEIGHT, made);
}

static burin_status make_studies(burin_context *context, void *scene) {
    burin_job *job;
    TRY(burin_job_create(context, &job));
    burin_status status = burin_job_prepare(context, job, scene);
    if (status == BURIN_OK)
        status = draw_and_color(context, job);
    burin_job_destroy(job);
    return status;
}

static void every_allocation_may_fail(void **state) {
    fixture *with = with_post(state);
    assert_ok(with->context,
              make_studies(with->context, with->scene)); /* fills the mesh's caches */
    check_every_allocation(make_studies, with->scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        job_test(the_sun_is_taken_at_the_middle_of_each_step),
        job_test(a_year_is_merged_into_few_suns_that_give_the_same_hours),
        job_test(spans_that_cannot_be_drawn_are_refused),
        job_test(frames_go_from_start_to_end_under_one_camera),
        job_test(a_frame_at_night_is_all_in_shade),
        job_test(one_picture_shows_the_middle_of_the_span_by_day),
        job_test(a_study_overlays_each_hours_shadow_and_names_it),
        job_test(with_no_fill_a_study_has_outlines_and_no_hatching),
        job_test(times_are_on_the_clock_of_the_start),
        job_test(the_scale_of_hours_grows_lighter_all_the_way),
        job_test(a_picture_of_hours_has_colours_outlines_and_a_legend),
        job_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
