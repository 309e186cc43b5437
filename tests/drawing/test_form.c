/* Lines of form, and hatching that follows the shape, on models whose shape is known. */
#include "base/array.h"
#include "drawing/measures.h"

static const vec3 from_the_left = {-1, -0.3, 0};

/* An egg, a little uneven so that it is no surface of revolution, with a groove round z = 0. */
static vec3 egg_point(int column, int row, int rows, double groove) {
    vec2 round = vec2_at_angle(180.0 * (column % (2 * rows)) / rows);
    vec2 down = vec2_at_angle(180.0 * row / rows);
    double radius = down.y * (1 - groove * exp(-down.x * down.x / 0.002));
    return (vec3){2.6 * radius * round.x, 2.1 * radius * round.y, 3.2 * down.x};
}

/* Each point moves by up to `roughness`, the same way whichever face asks. */
static vec3 rough_point(int column, int row, int rows, double groove, double roughness) {
    uint64_t seed = (uint64_t)(row * 2 * rows + (row % rows ? column % (2 * rows) : 0)) + 1;
    seed *= 0x9E3779B97F4A7C15U;
    return vec3_step(egg_point(column, row, rows, groove), random_direction(&seed), roughness);
}

static soup egg(int rows, double groove, double roughness) {
    soup faces = {0};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < 2 * rows; column++)
            soup_quad(&faces, rough_point(column, row, rows, groove, roughness),
                      rough_point(column, row + 1, rows, groove, roughness),
                      rough_point(column + 1, row + 1, rows, groove, roughness),
                      rough_point(column + 1, row, rows, groove, roughness));
    return faces;
}

/* Frees the soup. */
static burin_drawing *draw_front(burin_context *context, soup faces, burin_draw_options options) {
    burin_drawing *drawing =
        draw_soup(context, &faces, camera_from(FRONT), light_from(from_the_left), options);
    soup_free(&faces);
    return drawing;
}

static double ink_of(burin_context *context, soup faces, burin_draw_options options,
                     burin_layer layer) {
    burin_drawing *drawing = draw_front(context, faces, options);
    double ink = ink_length(drawing, layer);
    burin_drawing_destroy(drawing);
    return ink;
}

static void a_groove_is_one_long_line_however_rough_the_scan(void **state) {
    for (int is_rough = 0; is_rough < 2; is_rough++) {
        burin_drawing *drawing =
            draw_front(*state, egg(160, 0.04, 0.0005 + 0.002 * is_rough), burin_draw_defaults());
        assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_FORM), 1);
        const burin_path *line = burin_drawing_path(drawing, BURIN_LAYER_FORM, 0);
        for (size_t i = 0; i < line->count; i++)
            assert_near(line->points[i].y, 400, 3);
        assert_near(ink_length(drawing, BURIN_LAYER_FORM), 5, 0.3);
        burin_drawing_destroy(drawing);
    }
}

static void plain_shapes_and_exact_drawings_have_no_lines_of_form(void **state) {
    burin_draw_options options = burin_draw_defaults();
    soup ball = {0}, rod = {0};
    soup_sphere(&ball, (vec3){0, 0, 0}, 3, 96);
    soup_cylinder(&rod, (vec3){0, 0, -2}, 0.2, 4, 48);
    assert_near(ink_of(*state, ball, options, BURIN_LAYER_FORM), 0, 0);
    assert_near(ink_of(*state, rod, options, BURIN_LAYER_FORM), 0, 0);
    assert_near(ink_of(*state, egg(100, 0, 0.003), options, BURIN_LAYER_FORM), 0, 0);
    options.exact = true;
    assert_near(ink_of(*state, egg(100, 0.04, 0.001), options, BURIN_LAYER_FORM), 0, 0);
}

static void more_detail_finds_a_fainter_groove(void **state) {
    burin_draw_options options = burin_draw_defaults();
    options.detail = 0.3;
    assert_near(ink_of(*state, egg(160, 0.015, 0.0005), options, BURIN_LAYER_FORM), 0, 0);
    options.detail = 3;
    assert_near(ink_of(*state, egg(160, 0.015, 0.0005), options, BURIN_LAYER_FORM), 5, 0.5);
}

static void a_cylinder_is_hatched_along_its_axis(void **state) {
    for (int is_exact = 0; is_exact < 2; is_exact++) {
        burin_draw_options options = burin_draw_defaults();
        options.exact = is_exact;
        soup faces = {0};
        soup_cylinder(&faces, (vec3){0, 0, -2}, 1, 4, 64);
        burin_drawing *drawing = draw_front(*state, faces, options);
        assert_true(burin_drawing_path_count(drawing, BURIN_LAYER_HATCH) > 20);
        const burin_path *line;
        for (size_t i = 0; (line = burin_drawing_path(drawing, BURIN_LAYER_HATCH, i)); i++) {
            vec2 run = vec2_sub(line->points[line->count - 1], line->points[0]);
            assert_near(run.x, 0, 0.01);
            assert_near(fabs(run.y), 400, 0.1);
        }
        burin_drawing_destroy(drawing);
    }
}

static void a_cone_is_hatched_toward_its_apex(void **state) {
    const vec2 apex = {400, 0};
    soup faces = {0};
    for (int side = 0; side < 64; side++) {
        vec2 a = vec2_at_angle(side * 5.625), b = vec2_at_angle((side + 1) % 64 * 5.625);
        soup_quad(&faces, (vec3){3 * a.x, 3 * a.y, -2}, (vec3){3 * b.x, 3 * b.y, -2},
                  (vec3){b.x, b.y, 2}, (vec3){a.x, a.y, 2});
    }
    burin_drawing *drawing = draw_front(*state, faces, burin_draw_defaults());
    assert_true(burin_drawing_path_count(drawing, BURIN_LAYER_HATCH) > 40);
    const burin_path *line;
    for (size_t i = 0; (line = burin_drawing_path(drawing, BURIN_LAYER_HATCH, i)); i++) {
        vec2 ruling = vec2_unit(vec2_sub(line->points[0], apex));
        assert_near(vec2_cross(ruling, vec2_sub(line->points[line->count - 1], apex)), 0, 1.5);
    }
    burin_drawing_destroy(drawing);
}

/* A wall bends by 22 degrees at x = 0, out of the light, and its lit half is made of slivers. */
static void shade_stops_at_a_shallow_bend_between_flats(void **state) {
    for (int by_angle = 0; by_angle < 2; by_angle++) {
        soup faces = {0};
        for (int k = 0; k < 6; k++)
            soup_quad(&faces, (vec3){-0.5 * (k + 1), 0, -2}, (vec3){-0.5 * k, 0, -2},
                      (vec3){-0.5 * k, 0, 2}, (vec3){-0.5 * (k + 1), 0, 2});
        soup_quad(&faces, (vec3){0, 0, -2}, (vec3){3, 1.2, -2}, (vec3){3, 1.2, 2}, (vec3){0, 0, 2});
        burin_draw_options options = burin_draw_defaults();
        options.by_angle = by_angle;
        burin_drawing *drawing = draw_front(*state, faces, options);
        assert_near(ink_length(drawing, BURIN_LAYER_HATCH) * options.hatch_spacing / 100, 12, 0.15);
        assert_true(distance_to_ink(drawing, BURIN_LAYER_HATCH, (vec2){390, 400}) >= 10);
        burin_drawing_destroy(drawing);
    }
}

/* The egg's outline is an ellipse, and the right of it is in shade. */
static void a_free_form_is_hatched_evenly_up_to_its_outline(void **state) {
    burin_draw_options options = burin_draw_defaults();
    burin_drawing *drawing = draw_front(*state, egg(80, 0, 0.001), options);
    size_t count = burin_drawing_path_count(drawing, BURIN_LAYER_HATCH);
    assert_true(ink_length(drawing, BURIN_LAYER_HATCH) * 100 >
                25 * options.hatch_spacing * (double)count);
    for (size_t i = 0; i < count; i++) {
        const burin_path *line = burin_drawing_path(drawing, BURIN_LAYER_HATCH, i);
        for (const vec2 *at = line->points; at < line->points + line->count; at++)
            assert_true(vec2_length((vec2){(at->x - 400) / 260, (at->y - 400) / 320}) < 1.002);
    }
    for (int y = 250; y < 550; y += 7) {
        assert_true(distance_to_ink(drawing, BURIN_LAYER_HATCH, (vec2){580, y}) <
                    options.hatch_spacing);
        assert_true(distance_to_ink(drawing, BURIN_LAYER_HATCH, (vec2){230, y}) > 50);
    }
    burin_drawing_destroy(drawing);
}

static void darkness_multiplies_the_ink(void **state) {
    burin_draw_options options = burin_draw_defaults();
    for (options.hatch = BURIN_HATCH_SHADOW; options.hatch <= BURIN_HATCH_STIPPLE;
         options.hatch++) {
        double ink[3];
        for (int darkness = 0; darkness < 3; darkness++) {
            options.darkness = darkness;
            ink[darkness] = ink_of(*state, egg(24, 0, 0.01), options, BURIN_LAYER_HATCH);
        }
        assert_near(ink[0], 0, 0);
        assert_near(ink[2] / ink[1], 2, 0.15);
    }
}

static burin_scene *scene_of_data(burin_context *context, const burin_mesh_data *data) {
    burin_mesh *mesh;
    burin_scene *scene;
    assert_ok(context, burin_mesh_create(context, data, &mesh));
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, burin_scene_add(context, scene, mesh, NULL, NULL));
    burin_mesh_release(mesh);
    return scene;
}

/* In one grey where z > 1, and another below. Frees the soup. */
static burin_scene *painted(burin_context *context, soup faces, float upper, float lower) {
    float(*colors)[4] = calloc(3 * faces.triangles, sizeof *colors);
    require(colors, "no memory");
    for (size_t i = 0; i < 3 * faces.triangles; i++) {
        colors[i][0] = colors[i][1] = colors[i][2] = faces.corners[i].z > 1 ? upper : lower;
        colors[i][3] = 1;
    }
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = faces.corners, .count = 3 * faces.triangles};
    data.face_count = faces.triangles;
    data.colors.values =
        (burin_array){.data = colors, .count = 3 * faces.triangles, .type = BURIN_FLOAT32};
    burin_scene *scene = scene_of_data(context, &data);
    free((void *)colors);
    soup_free(&faces);
    return scene;
}

/* Whether a place is hatched, under a light at the eye that leaves no shade there. */
static bool is_inked(burin_context *context, const burin_scene *scene, burin_hatch kind,
                     vec2 place) {
    burin_camera camera = camera_from(FRONT);
    burin_light light = light_from(FRONT);
    burin_draw_options options = burin_draw_defaults();
    options.hatch = kind;
    burin_drawing *drawing;
    assert_ok(context, burin_draw(context, scene, &camera, &light, &options, &drawing));
    double distance = distance_to_ink(drawing, BURIN_LAYER_HATCH, place);
    burin_drawing_destroy(drawing);
    return distance < 2 * options.hatch_spacing;
}

static void dark_paint_is_hatched_beside_light_paint(void **state) {
    const vec2 upper = {400, 250}, lower = {400, 500};
    soup blocks = {0};
    soup_box(&blocks, (vec3){-2, 0, -2}, (vec3){2, 1, 0});
    soup_box(&blocks, (vec3){-2, 0, 1.1}, (vec3){2, 1, 2});
    burin_scene *scenes[] = {painted(*state, egg(40, 0, 0.005), 0.1F, 1),
                             painted(*state, blocks, 0.1F, 1),
                             painted(*state, egg(40, 0, 0.005), 0.1F, 0.1F)};
    for (int i = 0; i < 3; i++) {
        for (burin_hatch kind = BURIN_HATCH_SHADOW; kind <= BURIN_HATCH_STIPPLE; kind++) {
            assert_int_equal(is_inked(*state, scenes[i], kind, upper),
                             i < 2 && kind != BURIN_HATCH_SHADOW);
            assert_false(is_inked(*state, scenes[i], kind, lower));
        }
        burin_scene_destroy(scenes[i]);
    }
}

/* The lines of a wall are upright, so each crosses from one material into the other. */
static void hatching_stops_where_a_plane_changes_material(void **state) {
    const vec3 points[] = {{-2, 0, -2}, {2, 0, -2}, {2, 0, 0}, {-2, 0, 0}, {2, 0, 2}, {-2, 0, 2}};
    burin_material materials[] = {burin_material_defaults(), burin_material_defaults()};
    materials[0].color = (burin_color){255, 255, 255, 255};
    materials[1].color = (burin_color){20, 20, 20, 255};
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = points, .count = COUNT_OF(points)};
    data.face_count = 4;
    data.corners = (const uint32_t[]){0, 1, 2, 0, 2, 3, 3, 2, 4, 3, 4, 5};
    data.materials = materials;
    data.material_count = COUNT_OF(materials);
    data.face_materials = (const uint32_t[]){0, 0, 1, 1};
    burin_scene *scene = scene_of_data(*state, &data);
    assert_true(is_inked(*state, scene, BURIN_HATCH_SURFACE, (vec2){400, 380}));
    assert_false(is_inked(*state, scene, BURIN_HATCH_SURFACE, (vec2){400, 420}));
    burin_scene_destroy(scene);
}

static void assert_same_layer(const burin_drawing *a, const burin_drawing *b, burin_layer layer) {
    assert_true(burin_drawing_path_count(a, layer) > 0);
    assert_int_equal(burin_drawing_path_count(a, layer), burin_drawing_path_count(b, layer));
    for (size_t i = 0; i < burin_drawing_path_count(a, layer); i++) {
        const burin_path *one = burin_drawing_path(a, layer, i);
        const burin_path *other = burin_drawing_path(b, layer, i);
        assert_int_equal(one->count, other->count);
        assert_memory_equal(one->points, other->points, one->count * sizeof *one->points);
    }
}

static void threads_change_nothing(void **state) {
    burin_drawing *drawings[2];
    for (int i = 0; i < 2; i++) {
        burin_context_options options = burin_context_defaults();
        options.threads = 1 + 4 * i;
        burin_context *context;
        assert_int_equal(burin_context_create(&options, &context), BURIN_OK);
        drawings[i] = draw_front(context, egg(160, 0.04, 0.001), burin_draw_defaults());
        burin_context_destroy(context);
    }
    assert_same_layer(drawings[0], drawings[1], BURIN_LAYER_FORM);
    assert_same_layer(drawings[0], drawings[1], BURIN_LAYER_HATCH);
    burin_drawing_destroy(drawings[0]);
    burin_drawing_destroy(drawings[1]);
}

static burin_status draw_small(burin_context *context, void *scene) {
    burin_camera camera = camera_from(FRONT);
    camera.width = camera.height = 48;
    burin_drawing *drawing;
    burin_status status = burin_draw(context, scene, &camera, NULL, NULL, &drawing);
    burin_drawing_destroy(drawing);
    return status;
}

static void every_allocation_may_fail(void **state) {
    burin_scene *scene = painted(*state, egg(12, 0.3, 0.02), 0, 1);
    assert_ok(*state, draw_small(*state, scene));
    check_every_allocation(draw_small, scene);
    burin_scene_destroy(scene);
}

/* The eye is inside, so faces cross the near plane and reach far outside the picture. */
static void a_form_round_the_eye_is_hatched_to_the_frame(void **state) {
    burin_camera camera = camera_from((vec3){0, -0.1, 0});
    camera.projection = BURIN_PERSPECTIVE;
    soup faces = egg(12, 0, 0.02);
    burin_draw_options options = burin_draw_defaults();
    burin_drawing *drawing = draw_soup(*state, &faces, camera, light_from(TOP), options);
    assert_near(ink_length(drawing, BURIN_LAYER_HATCH) * options.hatch_spacing / 100, 64, 8);
    burin_drawing_destroy(drawing);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_groove_is_one_long_line_however_rough_the_scan),
        cmocka_unit_test(plain_shapes_and_exact_drawings_have_no_lines_of_form),
        cmocka_unit_test(more_detail_finds_a_fainter_groove),
        cmocka_unit_test(a_cylinder_is_hatched_along_its_axis),
        cmocka_unit_test(a_cone_is_hatched_toward_its_apex),
        cmocka_unit_test(shade_stops_at_a_shallow_bend_between_flats),
        cmocka_unit_test(a_free_form_is_hatched_evenly_up_to_its_outline),
        cmocka_unit_test(darkness_multiplies_the_ink),
        cmocka_unit_test(dark_paint_is_hatched_beside_light_paint),
        cmocka_unit_test(hatching_stops_where_a_plane_changes_material),
        cmocka_unit_test(threads_change_nothing),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(a_form_round_the_eye_is_hatched_to_the_frame)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
