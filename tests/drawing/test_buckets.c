/* A scene of copies that is drawn in buckets has the lines that it has when drawn whole. */
#include "base/context.h"
#include "drawing/drawing.h"
#include "drawing/measures.h"
#include "drawing/pipeline/bucket_layout.h"
#include "drawing/pipeline/buckets.h"

enum { BUCKET_SIZE = 300 };

/* Cubes of side 0.5 in a block, each moved by up to `jitter` from its place in a grid of 0.5. */
static burin_status add_cubes(burin_context *context, burin_scene *scene, int side, double jitter) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){0.5, 0.5, 0.5});
    burin_status status = soup_add_to_scene(context, &faces, scene, "");
    soup_free(&faces);
    uint64_t seed = 2;
    for (int i = 1; i < side * side * side && status == BURIN_OK; i++) {
        int x = i % side, y = i / side % side, z = i / (side * side);
        vec3 place = vec3_step(vec3_scale((vec3){x, y, z}, -0.5), random_direction(&seed), jitter);
        burin_transform moved = {{{1, 0, 0, place.x}, {0, 1, 0, place.y}, {0, 0, 1, place.z}}};
        status = burin_scene_add(context, scene, burin_scene_object(scene, 0)->mesh, "", &moved);
    }
    return status;
}

static burin_status draw_buckets(draw_model model, burin_camera camera, size_t bucket_size,
                                 burin_drawing **drawing) {
    TRY(model_aim(&model, &camera, NULL));
    TRY(drawing_create(model.context, model.scene, view_size(&model.seen), drawing));
    return draw_in_buckets(&model, bucket_size, *drawing);
}

static void assert_same_ink(const burin_drawing *buckets, const burin_drawing *whole,
                            burin_layer layer) {
    assert_near(ink_length(buckets, layer), ink_length(whole, layer), 0.02);
    for (size_t i = 0; i < burin_drawing_path_count(buckets, layer); i++) {
        const burin_path *path = burin_drawing_path(buckets, layer, i);
        assert_true(distance_to_ink(whole, layer, vec2_mix(path->points[0], path->points[1], 0.5)) <
                    0.1);
    }
}

static void compare(burin_context *context, double jitter, burin_camera camera,
                    burin_draw_options options) {
    burin_scene *scene;
    burin_drawing *whole, *buckets = NULL;
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, add_cubes(context, scene, 6, jitter));
    options.by_angle = true;
    options.detail = 0;
    draw_model model = {.context = context, .scene = scene, .options = options};
    assert_ok(context, draw_buckets(model, camera, BUCKET_SIZE, &buckets));
    assert_null(scene->world.value);
    assert_ok(context, burin_draw(context, scene, &camera, NULL, &options, &whole));
    assert_true(ink_length(whole, BURIN_LAYER_VISIBLE) > 5);
    assert_same_ink(buckets, whole, BURIN_LAYER_VISIBLE);
    assert_same_ink(buckets, whole, BURIN_LAYER_HIDDEN);
    burin_drawing_destroy(whole);
    burin_drawing_destroy(buckets);
    burin_scene_destroy(scene);
}

static void buckets_have_the_lines_of_the_whole(void **state) {
    burin_draw_options options = outline_options();
    compare(*state, 0.3, camera_from((vec3){1, 0.7, 0.4}), options);
    compare(*state, 0, camera_from(FRONT), options);
    options.hidden = true;
    compare(*state, 0.3, camera_from(ISO), options);
}

static void buckets_are_right_from_among_the_copies(void **state) {
    burin_camera camera = camera_from(ISO);
    camera.projection = BURIN_PERSPECTIVE;
    camera.eye = (vec3){0.9, -0.6, -0.4};
    camera.target = (vec3){-0.5, -3, -1};
    camera.fov = 90;
    compare(*state, 0.3, camera, outline_options());
}

static void paths_keep_their_objects(void **state) {
    burin_scene *scene;
    burin_drawing *drawing = NULL;
    assert_ok(*state, burin_scene_create(*state, &scene));
    assert_ok(*state, add_cubes(*state, scene, 5, 0.3));
    draw_model model = {.context = *state, .scene = scene, .options = outline_options()};
    model.options.by_object = true;
    burin_camera camera = camera_from(TOP);
    assert_ok(*state, draw_buckets(model, camera, BUCKET_SIZE, &drawing));
    assert_ok(*state, model_aim(&model, &camera, NULL));
    const drawing_layer *layer = &drawing->layers[BURIN_LAYER_VISIBLE];
    assert_true(layer->paths.count > 25);
    for (const burin_path *path = layer->paths.items;
         path < layer->paths.items + layer->paths.count; path++) {
        vec2 centre =
            view_project(&model.seen, box_centre(scene->instances.items[path->object].bounds));
        assert_near(path->points[0].x, centre.x, 25.1);
        assert_near(path->points[0].y, centre.y, 25.1);
        assert_int_equal(layer_source(layer, path, 0).object, path->object);
    }
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

/* 45 cubed cubes have just over 2^20 triangles. */
static void many_copies_get_small_buckets_unless_they_are_hatched(void **state) {
    burin_scene *scene;
    assert_ok(*state, burin_scene_create(*state, &scene));
    assert_ok(*state, add_cubes(*state, scene, 45, 0));
    draw_model model = {.context = *state, .scene = scene, .options = outline_options()};
    burin_camera camera = camera_from(ISO);
    size_t size;
    bucket_array buckets = {0};
    assert_ok(*state, model_aim(&model, &camera, NULL));
    assert_ok(*state, choose_bucket_size(&model, &size));
    assert_in_range(size, 1, 200000);
    assert_ok(*state, lay_out_buckets(*state, scene, &model.seen, size, &buckets));
    assert_true(buckets.count > 1);
    for (size_t i = 0; i < buckets.count; i++)
        assert_true(buckets.items[i].triangles <= size);
    model.options.hatch = BURIN_HATCH_SHADOW;
    assert_ok(*state, choose_bucket_size(&model, &size));
    assert_int_equal(size, 0);
    buckets_free(&buckets);
    burin_scene_destroy(scene);
}

static burin_status draw_few_cubes(burin_context *context, void *unused) {
    (void)unused;
    burin_scene *scene;
    burin_drawing *drawing = NULL;
    TRY(burin_scene_create(context, &scene));
    draw_model model = {.context = context, .scene = scene, .options = outline_options()};
    model.options.arcs = true;
    burin_status status = add_cubes(context, scene, 2, 0.3);
    if (status == BURIN_OK)
        status = draw_buckets(model, camera_from(TOP), 90, &drawing);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
    return status;
}

static void running_out_of_memory_is_clean(void **state) {
    (void)state;
    check_every_allocation(draw_few_cubes, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buckets_have_the_lines_of_the_whole),
        cmocka_unit_test(buckets_are_right_from_among_the_copies),
        cmocka_unit_test(paths_keep_their_objects),
        cmocka_unit_test(many_copies_get_small_buckets_unless_they_are_hatched),
        cmocka_unit_test(running_out_of_memory_is_clean)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
