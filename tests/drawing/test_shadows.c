/* Hatching and fills of models whose shadows have a known area. */
#include "drawing/measures.h"

static const vec3 upper_left = {-1, -1, 1};

/* A wall, and a 2 x 1 block that stands 1 out of it. From the front it casts an area of 3. */
static soup ledge(void) {
    soup faces = {0};
    soup_box(&faces, (vec3){-3, 0, -3}, (vec3){3, 1, 3});
    soup_box(&faces, (vec3){-1, -1, 0}, (vec3){1, 0, 1});
    return faces;
}

static burin_drawing *draw_ledge(burin_context *context, burin_draw_options options) {
    soup faces = ledge();
    burin_drawing *drawing =
        draw_soup(context, &faces, camera_from(FRONT), light_from(upper_left), options);
    soup_free(&faces);
    return drawing;
}

static void each_hatching_covers_a_cast_shadow_at_its_density(void **state) {
    const struct {
        burin_hatch kind;
        double layers;
    } kinds[] = {
        {BURIN_HATCH_SHADOW, 1}, {BURIN_HATCH_SURFACE, 1}, {BURIN_HATCH_TONE, 1 + 1 / 1.5}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        burin_draw_options options = outline_options();
        options.hatch = kinds[i].kind;
        options.hatch_spacing = 1;
        burin_drawing *drawing = draw_ledge(*state, options);
        assert_near(ink_length(drawing, BURIN_LAYER_HATCH) / 100, 3 * kinds[i].layers, 0.05);
        burin_drawing_destroy(drawing);
    }
}

static void surface_hatching_follows_a_walls_edges(void **state) {
    burin_draw_options options = outline_options();
    options.hatch = BURIN_HATCH_SURFACE;
    burin_drawing *drawing = draw_ledge(*state, options);
    assert_non_null(burin_drawing_path(drawing, BURIN_LAYER_HATCH, 50));
    const burin_path *path;
    for (size_t i = 0; (path = burin_drawing_path(drawing, BURIN_LAYER_HATCH, i)); i++) {
        assert_int_equal(path->count, 2);
        assert_near(path->points[0].x, path->points[1].x, 1e-3);
    }
    burin_drawing_destroy(drawing);
}

static void stipple_is_densest_in_shadow(void **state) {
    burin_draw_options options = outline_options();
    options.hatch = BURIN_HATCH_STIPPLE;
    options.fill_shadow = true;
    burin_drawing *drawing = draw_ledge(*state, options);
    double dark = 0, lit = 0;
    const burin_path *dot;
    for (size_t i = 0; (dot = burin_drawing_path(drawing, BURIN_LAYER_HATCH, i)); i++)
        ++*(is_filled(drawing, BURIN_LAYER_SHADOW, dot->points[0]) ? &dark : &lit);
    assert_true(dark > 1000 && dark / 3 > 20 * lit / 33);
    burin_drawing_destroy(drawing);
}

static void a_shadow_is_one_region_whose_free_edge_is_stroked(void **state) {
    burin_draw_options options = outline_options();
    options.fill_shadow = options.shadow_outline = true;
    burin_drawing *drawing = draw_ledge(*state, options);
    assert_near(filled_area(drawing, BURIN_LAYER_SHADOW), 3, 1e-3);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_SHADOW), 1);
    assert_near(ink_length(drawing, BURIN_LAYER_SHADOW_OUTLINE), 3 + 2 * M_SQRT2, 1e-2);
    burin_drawing_destroy(drawing);

    options.shadows = false;
    drawing = draw_ledge(*state, options);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_SHADOW), 0);
    burin_drawing_destroy(drawing);
}

static void faces_of_one_colour_merge_and_painted_ones_do_not(void **state) {
    burin_draw_options options = outline_options();
    options.fill_faces = BURIN_FACES_REGIONS;
    burin_drawing *drawing = draw_ledge(*state, options);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_FACES), 1);
    assert_int_equal(burin_drawing_path(drawing, BURIN_LAYER_FACES, 0)->count, 5);
    assert_near(filled_area(drawing, BURIN_LAYER_FACES), 36, 1e-3);
    burin_drawing_destroy(drawing);

    options.fill_faces = BURIN_FACES_PAINTER;
    drawing = draw_ledge(*state, options);
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_FACES), 24);
    const burin_path *nearest = burin_drawing_path(drawing, BURIN_LAYER_FACES, 23);
    for (size_t k = 0; k < nearest->count; k++)
        assert_near(fabs(nearest->points[k].x - 400), 100, 1e-9);
    burin_drawing_destroy(drawing);
}

static void the_painter_keeps_a_concave_face_whole(void **state) {
    const vec3 corners[] = {{0, 0, 0}, {3, 0, 0}, {3, 1, 0}, {1, 1, 0}, {1, 3, 0}, {0, 3, 0}};
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = corners, .count = 6};
    data.face_count = 1;
    data.face_sizes = (uint32_t[]){6};
    burin_mesh *mesh;
    burin_scene *scene;
    burin_drawing *drawing;
    burin_camera camera = camera_from(TOP);
    burin_draw_options options = outline_options();
    options.fill_faces = BURIN_FACES_PAINTER;
    assert_ok(*state, burin_mesh_create(*state, &data, &mesh));
    assert_ok(*state, burin_scene_create(*state, &scene));
    assert_ok(*state, burin_scene_add(*state, scene, mesh, NULL, NULL));
    assert_ok(*state, burin_draw(*state, scene, &camera, NULL, &options, &drawing));
    assert_int_equal(burin_drawing_path_count(drawing, BURIN_LAYER_FACES), 1);
    assert_near(ink_length(drawing, BURIN_LAYER_FACES), 12, 1e-9);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
    burin_mesh_release(mesh);
}

static void the_ground_shows_a_shadow_and_no_outline(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){1, 1, 2});
    burin_scene *scene = soup_into_scene(*state, &faces);
    burin_scene_set_ground(scene, true);
    burin_camera camera = camera_from(TOP);
    burin_light light = light_from((vec3){-1, 0, 1});
    burin_draw_options options = outline_options();
    options.fill_shadow = true;
    options.hatch = BURIN_HATCH_SURFACE;
    options.hatch_spacing = 1;
    burin_drawing *drawing;
    assert_ok(*state, burin_draw(*state, scene, &camera, &light, &options, &drawing));
    assert_near(filled_area(drawing, BURIN_LAYER_SHADOW), 2, 1e-3);
    assert_near(ink_length(drawing, BURIN_LAYER_HATCH) / 100, 2, 0.03);
    assert_near(ink_length(drawing, BURIN_LAYER_VISIBLE), 4, 1e-3);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

/* From above, the light throws a 1 x 1 roof's shadow on a 2 x 1 pane, and on through it. */
static void a_translucent_face_takes_a_shadow_and_casts_none(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-4, -4}, (vec2){4, 4}, 0);
    soup_rectangle(&faces, (vec2){-3, 0}, (vec2){-2, 1}, 4);
    soup_rectangle(&faces, (vec2){-1.5, 0}, (vec2){0.5, 1}, 2);
    burin_material glass = burin_material_defaults();
    glass.alpha = BURIN_ALPHA_BLEND;
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = faces.corners, .count = 3 * faces.triangles};
    data.face_count = faces.triangles;
    data.materials = &glass;
    data.material_count = 1;
    data.face_materials = (uint32_t[]){BURIN_NONE, BURIN_NONE, BURIN_NONE, BURIN_NONE, 0, 0};
    burin_mesh *mesh;
    burin_scene *scene;
    assert_ok(*state, burin_mesh_create(*state, &data, &mesh));
    assert_ok(*state, burin_scene_create(*state, &scene));
    assert_ok(*state, burin_scene_add(*state, scene, mesh, NULL, NULL));

    burin_camera camera = camera_from(TOP);
    burin_light light = light_from((vec3){-1, 0, 1});
    burin_draw_options options = outline_options();
    options.fill_shadow = true;
    options.hatch_spacing = 1;
    for (options.hatch = BURIN_HATCH_SHADOW; options.hatch <= BURIN_HATCH_SURFACE;
         options.hatch++) {
        burin_drawing *drawing;
        assert_ok(*state, burin_draw(*state, scene, &camera, &light, &options, &drawing));
        assert_near(filled_area(drawing, BURIN_LAYER_SHADOW), 2, 1e-3);
        if (options.hatch != BURIN_HATCH_TONE)
            assert_near(ink_length(drawing, BURIN_LAYER_HATCH) / 100, 2, 0.05);
        burin_drawing_destroy(drawing);
    }
    burin_scene_destroy(scene);
    burin_mesh_release(mesh);
    soup_free(&faces);
}

/* Lit from the side, a ball's shade is half of its disc. A staircase makes its edge longer. */
static void the_edge_of_shade_on_a_ball_is_smooth_unless_exact(void **state) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 3, 32);
    for (int exact = 0; exact < 2; exact++) {
        burin_draw_options options = outline_options();
        options.exact = exact;
        options.fill_shadow = options.shadow_outline = true;
        burin_drawing *drawing =
            draw_soup(*state, &faces, camera_from(FRONT), light_from((vec3){-1, 0, 1}), options);
        double edge = ink_length(drawing, BURIN_LAYER_SHADOW_OUTLINE);
        assert_near(filled_area(drawing, BURIN_LAYER_SHADOW), 4.5 * M_PI, 0.3);
        require(exact ? edge > 7 : fabs(edge - 6) < 0.1, "the edge is %g long", edge);
        burin_drawing_destroy(drawing);
    }
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hatching_covers_a_cast_shadow_at_its_density),
        cmocka_unit_test(surface_hatching_follows_a_walls_edges),
        cmocka_unit_test(stipple_is_densest_in_shadow),
        cmocka_unit_test(a_shadow_is_one_region_whose_free_edge_is_stroked),
        cmocka_unit_test(faces_of_one_colour_merge_and_painted_ones_do_not),
        cmocka_unit_test(the_painter_keeps_a_concave_face_whole),
        cmocka_unit_test(the_ground_shows_a_shadow_and_no_outline),
        cmocka_unit_test(a_translucent_face_takes_a_shadow_and_casts_none),
        cmocka_unit_test(the_edge_of_shade_on_a_ball_is_smooth_unless_exact)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
