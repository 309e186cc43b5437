#include "base/context.h"
#include "base/interval.h"
#include "drawing/drawing.h"
#include "support/shapes.h"

enum { WIDTH = 640, HEIGHT = 480 };

#define TEXTS(...) ((const char *const[]){__VA_ARGS__, NULL})

static burin_status add_box(burin_context *context, burin_scene *scene, box shape,
                            const char *name) {
    soup faces = {0};
    soup_box(&faces, shape.low, shape.high);
    burin_status status = soup_add_to_scene(context, &faces, scene, name);
    soup_free(&faces);
    return status;
}

/* "base" is 4 x 4 x 1 about the z axis, with two equal blocks on it. */
static burin_scene *make_blocks(burin_context *context) {
    burin_scene *scene;
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, add_box(context, scene, (box){{-2, -2, 0}, {2, 2, 1}}, "base"));
    assert_ok(context, add_box(context, scene, (box){{-1.5, -0.5, 1}, {-0.5, 0.5, 2}}, "block-1"));
    assert_ok(context, add_box(context, scene, (box){{0.5, -0.5, 1}, {1.5, 0.5, 2}}, "block-2"));
    return scene;
}

/* `options` are names and values in turn. */
static burin_status start_job(burin_context *context, const burin_scene *scene,
                              const char *const *options, burin_job **job) {
    TRY(burin_job_create(context, job));
    TRY(burin_job_prepare(context, *job, scene));
    TRY(burin_job_set(context, *job, "size", "640x480"));
    for (; *options; options += 2)
        TRY(burin_job_set(context, *job, options[0], options[1]));
    return BURIN_OK;
}

static burin_job *job_of(burin_context *context, const burin_scene *scene,
                         const char *const *options) {
    burin_job *job;
    assert_ok(context, start_job(context, scene, options, &job));
    return job;
}

static burin_drawing *draw(burin_context *context, const burin_scene *scene,
                           const char *const *options) {
    burin_job *job = job_of(context, scene, options);
    burin_drawing *drawing;
    assert_ok(context, burin_job_draw(context, job, 0, &drawing));
    burin_job_destroy(job);
    return drawing;
}

static uint32_t objects[HEIGHT][WIDTH];
static burin_color colors[HEIGHT][WIDTH];

static void render(burin_context *context, burin_job *job, int frame) {
    burin_target target = burin_target_defaults();
    target.object.data = objects;
    target.color.data = colors;
    assert_ok(context, burin_job_render(context, job, frame, &target));
}

/* Of the last picture: the first row and one past the last. */
static interval rows_of(uint32_t object) {
    interval rows = {HEIGHT, 0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (objects[y][x] == object)
                rows = (interval){lesser(rows.from, y), y + 1};
    return rows;
}

static double ink(const burin_drawing *drawing, burin_layer layer) {
    double length = 0;
    for (size_t i = 0; i < burin_drawing_path_count(drawing, layer); i++) {
        const burin_path *path = burin_drawing_path(drawing, layer, i);
        for (size_t k = 1; k < path->count; k++)
            length += vec2_distance(path->points[k - 1], path->points[k]);
    }
    return length;
}

static void frames_take_the_parts_apart_under_one_camera(void **state) {
    burin_scene *scene = make_blocks(*state);
    burin_job *job = job_of(*state, scene, TEXTS("view", "front", "explode", "2", "frames", "3"));
    double gaps[3], base_top = 0;
    for (int frame = 2; frame >= 0; frame--) {
        render(*state, job, frame);
        base_top = frame == 2 ? rows_of(0).from : base_top;
        assert_near(rows_of(0).from, base_top, 0);
        assert_true(rows_of(1).from > 0);
        assert_near(rows_of(1).to, rows_of(2).to, 0);
        gaps[frame] = base_top - rows_of(1).to;
    }
    assert_near(gaps[0], 0, 0);
    assert_true(gaps[1] > 10);
    assert_near(gaps[2], 2 * gaps[1], 2);
    assert_ok(*state, burin_job_set(*state, job, "orbit", "360"));
    render(*state, job, 0);
    assert_true(rows_of(0).from - rows_of(1).to > 10);
    assert_near(burin_scene_object(scene, 1)->transform.m[2][3], 0, 0);
    burin_job_destroy(job);
    burin_scene_destroy(scene);
}

static void trails_are_hidden_inside_parts(void **state) {
    burin_scene *scene = make_blocks(*state);
    const char *const *options = TEXTS("view", "front", "explode", "1");
    burin_job *job = job_of(*state, scene, options);
    burin_drawing *drawing = draw(*state, scene, options);
    render(*state, job, 0);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_TRAILS), 2);
    assert_near(ink(drawing, BURIN_LAYER_TRAILS), 2 * (rows_of(0).from - rows_of(1).to), 2);
    burin_drawing_destroy(drawing);
    burin_job_destroy(job);
    burin_scene_destroy(scene);
}

static void the_list_has_each_kind_with_its_name_and_count(void **state) {
    static const char *const cells[] = {"No.", "Part", "Qty", "1", "base", "1", "2", "block", "2"};
    burin_scene *scene = make_blocks(*state);
    burin_drawing *drawing = draw(*state, scene, TEXTS("balloons", "on"));
    const annotations *notes = &drawing->layers[BURIN_LAYER_PARTS_LIST].notes;
    assert_int_equal(notes->texts.count, COUNT_OF(cells));
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        assert_string_equal(notes->texts.items[i].string, cells[i]);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

/* A plate under a grid of blocks, each of a kind of its own. */
static burin_scene *make_crowd(burin_context *context, int side, uint64_t *seed) {
    burin_scene *scene;
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, add_box(context, scene, (box){{0, 0, -0.3}, {side, side, 0}}, ""));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            vec3 high = {x + random_between(seed, 0.4, 0.8), y + random_between(seed, 0.4, 0.8),
                         random_between(seed, 0.2, 0.5)};
            assert_ok(context, add_box(context, scene, (box){{x + 0.1, y + 0.1, 0}, high}, ""));
        }
    return scene;
}

static bool straddles(const vec2 *line, const vec2 *other) {
    vec2 way = vec2_sub(line[1], line[0]);
    return vec2_cross(way, vec2_sub(other[0], line[0])) *
               vec2_cross(way, vec2_sub(other[1], line[0])) <
           0;
}

static double distance_to_line(const vec2 *line, vec2 point) {
    vec2 way = vec2_sub(line[1], line[0]);
    double share = clamp(vec2_dot(vec2_sub(point, line[0]), way) / vec2_dot(way, way), 0, 1);
    return vec2_distance(point, vec2_step(line[0], way, share));
}

/* Each balloon is a circle, a leader from there to its spot, and a number. */
static void check_balloon(const drawing_layer *layer, size_t own) {
    const burin_text *numbers = layer->notes.texts.items;
    const vec2 *line = layer->paths.items[2 * own + 1].points;
    double radius = vec2_distance(line[0], numbers[own].place);
    assert_int_equal(objects[(int)line[1].y][(int)line[1].x] + 1,
                     strtol(numbers[own].string, NULL, 10));
    for (size_t i = 0; i < layer->notes.texts.count; i++) {
        const vec2 *other = layer->paths.items[2 * i + 1].points;
        if (i == own)
            continue;
        assert_false(straddles(line, other) && straddles(other, line));
        assert_true(distance_to_line(line, numbers[i].place) > radius);
        assert_true(vec2_distance(numbers[own].place, numbers[i].place) > 2 * radius);
    }
}

static void leaders_end_on_their_parts_and_do_not_cross(void **state) {
    static const char *const views[] = {"front-right", "back-left", "top", "20,50"};
    uint64_t seed = 4;
    for (int trial = 0; trial < 12; trial++) {
        burin_scene *scene = make_crowd(*state, 1 + trial / 2, &seed);
        const char *const *options = TEXTS("view", views[trial % 4], "explode", "1", "balloons",
                                           "on", "perspective", trial % 3 ? "off" : "on");
        burin_job *job = job_of(*state, scene, options);
        burin_drawing *drawing = draw(*state, scene, options);
        const drawing_layer *layer = &drawing->layers[BURIN_LAYER_BALLOONS];
        render(*state, job, 0);
        assert_int_equal(layer->notes.texts.count, burin_scene_object_count(scene));
        for (size_t i = 0; i < layer->notes.texts.count; i++)
            check_balloon(layer, i);
        burin_drawing_destroy(drawing);
        burin_job_destroy(job);
        burin_scene_destroy(scene);
    }
}

static void a_ghost_hides_nothing(void **state) {
    burin_scene *scene = make_blocks(*state);
    const char *const *options = TEXTS("view", "bottom", "ortho", "4.8", "ghost", "base");
    burin_drawing *drawing = draw(*state, scene, options);
    assert_near(ink(drawing, BURIN_LAYER_GHOST), 1600, 1);
    assert_near(ink(drawing, BURIN_LAYER_VISIBLE) + ink(drawing, BURIN_LAYER_CONTOUR), 800, 1);
    burin_job *job = job_of(*state, scene, options);
    render(*state, job, 0);
    burin_color ghost = colors[HEIGHT / 2][WIDTH / 2], block = colors[HEIGHT / 2][WIDTH / 2 + 100];
    assert_true(block.g < ghost.g && ghost.g < colors[0][0].g);
    burin_job_destroy(job);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

static void just_the_highlighted_parts_are_filled(void **state) {
    burin_scene *scene = make_blocks(*state);
    burin_drawing *drawing =
        draw(*state, scene, TEXTS("view", "top", "ortho", "4.8", "highlight", "block-2"));
    assert_near(ink(drawing, BURIN_LAYER_FACES), 400, 1);
    const burin_path *fill = burin_drawing_path(drawing, BURIN_LAYER_FACES, 0);
    assert_true(fill->points[0].x > WIDTH / 2.0 && fill->color.r > 2 * fill->color.b);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

static burin_status draw_and_render(burin_context *context, const burin_scene *scene) {
    burin_job *job = NULL;
    burin_drawing *drawing = NULL;
    burin_target target = burin_target_defaults();
    target.color.data = colors;
    burin_status status = start_job(context, scene,
                                    TEXTS("size", "48x32", "explode", "1", "balloons", "on",
                                          "ghost", "Part 1", "highlight", "Part 2", "frames", "2"),
                                    &job);
    if (status == BURIN_OK)
        status = burin_job_draw(context, job, 1, &drawing);
    if (status == BURIN_OK)
        status = burin_job_render(context, job, 0, &target);
    burin_drawing_destroy(drawing);
    burin_job_destroy(job);
    return status;
}

static burin_status take_a_mesh_apart(burin_context *context, void *faces) {
    burin_scene *scene;
    TRY(burin_scene_create(context, &scene));
    burin_status status = soup_add_to_scene(context, faces, scene, "stack");
    if (status == BURIN_OK)
        status = draw_and_render(context, scene);
    burin_scene_destroy(scene);
    return status;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    soup faces = {0};
    soup_box(&faces, (vec3){-2, -2, 0}, (vec3){2, 2, 1});
    soup_box(&faces, (vec3){-1, -1, 1}, (vec3){1, 1, 2});
    check_every_allocation(take_a_mesh_apart, &faces);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_take_the_parts_apart_under_one_camera),
        cmocka_unit_test(trails_are_hidden_inside_parts),
        cmocka_unit_test(the_list_has_each_kind_with_its_name_and_count),
        cmocka_unit_test(leaders_end_on_their_parts_and_do_not_cross),
        cmocka_unit_test(a_ghost_hides_nothing),
        cmocka_unit_test(just_the_highlighted_parts_are_filled),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
