#include "compose/paper/page_box.h"
#include "drawing/drawing.h"
#include "support/shapes.h"

#include <string.h>

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A box about the z axis, turned anticlockwise. */
static void soup_turned_box(soup *faces, vec3 size, double degrees) {
    size_t first = 3 * faces->triangles;
    soup_box(faces, vec3_scale(size, -0.5), vec3_scale(size, 0.5));
    for (size_t i = first; i < 3 * faces->triangles; i++)
        faces->corners[i] = vec3_turn(faces->corners[i], (vec3){0, 0, 1}, degrees);
}

/* `options` are names and values in turn. Frees the soup. */
static burin_status draw(burin_context *context, soup *faces, const char *const *options,
                         burin_drawing **drawing) {
    burin_scene *scene = NULL;
    burin_job *job = NULL;
    *drawing = NULL;
    burin_status status = burin_scene_create(context, &scene);
    status = status ? status : soup_add_to_scene(context, faces, scene, "box");
    status = status ? status : burin_job_create(context, &job);
    status = status ? status : burin_job_prepare(context, job, scene);
    for (; *options && status == BURIN_OK; options += 2)
        status = burin_job_set(context, job, options[0], options[1]);
    status = status ? status : burin_job_draw(context, job, 0, drawing);
    burin_job_destroy(job);
    burin_scene_destroy(scene);
    soup_free(faces);
    return status;
}

static burin_drawing *drawn_box(burin_context *context, vec3 size, const char *const *options) {
    soup faces = {0};
    burin_drawing *drawing;
    soup_turned_box(&faces, size, 0);
    assert_ok(context, draw(context, &faces, options, &drawing));
    return drawing;
}

/* In millimetres. */
static vec2 ink_size(const burin_drawing *drawing, burin_layer layer) {
    page_box ink = page_box_empty();
    for (size_t i = 0; i < drawing->layers[layer].points.count; i++)
        ink = page_box_with(ink, drawing->layers[layer].points.items[i]);
    return vec2_scale(page_box_size(ink), drawing->unit);
}

static const burin_text *find_text(const burin_drawing *drawing, const char *string) {
    for (burin_layer layer = 0; layer < BURIN_LAYER_COUNT; layer++)
        for (size_t i = 0; i < drawing->layers[layer].notes.texts.count; i++)
            if (strcmp(drawing->layers[layer].notes.texts.items[i].string, string) == 0)
                return &drawing->layers[layer].notes.texts.items[i];
    require(false, "there is no text \"%s\"", string);
}

static void assert_paper(burin_drawing *drawing, vec2 want, double slack) {
    assert_near(drawing->size.x * drawing->unit, want.x, slack);
    assert_near(drawing->size.y * drawing->unit, want.y, slack);
    burin_drawing_destroy(drawing);
}

#define FULL_SIZE "view", "top", "scale", "1:1", "exact", "on", "hatch", "none"

static void a_scale_with_no_paper_takes_the_paper_that_it_needs(void **state) {
    burin_drawing *cut =
        drawn_box(*state, (vec3){1200, 600, 18}, OPTIONS(FULL_SIZE, "format", "dxf"));
    assert_near(ink_size(cut, BURIN_LAYER_VISIBLE).x, 1200, 1e-3);
    assert_paper(cut, (vec2){1222, 622}, 1.5);
    assert_paper(drawn_box(*state, (vec3){100, 60, 3}, OPTIONS(FULL_SIZE)), (vec2){297, 210}, 1e-6);
    assert_paper(drawn_box(*state, (vec3){100, 350, 3}, OPTIONS(FULL_SIZE)), (vec2){297, 420},
                 1e-6);
    assert_paper(drawn_box(*state, (vec3){250, 180, 3}, OPTIONS(FULL_SIZE, "title", "Lid")),
                 (vec2){420, 297}, 1e-6);
    assert_paper(drawn_box(*state, (vec3){300, 150, 90},
                           OPTIONS("sheet", "third-angle", "scale", "1:1", "hatch", "none")),
                 (vec2){594, 420}, 1e-6);
}

static void a_scale_is_refused_on_the_paper_that_is_given(void **state) {
    soup faces = {0};
    burin_drawing *drawing;
    soup_turned_box(&faces, (vec3){250, 180, 3}, 0);
    assert_int_equal(
        draw(*state, &faces, OPTIONS(FULL_SIZE, "title", "Lid", "paper", "A4"), &drawing),
        BURIN_ERROR_ARGUMENT);
    assert_non_null(
        strstr(burin_context_error(*state), "297 x 210 mm paper with 10 mm margins: use 1:2"));
}

static void a_title_block_states_only_a_true_scale(void **state) {
    const vec3 size = {100, 60, 3};
    burin_drawing *page =
        drawn_box(*state, size, OPTIONS("view", "top", "exact", "on", "title", "Lid"));
    assert_non_null(find_text(page, "2:1"));
    assert_near(ink_size(page, BURIN_LAYER_VISIBLE).x, 200, 1e-3);
    assert_paper(page, (vec2){297, 210}, 1e-6);
    page = drawn_box(*state, size, OPTIONS("view", "top", "size", "900x600", "title", "Lid"));
    assert_non_null(find_text(page, "NTS"));
    assert_true(page->size.x == 900 && page->size.y == 600);
    burin_drawing_destroy(page);
}

static void a_scale_bar_is_as_long_as_it_says(void **state) {
    static const struct {
        const char *unit, *paper, *size;
    } plans[] = {{"m", "paper", "A4"}, {"ft", "paper", "A4"}, {"mm", "size", "1200x900"}};
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        burin_drawing *plan =
            drawn_box(*state, (vec3){25, 10, 3},
                      OPTIONS("view", "top", "exact", "on", "scale-bar", "on", "units",
                              plans[i].unit, plans[i].paper, plans[i].size));
        double share = ink_size(plan, BURIN_LAYER_LABELS).x / ink_size(plan, BURIN_LAYER_VISIBLE).x;
        const annotations *notes = &plan->layers[BURIN_LAYER_LABELS].notes;
        assert_near(25 * share, strtod(notes->texts.items[notes->texts.count - 2].string, NULL),
                    1e-4);
        assert_string_equal(notes->texts.items[notes->texts.count - 1].string, plans[i].unit);
        burin_drawing_destroy(plan);
    }
}

static void a_plan_is_turned_square_and_north_turns_with_it(void **state) {
    soup faces = {0};
    soup_turned_box(&faces, (vec3){80, 40, 30}, 23.7);
    soup_turned_box(&faces, (vec3){30, 5, 40}, 60); /* a wing that stands askew */
    burin_drawing *plan;
    assert_ok(*state,
              draw(*state, &faces,
                   OPTIONS(FULL_SIZE, "front", "square", "north-arrow", "on", "north", "10"),
                   &plan));
    assert_near(ink_size(plan, BURIN_LAYER_VISIBLE).x, 80, 1e-3);
    assert_near(ink_size(plan, BURIN_LAYER_VISIBLE).y, 40, 1e-3);
    const vec2 *half_needle = plan->layers[BURIN_LAYER_LABELS].notes.solids.items[0].corners;
    vec2 way = vec2_sub(half_needle[0], half_needle[1]);
    assert_near(vec2_angle((vec2){way.x, -way.y}), 90 + 10 - 23.7, 1e-3);
    burin_drawing_destroy(plan);
}

static burin_status draw_and_destroy(burin_context *context, void *options) {
    soup faces = {0};
    burin_drawing *drawing;
    soup_turned_box(&faces, (vec3){30, 20, 10}, 0);
    burin_status status = draw(context, &faces, options, &drawing);
    burin_drawing_destroy(drawing);
    return status;
}

#define FURNISHED "hatch", "none", "title", "Lid", "scale-bar", "on", "north-arrow", "on"

static void pages_survive_each_failed_allocation(void **state) {
    const char *view[] = {FURNISHED, "scale", "10:1", NULL};
    const char *sheet[] = {FURNISHED, "sheet", "first-angle", "section", "x=0", NULL};
    check_every_allocation(draw_and_destroy, (void *)view);
    check_every_allocation(draw_and_destroy, (void *)sheet);
}

static void a_plotter_takes_all_that_fits_inside_the_usual_margins(void **state) {
    burin_drawing_destroy(
        drawn_box(*state, (vec3){30, 20, 10},
                  OPTIONS("format", "hpgl", "sheet", "third-angle", "paper", "100x70")));
    burin_drawing *plot = drawn_box(
        *state, (vec3){200, 188.5, 1},
        OPTIONS("format", "hpgl", "view", "top", "paper", "A4", "scale", "1:1", "hatch", "none"));
    assert_near(ink_size(plot, BURIN_LAYER_CONTOUR).y, 188.5, 0.05);
    burin_drawing_destroy(plot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plotter_takes_all_that_fits_inside_the_usual_margins),
        cmocka_unit_test(a_scale_with_no_paper_takes_the_paper_that_it_needs),
        cmocka_unit_test(a_scale_is_refused_on_the_paper_that_is_given),
        cmocka_unit_test(a_title_block_states_only_a_true_scale),
        cmocka_unit_test(a_scale_bar_is_as_long_as_it_says),
        cmocka_unit_test(a_plan_is_turned_square_and_north_turns_with_it),
        cmocka_unit_test(pages_survive_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
