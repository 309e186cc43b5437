/* Lines that go by a part's surfaces, and not by its facets. */
#include "drawing/drawing.h"
#include "drawing/measures.h"
#include "scene/surfaces/surfaces.h"

enum { MOST_FACES = 2048, MOST_SURFACES = 27 };

#define ISO_EDGE 0.816496580927726 /* sqrt(2 / 3) */

typedef struct solid {
    soup faces;
    uint32_t face_surfaces[MOST_FACES];
    burin_surface surfaces[MOST_SURFACES];
} solid;

static void add_quad(solid *part, uint32_t number, const vec3 at[4]) {
    require(part->faces.triangles + 2 <= MOST_FACES, "too many faces");
    part->face_surfaces[part->faces.triangles] = number;
    part->face_surfaces[part->faces.triangles + 1] = number;
    soup_quad(&part->faces, at[0], at[1], at[2], at[3]);
}

static void set_surface(solid *part, uint32_t number, burin_surface_kind kind, vec3 origin,
                        vec3 axis, double radius) {
    burin_surface *shape = &part->surfaces[number];
    *shape = burin_surface_defaults();
    shape->kind = kind;
    shape->origin = origin;
    shape->axis = axis;
    shape->radius = radius;
}

/* With no surfaces it is a bare mesh. Frees the faces. */
static burin_scene *into_scene(burin_context *context, solid *part, size_t surface_count) {
    if (surface_count == 0)
        return soup_into_scene(context, &part->faces);
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = part->faces.corners, .count = 3 * part->faces.triangles};
    data.face_count = part->faces.triangles;
    data.surfaces = part->surfaces;
    data.surface_count = surface_count;
    data.face_surfaces = part->face_surfaces;
    burin_mesh *mesh;
    burin_scene *scene;
    assert_ok(context, burin_mesh_create(context, &data, &mesh));
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, burin_scene_add(context, scene, mesh, NULL, NULL));
    burin_mesh_release(mesh);
    soup_free(&part->faces);
    return scene;
}

static burin_draw_options usual_options(void) {
    burin_draw_options options = burin_draw_defaults();
    options.hatch = BURIN_HATCH_NONE;
    return options;
}

static burin_drawing *drawn(burin_context *context, const burin_scene *scene, vec3 toward,
                            burin_draw_options options) {
    burin_camera camera = camera_from(toward);
    burin_drawing *drawing;
    assert_ok(context, burin_draw(context, scene, &camera, NULL, &options, &drawing));
    return drawing;
}

/* Contours count as visible. */
static double ink(burin_context *context, const burin_scene *scene, vec3 toward,
                  burin_draw_options options, burin_layer layer) {
    burin_drawing *drawing = drawn(context, scene, toward, options);
    double length = ink_length(drawing, layer) +
                    (layer == BURIN_LAYER_VISIBLE ? ink_length(drawing, BURIN_LAYER_CONTOUR) : 0);
    burin_drawing_destroy(drawing);
    return length;
}

/* A block of 4 by 2 in plan, whose top bends down along x = 0. */
static burin_scene *roof(burin_context *context, double degrees, bool is_solid) {
    solid part = {0};
    const vec2 rim[] = {{-2, 0}, {0, 0}, {2, 0}, {2, 2 - 2 * tan(radians(degrees))},
                        {0, 2},  {-2, 2}};
    for (uint32_t i = 0; i < 6; i++) {
        vec2 a = rim[i], b = rim[(i + 1) % 6];
        vec3 at[] = {{a.x, -1, a.y}, {a.x, 1, a.y}, {b.x, 1, b.y}, {b.x, -1, b.y}};
        add_quad(&part, i, at);
        set_surface(&part, i, BURIN_SURFACE_PLANE, at[0], triangle_normal(at[0], at[1], at[2]), 0);
    }
    static const int halves[2][4] = {{0, 1, 4, 5}, {1, 2, 3, 4}};
    for (uint32_t end = 0; end < 2; end++)
        for (int half = 0; half < 2; half++) {
            vec3 at[4];
            for (int k = 0; k < 4; k++)
                at[end ? 3 - k : k] =
                    (vec3){rim[halves[half][k]].x, end ? 1 : -1, rim[halves[half][k]].y};
            add_quad(&part, 6 + end, at);
            set_surface(&part, 6 + end, BURIN_SURFACE_PLANE, at[0], (vec3){0, 1, 0}, 0);
        }
    return into_scene(context, &part, is_solid ? 8 : 0);
}

static void a_solids_bend_is_a_line_however_shallow(void **state) {
    burin_scene *scene = roof(*state, 0.5, true);
    burin_draw_options choices[] = {usual_options(), usual_options(), outline_options()};
    choices[1].merge_flush = true;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        choices[i].hidden = true;
        assert_near(ink(*state, scene, TOP, choices[i], BURIN_LAYER_VISIBLE), 14, 1e-3);
        assert_near(ink(*state, scene, (vec3){0, 0, -1}, choices[i], BURIN_LAYER_HIDDEN), 2, 1e-3);
    }
    burin_scene_destroy(scene);
}

static void a_mesh_goes_by_angle_for_whoever_asks_or_knows_no_other_way(void **state) {
    burin_scene *scene = roof(*state, 20, false);
    burin_draw_options choices[] = {usual_options(), usual_options(), usual_options(),
                                    outline_options()};
    choices[0].by_angle = true;
    choices[1].crease = 25;
    choices[2].size = offsetof(burin_draw_options, detail);
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        assert_near(ink(*state, scene, TOP, choices[i], BURIN_LAYER_VISIBLE), 12, 1e-3);
    assert_near(ink(*state, scene, TOP, usual_options(), BURIN_LAYER_VISIBLE), 14, 1e-3);
    burin_scene_destroy(scene);
}

static void add_level_face(solid *part, uint32_t number, vec2 low, vec2 high) {
    add_quad(
        part, number,
        (vec3[]){{low.x, low.y, 0}, {high.x, low.y, 0}, {high.x, high.y, 0}, {low.x, high.y, 0}});
    set_surface(part, number, BURIN_SURFACE_PLANE, (vec3){0, 0, 0}, TOP, 0);
}

static void a_face_on_another_is_outlined_and_one_beside_it_is_not(void **state) {
    solid part = {0};
    add_level_face(&part, 0, (vec2){-2, -2}, (vec2){2, 2});
    add_level_face(&part, 1, (vec2){-1, 0}, (vec2){1, 0.5});
    add_level_face(&part, 2, (vec2){2, -1}, (vec2){3, 1});
    burin_scene *scene = into_scene(*state, &part, 3);
    burin_draw_options options = usual_options();
    assert_near(ink(*state, scene, TOP, options, BURIN_LAYER_VISIBLE), 18 + 5, 0.01);
    options.merge_flush = true;
    assert_near(ink(*state, scene, TOP, options, BURIN_LAYER_VISIBLE), 18, 0.01);
    burin_scene_destroy(scene);
}

/* Of radius 2 and height 1, in eight facets and two faces. */
static burin_scene *coarse_tube(burin_context *context) {
    solid part = {0};
    for (uint32_t i = 0; i < 8; i++) {
        vec2 a = vec2_scale(vec2_at_angle(45 * i), 2),
             b = vec2_scale(vec2_at_angle(45 * ((i + 1) % 8)), 2);
        add_quad(&part, (i + 2) / 4 % 2,
                 (vec3[]){{a.x, a.y, 0}, {b.x, b.y, 0}, {b.x, b.y, 1}, {a.x, a.y, 1}});
        set_surface(&part, i % 2, BURIN_SURFACE_CYLINDER, (vec3){0, 0, 0}, TOP, 2);
    }
    return into_scene(context, &part, 2);
}

static void a_cylinder_has_neither_facets_nor_seams(void **state) {
    burin_scene *scene = coarse_tube(*state);
    burin_draw_options options = usual_options();
    options.hidden = true;
    options.tangents = BURIN_TANGENTS_ALL;
    assert_near(ink(*state, scene, FRONT, options, BURIN_LAYER_VISIBLE), 10, 1e-3);
    assert_near(ink(*state, scene, FRONT, options, BURIN_LAYER_HIDDEN), 0, 1e-9);
    assert_near(ink(*state, scene, FRONT, options, BURIN_LAYER_TANGENT), 0, 1e-9);
    burin_scene_destroy(scene);
}

static void a_segment_keeps_its_edges_curve(void **state) {
    burin_scene *scene = coarse_tube(*state);
    const mesh_surfaces *all;
    assert_ok(*state, scene_get_surfaces(*state, scene, &all));
    burin_drawing *drawing = drawn(*state, scene, TOP, outline_options());
    const burin_path *path = burin_drawing_path(drawing, BURIN_LAYER_VISIBLE, 0);
    assert_int_equal(path->count, 9);
    for (size_t i = 0; i < 8; i++) {
        uint32_t number = layer_source(&drawing->layers[BURIN_LAYER_VISIBLE], path, i).curve;
        assert_true(number < all->curve_count);
        assert_int_equal(all->curves[number].kind, CURVE_CIRCLE);
        assert_near(all->curves[number].radius, 2, 1e-9);
    }
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
}

enum { HALF_FILLET = 4, GRID = 2 * HALF_FILLET + 1 };

/* A cube of side 4 is cut into a grid, which is shrunk onto the rounded box inside it. */
static vec3 grid_point(int side, int row, int column, double radius) {
    double at[3];
    const int steps[] = {row, column};
    at[side % 3] = side < 3 ? 2 : -2;
    for (int k = 0; k < 2; k++)
        at[(side + 1 + k) % 3] = steps[k] <= HALF_FILLET
                                     ? -2 + radius * steps[k] / HALF_FILLET
                                     : 2 - radius * (GRID - steps[k]) / HALF_FILLET;
    return (vec3){at[0], at[1], at[2]};
}

static vec3 core_point(vec3 point, double radius) {
    vec3 core = {2 - radius, 2 - radius, 2 - radius};
    return vec3_max(vec3_min(point, core), vec3_scale(core, -1));
}

static uint32_t add_rounded_surface(solid *part, vec3 point, double radius) {
    vec3 core = core_point(point, radius), out = vec3_sub(point, core);
    int x = (out.x > 0) - (out.x < 0), y = (out.y > 0) - (out.y < 0), z = (out.z > 0) - (out.z < 0);
    uint32_t number = (uint32_t)(9 * x + 3 * y + z + 13);
    int ways = x * x + y * y + z * z;
    if (ways == 1)
        set_surface(part, number, BURIN_SURFACE_PLANE, point, out, 0);
    else if (ways == 2)
        set_surface(part, number, BURIN_SURFACE_CYLINDER, core, (vec3){!x, !y, !z}, radius);
    else
        set_surface(part, number, BURIN_SURFACE_SPHERE, core, TOP, radius);
    return number;
}

static burin_scene *rounded_box(burin_context *context, double radius) {
    solid part = {0};
    for (uint32_t i = 0; i < MOST_SURFACES; i++)
        part.surfaces[i] = burin_surface_defaults();
    for (int cell = 0; cell < 6 * GRID * GRID; cell++) {
        int side = cell / (GRID * GRID), row = cell / GRID % GRID, column = cell % GRID;
        vec3 flat[4], round[4];
        for (int k = 0; k < 4; k++) {
            flat[k] = grid_point(side, row + (k == 1 || k == 2), column + k / 2, radius);
            vec3 core = core_point(flat[k], radius);
            round[side < 3 ? k : 3 - k] =
                vec3_step(core, vec3_unit(vec3_sub(flat[k], core)), radius);
        }
        add_quad(&part, add_rounded_surface(&part, vec3_mix(flat[0], flat[2], 0.5), radius), round);
    }
    return into_scene(context, &part, MOST_SURFACES);
}

static void a_wide_fillet_has_both_its_tangent_edges(void **state) {
    burin_scene *scene = rounded_box(*state, 0.5);
    burin_draw_options options = usual_options();
    assert_near(ink(*state, scene, FRONT, options, BURIN_LAYER_TANGENT), 16, 0.1);
    assert_near(ink(*state, scene, FRONT, options, BURIN_LAYER_VISIBLE), 12 + M_PI, 0.02);
    assert_near(ink(*state, scene, FRONT, outline_options(), BURIN_LAYER_TANGENT), 16, 0.01);
    options.tangents = BURIN_TANGENTS_NONE;
    assert_near(ink(*state, scene, FRONT, options, BURIN_LAYER_TANGENT), 0, 1e-9);
    burin_scene_destroy(scene);
}

static void narrow_fillets_are_one_line_each_and_meet_at_a_corner(void **state) {
    burin_scene *scene = rounded_box(*state, 0.05);
    burin_draw_options options = usual_options();
    burin_drawing *drawing = drawn(*state, scene, ISO, options);
    assert_near(ink_length(drawing, BURIN_LAYER_TANGENT), 3 * 4 * ISO_EDGE, 0.4);
    assert_true(distance_to_ink(drawing, BURIN_LAYER_TANGENT, (vec2){400, 400}) < 1);
    for (int y = 402; y < 710; y += 7)
        assert_true(distance_to_ink(drawing, BURIN_LAYER_TANGENT, (vec2){400, y}) < 0.3);
    burin_drawing_destroy(drawing);
    options.tangents = BURIN_TANGENTS_ALL;
    assert_true(ink(*state, scene, ISO, options, BURIN_LAYER_TANGENT) > 12 * 3.9 * ISO_EDGE);
    burin_scene_destroy(scene);
}

/* A floor that falls to the front by `slope`, and curves up behind the x axis. */
static void add_ramp(solid *part, double width, double slope) {
    double x = width / 2;
    for (int k = 0; k < 6; k++) {
        vec2 a = vec2_at_angle(15 * k - 90), b = vec2_at_angle(15 * k - 75);
        a = k == 0 ? (vec2){0, -1} : a;
        add_quad(
            part, 0,
            (vec3[]){{-x, a.x, a.y + 1}, {x, a.x, a.y + 1}, {x, b.x, b.y + 1}, {-x, b.x, b.y + 1}});
    }
    set_surface(part, 0, BURIN_SURFACE_CYLINDER, (vec3){0, 0, 1}, (vec3){1, 0, 0}, 1);
    add_quad(part, 1, (vec3[]){{-x, -2, -2 * slope}, {x, -2, -2 * slope}, {x, 0, 0}, {-x, 0, 0}});
    set_surface(part, 1, BURIN_SURFACE_PLANE, (vec3){0, 0, 0}, (vec3){0, -slope, 1}, 0);
}

/* The wall's triangles part just above the floor's plane, as where the two were cut together. */
static void a_wall_hides_the_tangent_edge_of_a_floor_seen_edge_on(void **state) {
    const double heights[] = {-2, 1e-5, 2};
    solid part = {0};
    add_ramp(&part, 2, 1e-5);
    for (int k = 0; k < 2; k++)
        add_quad(&part, 2,
                 (vec3[]){{-2, -2, heights[k]},
                          {2, -2, heights[k]},
                          {2, -2, heights[k + 1]},
                          {-2, -2, heights[k + 1]}});
    set_surface(&part, 2, BURIN_SURFACE_PLANE, (vec3){0, -2, 0}, FRONT, 0);
    burin_scene *scene = into_scene(*state, &part, 3);
    assert_near(ink(*state, scene, TOP, usual_options(), BURIN_LAYER_TANGENT), 2, 0.02);
    assert_near(ink(*state, scene, FRONT, usual_options(), BURIN_LAYER_TANGENT), 0, 1e-9);
    burin_scene_destroy(scene);
}

static void a_tangent_edge_as_short_as_a_dot_is_drawn_only_on_request(void **state) {
    const double width = 0.035;
    solid part = {0};
    add_ramp(&part, width, 0);
    burin_scene *scene = into_scene(*state, &part, 2);
    burin_draw_options options = usual_options();
    assert_near(ink(*state, scene, TOP, options, BURIN_LAYER_TANGENT), 0, 1e-9);
    options.tangents = BURIN_TANGENTS_ALL;
    assert_near(ink(*state, scene, TOP, options, BURIN_LAYER_TANGENT), width, 1e-3);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solids_bend_is_a_line_however_shallow),
        cmocka_unit_test(a_mesh_goes_by_angle_for_whoever_asks_or_knows_no_other_way),
        cmocka_unit_test(a_face_on_another_is_outlined_and_one_beside_it_is_not),
        cmocka_unit_test(a_cylinder_has_neither_facets_nor_seams),
        cmocka_unit_test(a_segment_keeps_its_edges_curve),
        cmocka_unit_test(a_wide_fillet_has_both_its_tangent_edges),
        cmocka_unit_test(a_wall_hides_the_tangent_edge_of_a_floor_seen_edge_on),
        cmocka_unit_test(a_tangent_edge_as_short_as_a_dot_is_drawn_only_on_request),
        cmocka_unit_test(narrow_fillets_are_one_line_each_and_meet_at_a_corner)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
