/* Rows, piles and bundles of faces, for which the engine takes short cuts. */
#include "base/context.h"
#include "drawing/casting/sliced_model.h"
#include "drawing/measures.h"

static const vec3 from_right = {1, 0, 0};

static double seen_length(const burin_drawing *drawing) {
    return ink_length(drawing, BURIN_LAYER_VISIBLE) + ink_length(drawing, BURIN_LAYER_CONTOUR);
}

/* Frees the soup. */
static void assert_lengths(burin_context *context, soup *faces, vec3 toward,
                           burin_draw_options options, double seen, double hidden) {
    options.hidden = true;
    burin_drawing *drawing =
        draw_soup(context, faces, camera_from(toward), light_from(TOP), options);
    assert_near(seen_length(drawing), seen, 5e-3);
    assert_near(ink_length(drawing, BURIN_LAYER_HIDDEN), hidden, 5e-3);
    burin_drawing_destroy(drawing);
    soup_free(faces);
}

static burin_draw_options options_of_variant(int variant) {
    burin_draw_options options = outline_options();
    options.exact = variant & 1;
    options.merge_flush = variant & 2;
    return options;
}

static void add_plates(soup *faces, int count, double from, vec2 size) {
    for (int i = 0; i < count; i++)
        soup_box(faces, (vec3){from + 0.01 * i, 0, 0},
                 (vec3){from + 0.01 * i + 0.005, size.x, size.y});
}

static void a_row_of_plates_has_the_lines_of_its_nearest_and_largest(void **state) {
    for (int variant = 0; variant < 4; variant++) {
        soup faces = {0};
        add_plates(&faces, 60, 0, (vec2){2, 1});
        add_plates(&faces, 60, 1, (vec2){2, 2});
        add_plates(&faces, 60, -1, (vec2){2, 3});
        assert_lengths(*state, &faces, from_right, options_of_variant(variant), 12, 2);
    }
}

/* The edges at the bar's depth coincide with the rest, but only those before it show whole. */
static void a_bar_between_plates_hides_just_those_behind_it(void **state) {
    soup faces = {0};
    add_plates(&faces, 40, 0, (vec2){2, 2});
    add_plates(&faces, 40, 1, (vec2){2, 2});
    soup_box(&faces, (vec3){0.6, -1, 0.5}, (vec3){0.7, 3, 1});
    assert_lengths(*state, &faces, from_right, outline_options(), 8 + 5, 4);
}

/* Many screens hide the middle of a card's two long sides, and one more a part of each end. */
static void both_ends_of_a_line_are_judged_once_its_middle_is_hidden(void **state) {
    for (int variant = 0; variant < 4; variant++) {
        soup faces = {0};
        soup_rectangle(&faces, (vec2){-2, 0}, (vec2){2, 1}, 0);
        for (int i = 0; i < 40; i++)
            soup_rectangle(&faces, (vec2){-1.5, -1}, (vec2){1.5, 2}, 1 + 0.01 * i);
        soup_rectangle(&faces, (vec2){-1.9, -1}, (vec2){-1.8, 2}, 0.5);
        soup_rectangle(&faces, (vec2){1.7, -1}, (vec2){1.8, 2}, 2);
        burin_drawing *drawing = draw_soup(*state, &faces, camera_from(TOP), light_from(TOP),
                                           options_of_variant(variant));
        assert_near(seen_length(drawing), 10 - 2 * 3.2 + 12 + 2 * 6.2, 5e-3);
        burin_drawing_destroy(drawing);
        soup_free(&faces);
    }
}

static void a_fine_cylinder_from_the_front_is_a_rectangle(void **state) {
    for (int variant = 0; variant < 4; variant++) {
        soup faces = {0};
        soup_cylinder(&faces, (vec3){0, 0, 0}, 1, 3, 400);
        assert_lengths(*state, &faces, FRONT, options_of_variant(variant), 10, 0);
    }
}

/* The roof hides a corner of the pile's outline, and the cards' inner borders are no lines. */
static void a_pile_of_cards_has_one_outline_and_can_be_hidden(void **state) {
    soup faces = {0};
    uint64_t seed = 3;
    for (int i = 0; i < 300; i++) {
        vec2 low = {random_between(&seed, 0.1, 1), random_between(&seed, 0.1, 1)};
        soup_rectangle(&faces, low, vec2_add(low, (vec2){0.9, 0.9}), 0);
    }
    soup_rectangle(&faces, (vec2){0, 0}, (vec2){2, 2}, 0);
    soup_rectangle(&faces, (vec2){1, 1}, (vec2){3, 3}, 0.5);
    assert_lengths(*state, &faces, TOP, outline_options(), 6 + 8, 2);
}

/* Its foot touches the whole pile, and lies under the roof. */
static void a_wall_on_a_pile_is_hidden_by_what_is_above(void **state) {
    soup faces = {0};
    for (int i = 0; i < 100; i++)
        soup_rectangle(&faces, (vec2){-0.01 * i, 0}, (vec2){1 + 0.01 * i, 1}, 0);
    soup_box(&faces, (vec3){0.25, 0.25, 0}, (vec3){0.75, 0.75, 0.1});
    soup_rectangle(&faces, (vec2){0.1, 0.1}, (vec2){0.9, 0.9}, 0.5);
    assert_lengths(*state, &faces, TOP, outline_options(), 2 * 2.98 + 2 + 3.2, 2);
}

static void add_strands(soup *faces, int count, double spread, uint64_t seed) {
    for (int i = 0; i < count; i++) {
        vec3 root = random_direction(&seed);
        vec3 tip = vec3_step(vec3_add(root, (vec3){1, 1.3, 0.8}), random_direction(&seed), spread);
        soup_triangle(faces, root, vec3_step(root, random_direction(&seed), 0.08), tip);
    }
}

static void assert_rays_agree(const soup *faces, const burin_mesh *mesh, const mesh_tree *tree,
                              vec3 way) {
    uint64_t seed = 5;
    int hits = 0;
    for (int i = 0; i < 1000; i++) {
        ray probe = {vec3_step(random_direction(&seed), way, -5), way, 0, INFINITY};
        double truth = soup_cast(faces, probe.origin, way, 0, INFINITY, NULL);
        assert_true((tree_nearest_hit(tree, mesh, &probe) != BURIN_NONE) == (truth < INFINITY));
        if (truth < INFINITY) {
            assert_near(probe.far, truth, 1e-9);
            hits++;
        }
    }
    assert_in_range(hits, 100, 999);
}

static void turned_and_sliced_trees_give_the_nearest_hits(void **state) {
    for (int spread = 0; spread < 2; spread++) {
        soup faces = {0};
        add_strands(&faces, 600, 2 * spread, 7);
        burin_scene *scene;
        assert_ok(*state, burin_scene_create(*state, &scene));
        assert_ok(*state, soup_add_to_scene(*state, &faces, scene, "strands"));
        const burin_mesh *mesh = burin_scene_object(scene, 0)->mesh;
        vec3 way = vec3_unit((vec3){0.3, -1, 0.2});
        const mesh_tree *whole;
        mesh_tree sliced = {0}, along = {0};
        assert_ok(*state, mesh_get_tree(*state, mesh, &whole));
        assert_ok(*state, tree_build_sliced(*state, mesh, 9000, &sliced));
        assert_ok(*state, tree_build_along(*state, mesh, 9000, way, &along));
        assert_rays_agree(&faces, mesh, whole, way);
        assert_rays_agree(&faces, mesh, &sliced, way);
        assert_rays_agree(&faces, mesh, &along, way);
        tree_clear(&sliced);
        tree_clear(&along);
        burin_scene_destroy(scene);
        soup_free(&faces);
    }
}

/* Each slat is 0.04 by 4. The light is from the side, so the upper ones shade the lower. */
static void add_lattice(soup *faces, int slats) {
    for (int i = 0; i < slats; i++) {
        double place = -1.5 + 0.1 * i;
        soup_rectangle(faces, (vec2){-2, place}, (vec2){2, place + 0.04}, 0);
        soup_rectangle(faces, (vec2){place, -2}, (vec2){place + 0.04, 2}, 0.05);
    }
}

static void a_lattice_is_shaded_at_every_crossing(void **state) {
    enum { SLATS = 32 };
    soup faces = {0};
    add_lattice(&faces, SLATS);
    burin_draw_options options = outline_options();
    options.fill_shadow = true;
    burin_drawing *drawing =
        draw_soup(*state, &faces, camera_from(TOP), light_from((vec3){1, 0, 1}), options);
    assert_near(filled_area(drawing, BURIN_LAYER_SHADOW), SLATS * SLATS * 0.04 * 0.04, 5e-3);
    burin_drawing_destroy(drawing);
    soup_free(&faces);
}

static burin_status draw_crowd(burin_context *context, void *faces) {
    burin_scene *scene;
    burin_drawing *drawing = NULL;
    TRY(burin_scene_create(context, &scene));
    burin_status status = soup_add_to_scene(context, faces, scene, "crowd");
    draw_model model = {.context = context, .scene = scene, .options = outline_options()};
    burin_camera camera = camera_from(from_right);
    if (status == BURIN_OK)
        status = burin_draw(context, scene, &camera, NULL, &model.options, &drawing);
    if (status == BURIN_OK)
        status = model_prepare(&model, &camera, NULL);
    sliced_model sliced = {.model = model};
    if (status == BURIN_OK)
        status = slice_if_tangled(&sliced, 1000);
    sliced_model_clear(&sliced);
    model_clear(&model);
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
    return status;
}

static void running_out_of_memory_is_clean(void **state) {
    (void)state;
    soup faces = {0};
    for (int i = 0; i < 14; i++) {
        soup_triangle(&faces, (vec3){i, 0, 0}, (vec3){i, 1, 0}, (vec3){i, 0, 1});
        soup_triangle(&faces, (vec3){0, 2, 0}, (vec3){0, 3 + 0.01 * i, 0}, (vec3){0, 2, 1});
    }
    check_every_allocation(draw_crowd, &faces);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_of_plates_has_the_lines_of_its_nearest_and_largest),
        cmocka_unit_test(a_bar_between_plates_hides_just_those_behind_it),
        cmocka_unit_test(both_ends_of_a_line_are_judged_once_its_middle_is_hidden),
        cmocka_unit_test(a_fine_cylinder_from_the_front_is_a_rectangle),
        cmocka_unit_test(a_pile_of_cards_has_one_outline_and_can_be_hidden),
        cmocka_unit_test(a_wall_on_a_pile_is_hidden_by_what_is_above),
        cmocka_unit_test(turned_and_sliced_trees_give_the_nearest_hits),
        cmocka_unit_test(a_lattice_is_shaded_at_every_crossing),
        cmocka_unit_test(running_out_of_memory_is_clean)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
