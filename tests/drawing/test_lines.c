/* Small models whose lines have a known length. */
#include "drawing/measures.h"

#define ISO_EDGE 0.816496580927726 /* sqrt(2 / 3) */

static const vec3 origin = {0, 0, 0}, ones = {1, 1, 1};

typedef struct lengths {
    double visible, hidden, contour;
    size_t strokes;
} lengths;

/* Frees the drawing. */
static lengths lengths_of(burin_drawing *drawing) {
    lengths found = {ink_length(drawing, BURIN_LAYER_VISIBLE),
                     ink_length(drawing, BURIN_LAYER_HIDDEN),
                     ink_length(drawing, BURIN_LAYER_CONTOUR),
                     burin_drawing_path_count(drawing, BURIN_LAYER_VISIBLE)};
    burin_drawing_destroy(drawing);
    return found;
}

/* Frees the soup. */
static lengths draw_with(burin_context *context, soup *faces, burin_camera camera,
                         burin_draw_options options) {
    options.hidden = true;
    lengths found = lengths_of(draw_soup(context, faces, camera, light_from(TOP), options));
    soup_free(faces);
    return found;
}

static lengths outline(burin_context *context, soup *faces, vec3 toward) {
    return draw_with(context, faces, camera_from(toward), outline_options());
}

static void a_cube_has_nine_edges_in_the_fewest_strokes(void **state) {
    soup faces = {0};
    soup_box(&faces, origin, ones);
    lengths found = outline(*state, &faces, ISO);
    assert_near(found.visible, 9 * ISO_EDGE, 1e-4);
    assert_near(found.hidden, 3 * ISO_EDGE, 1e-4);
    assert_int_equal(found.strokes, 2);
}

static void winding_and_copies_change_nothing(void **state) {
    soup faces = {0};
    for (int copy = 0; copy < 50; copy++)
        soup_box(&faces, origin, ones);
    for (size_t i = 0; i < faces.triangles; i += 5) {
        vec3 first = faces.corners[3 * i];
        faces.corners[3 * i] = faces.corners[3 * i + 1];
        faces.corners[3 * i + 1] = first;
    }
    assert_near(outline(*state, &faces, ISO).visible, 9 * ISO_EDGE, 1e-4);
}

static void a_rounded_t_junction_is_no_line(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){0, 0}, (vec2){3, 1}, 0);
    soup_rectangle(&faces, (vec2){0, 1}, (vec2){1, 2}, 0);
    soup_rectangle(&faces, (vec2){1, 1}, (vec2){3, 2}, 0);
    vec3 axis = vec3_unit((vec3){1, 2, 3});
    for (size_t i = 0; i < 3 * faces.triangles; i++) {
        vec3 turned = vec3_turn(faces.corners[i], axis, 50);
        faces.corners[i] = (vec3){(float)turned.x, (float)turned.y, (float)turned.z};
    }
    lengths found = outline(*state, &faces, vec3_turn(TOP, axis, 50));
    assert_near(found.visible, 10, 1e-3);
    assert_near(found.hidden, 0, 0);
}

static void a_wall_under_a_roof_does_not_show_through(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-2, -2}, (vec2){2, 2}, 1);
    soup_quad(&faces, (vec3){-1, 0, 1}, (vec3){1, 0, 1}, (vec3){1, 0, 0.5}, (vec3){-1, 0, 0.5});
    assert_near(outline(*state, &faces, ISO).visible, 16 * ISO_EDGE, 1e-3);
}

static void flush_solids_have_one_seam_unless_merged(void **state) {
    for (int trial = 0; trial < 4; trial++) {
        soup faces = {0};
        double height = trial < 2 ? 1 : 0.5;
        soup_box(&faces, origin, ones);
        soup_box(&faces, (vec3){1, 0, 0}, (vec3){2, 1, height});
        burin_draw_options options = outline_options();
        options.merge_flush = trial % 2;
        assert_near(draw_with(*state, &faces, camera_from(FRONT), options).visible,
                    6 + (options.merge_flush ? 0 : height), 1e-3);
    }
}

/* A block of 2 x 2 x 2 cubes, of cubes cut along other diagonals, and of two unequal halves. */
static void merged_solids_draw_as_the_one_that_they_fill(void **state) {
    const vec3 toward = vec3_unit((vec3){3, -2, 1.3});
    burin_draw_options options = outline_options();
    options.merge_flush = true;
    for (int trial = 0; trial < 3; trial++) {
        soup whole = {0}, parts = {0};
        soup_box(&whole, origin, (vec3){2, 2, 2});
        for (int i = 0; i < (trial < 2 ? 8 : 4); i++) {
            vec3 low = {i >> 2, i >> 1 & 1, i & 1}, high = vec3_add(low, ones);
            bool is_mirrored = trial == 1 && i % 3 == 0;
            soup_box(&parts, is_mirrored ? (vec3){low.x, low.y, high.z} : low,
                     is_mirrored ? (vec3){high.x, high.y, low.z} : high);
        }
        if (trial == 2)
            soup_box(&parts, (vec3){1, 0, 0}, (vec3){2, 2, 2});
        lengths expected = outline(*state, &whole, toward);
        lengths found = draw_with(*state, &parts, camera_from(toward), options);
        assert_near(found.visible, expected.visible, 1e-3);
        assert_near(found.hidden, expected.hidden, 1e-3);
    }
}

static void merging_keeps_the_hidden_edges_of_steps_and_copies(void **state) {
    const double edge[3] = {sqrt(13.0 / 14), sqrt(10.0 / 14), sqrt(5.0 / 14)};
    burin_draw_options options = outline_options();
    options.merge_flush = true;
    for (int has_step = 0; has_step < 2; has_step++) {
        soup faces = {0};
        soup_box(&faces, origin, ones);
        soup_box(&faces, (vec3){0, 0, has_step ? -0.1 : 0}, has_step ? (vec3){2, 1, 0} : ones);
        lengths found = draw_with(*state, &faces, camera_from((vec3){1, 2, 3}), options);
        assert_near(found.visible + found.hidden,
                    has_step ? 8 * edge[0] + 6 * edge[1] + 4.4 * edge[2]
                             : 4 * (edge[0] + edge[1] + edge[2]),
                    1e-3);
    }
}

static void sheets_that_cross_show_where(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-2, -2}, (vec2){2, 2}, 0);
    soup_quad(&faces, (vec3){-1, -1, -1}, (vec3){1, -1, 1}, (vec3){1, 1, 1}, (vec3){-1, 1, -1});
    lengths found = outline(*state, &faces, TOP);
    assert_near(found.visible, 16 + 6, 1e-3);
    assert_near(found.hidden, 4, 1e-3);
}

/* The level disc's rim; and of the tilted one, the line through their common centre and the half
 * of its rim that stands above. */
static void fans_of_slivers_that_cross_at_their_apex_show_where(void **state) {
    enum { SLIVERS = 2001 };
    soup faces = {0};
    for (int i = 0; i < 2 * SLIVERS; i++) {
        vec3 rim[2];
        for (int k = 0; k < 2; k++) {
            vec2 way = vec2_at_angle(7 + 360.0 * ((i + k) % SLIVERS) / SLIVERS);
            rim[k] =
                i < SLIVERS ? (vec3){3 * way.x, 3 * way.y, 0} : (vec3){way.x, way.y, 2 * way.y};
        }
        soup_triangle(&faces, origin, rim[0], rim[1]);
    }
    assert_near(outline(*state, &faces, TOP).visible, 6 * M_PI + 2 + M_PI, 1e-2);
}

static void a_cylinder_on_end_is_one_closed_stroke(void **state) {
    soup faces = {0};
    soup_cylinder(&faces, origin, 1, 2, 100);
    lengths found = outline(*state, &faces, TOP);
    assert_near(found.visible, 200 * sin(M_PI / 100), 1e-3);
    assert_int_equal(found.strokes, 1);
}

static void a_bend_of_just_the_crease_angle_is_no_line(void **state) {
    soup faces = {0};
    soup_cylinder(&faces, origin, 1, 2, 12);
    assert_near(outline(*state, &faces, FRONT).visible, 8, 1e-3);
}

static void a_far_away_part_on_a_huge_floor_stays_sharp(void **state) {
    const vec3 place = {500000.1, 5400000.1, 100};
    soup faces = {0};
    soup_rectangle(&faces, (vec2){place.x - 1e5, place.y - 1e5},
                   (vec2){place.x + 1e5, place.y + 1e5}, place.z);
    soup_box(&faces, place, vec3_add(place, (vec3){1, 1, 0.01}));
    burin_camera camera = camera_from(ISO);
    camera.target = place;
    camera.eye = vec3_add(place, camera.eye);
    assert_near(draw_with(*state, &faces, camera, outline_options()).visible, 6.03 * ISO_EDGE,
                1e-3);
}

static void an_eye_inside_a_room_sees_its_corners(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-1, -1, -1}, (vec3){1, 2, 1});
    burin_camera camera = camera_from(FRONT);
    camera.eye = origin;
    camera.target = (vec3){0, 1, 0};
    camera.projection = BURIN_PERSPECTIVE;
    camera.fov = 90;
    assert_near(draw_with(*state, &faces, camera, outline_options()).visible, 16 + 8 * M_SQRT2,
                1e-3);
}

static void the_outer_contour_is_a_layer_of_its_own(void **state) {
    soup faces = {0};
    soup_box(&faces, origin, ones);
    burin_draw_options options = outline_options();
    options.exact = false;
    lengths found = draw_with(*state, &faces, camera_from(ISO), options);
    assert_near(found.contour, 6 * ISO_EDGE, 1e-2);
    assert_near(found.visible, 3 * ISO_EDGE, 1e-2);
}

static void a_window_flush_in_a_wall_is_outlined_unless_exact(void **state) {
    soup wall = {0}, window = {0};
    soup_rectangle(&wall, (vec2){-2, -2}, (vec2){2, 2}, 0);
    soup_rectangle(&window, (vec2){0, 0}, (vec2){1, 1}, 0);
    burin_scene *scene = soup_into_scene(*state, &wall);
    assert_ok(*state, soup_add_to_scene(*state, &window, scene, "window"));
    burin_camera camera = camera_from(TOP);
    burin_draw_options options = outline_options();
    for (int exact = 0; exact < 2; exact++) {
        burin_drawing *drawing;
        options.exact = exact;
        assert_ok(*state, burin_draw(*state, scene, &camera, NULL, &options, &drawing));
        lengths found = lengths_of(drawing);
        assert_near(found.visible + found.contour, exact ? 16 : 20, 1e-2);
    }
    soup_free(&window);
    burin_scene_destroy(scene);
}

static double bump(int x, int y) {
    uint64_t seed = (uint64_t)x * 1000 + (uint64_t)y;
    random_unit(&seed);
    return 0.016 * random_unit(&seed);
}

static void a_noisy_scan_has_no_speckle_unless_exact(void **state) {
    for (int exact = 0; exact < 2; exact++) {
        soup faces = {0};
        for (int i = 0; i < 60 * 60; i++) {
            int x = i % 60, y = i / 60;
            vec3 corners[4];
            for (int k = 0; k < 4; k++) {
                int column = x + (k == 1 || k == 2), row = y + (k >= 2);
                corners[k] = (vec3){0.04 * column, 0.04 * row, bump(column, row)};
            }
            soup_quad(&faces, corners[0], corners[1], corners[2], corners[3]);
        }
        burin_draw_options options = outline_options();
        options.exact = exact;
        size_t strokes = draw_with(*state, &faces, camera_from(TOP), options).strokes;
        require(exact ? strokes > 100 : strokes == 0, "%zu strokes", strokes);
    }
}

static void an_empty_scene_is_an_empty_drawing(void **state) {
    burin_scene *scene;
    burin_drawing *drawing;
    burin_camera camera = camera_from(ISO);
    assert_ok(*state, burin_scene_create(*state, &scene));
    assert_ok(*state, burin_draw(*state, scene, &camera, NULL, NULL, &drawing));
    assert_int_equal(lengths_of(drawing).strokes, 0);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cube_has_nine_edges_in_the_fewest_strokes),
        cmocka_unit_test(winding_and_copies_change_nothing),
        cmocka_unit_test(a_rounded_t_junction_is_no_line),
        cmocka_unit_test(a_wall_under_a_roof_does_not_show_through),
        cmocka_unit_test(flush_solids_have_one_seam_unless_merged),
        cmocka_unit_test(merged_solids_draw_as_the_one_that_they_fill),
        cmocka_unit_test(merging_keeps_the_hidden_edges_of_steps_and_copies),
        cmocka_unit_test(sheets_that_cross_show_where),
        cmocka_unit_test(fans_of_slivers_that_cross_at_their_apex_show_where),
        cmocka_unit_test(a_cylinder_on_end_is_one_closed_stroke),
        cmocka_unit_test(a_bend_of_just_the_crease_angle_is_no_line),
        cmocka_unit_test(a_far_away_part_on_a_huge_floor_stays_sharp),
        cmocka_unit_test(an_eye_inside_a_room_sees_its_corners),
        cmocka_unit_test(the_outer_contour_is_a_layer_of_its_own),
        cmocka_unit_test(a_window_flush_in_a_wall_is_outlined_unless_exact),
        cmocka_unit_test(a_noisy_scan_has_no_speckle_unless_exact),
        cmocka_unit_test(an_empty_scene_is_an_empty_drawing)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
