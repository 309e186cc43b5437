/* Welding, edges and the tree of an even mesh, each against the plainest way to find the same. */
#include "base/context.h"
#include "scene/meshes/edges.h"
#include "scene/meshes/weld.h"
#include "scene/trees/tree.h"
#include "support/shapes.h"

#include <string.h>

static uint32_t random_below(uint64_t *seed, uint32_t end) {
    return (uint32_t)(random_unit(seed) * end);
}

enum { SIDE = 24, PLACES = SIDE * SIDE * SIDE, POINTS = 50000 };

/* Coordinate 0 comes with either sign, and the last is not finite. */
static double coordinate(uint64_t *seed, uint32_t step) {
    if (step == SIDE - 1)
        return random_unit(seed) < 0.5 ? NAN : INFINITY;
    return step == 0 && random_unit(seed) < 0.5 ? -0.0 : step * 0.25;
}

static void check_welding(burin_context *context, burin_array input, const uint32_t *places,
                          const double *coordinates) {
    static uint32_t numbers[PLACES];
    memset(numbers, 0xFF, sizeof numbers);
    welding welded;
    assert_ok(context, weld_array(context, input, &welded));
    uint32_t count = 0;
    for (size_t i = 0; i < POINTS; i++) {
        const vec3 point = {coordinates[3 * i], coordinates[3 * i + 1], coordinates[3 * i + 2]};
        if (vec3_is_finite(point) && numbers[places[i]] == BURIN_NONE)
            numbers[places[i]] = count++;
        assert_int_equal(welded.numbers[i], numbers[places[i]]);
        assert_true(!vec3_is_finite(point) || vec3_equal(welded.points[welded.numbers[i]], point));
    }
    assert_int_equal(welded.point_count, count);
    assert_false(welded.all_finite);
    welding_free(&welded);
}

static void points_are_numbered_as_they_first_appear(void **state) {
    static uint32_t places[POINTS];
    static double doubles[3 * POINTS];
    static float floats[3 * POINTS];
    uint64_t seed = 1;
    for (size_t i = 0; i < POINTS; i++) {
        uint32_t place = places[i] = random_below(&seed, PLACES);
        for (size_t at = 3 * i; at < 3 * i + 3; at++, place /= SIDE)
            floats[at] = (float)(doubles[at] = coordinate(&seed, place % SIDE));
    }
    check_welding(*state, (burin_array){doubles, POINTS, 0, BURIN_FLOAT64}, places, doubles);
    check_welding(*state, (burin_array){floats, POINTS, 0, BURIN_FLOAT32}, places, doubles);
}

static burin_status make_mesh(burin_context *context, const soup *faces, burin_mesh **mesh) {
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = faces->corners, .count = 3 * faces->triangles};
    data.face_count = faces->triangles;
    return burin_mesh_create(context, &data, mesh);
}

static bool has_point(const burin_mesh *mesh, uint32_t triangle, uint32_t point) {
    const uint32_t *own = mesh->corners + 3 * (size_t)triangle;
    return own[0] == point || own[1] == point || own[2] == point;
}

/* Among the triangles before `end`, of one that has three points. */
static uint32_t count_copies(const burin_mesh *mesh, uint32_t triangle, uint32_t end) {
    const uint32_t *own = mesh->corners + 3 * (size_t)triangle;
    uint32_t count = 0;
    for (uint32_t t = 0; t < end; t++)
        count +=
            has_point(mesh, t, own[0]) && has_point(mesh, t, own[1]) && has_point(mesh, t, own[2]);
    return count;
}

static uint32_t next_on_edge(const burin_mesh *mesh, const bool *stays, uint32_t corner) {
    const uint32_t from = mesh->corners[corner], to = mesh->corners[corner_next(corner)];
    for (;;) {
        corner = corner + 1 < 3 * mesh->triangle_count ? corner + 1 : 0;
        const uint32_t a = mesh->corners[corner], b = mesh->corners[corner_next(corner)];
        if (((a == from && b == to) || (a == to && b == from)) && stays[corner / 3])
            return corner;
    }
}

static void rings_hold_the_first_copy_of_each_triangle_in_order(void **state) {
    enum { TRIANGLES = 2500 };
    uint64_t seed = 2;
    soup faces = {0};
    for (int t = 0; t < TRIANGLES; t++) {
        const uint32_t near = random_below(&seed, 900);
        soup_triangle(&faces, (vec3){near + random_below(&seed, 6), 0, 0},
                      (vec3){near + random_below(&seed, 6), 0, 0},
                      (vec3){near + random_below(&seed, 6), 0, 0});
    }
    burin_mesh *mesh;
    assert_ok(*state, make_mesh(*state, &faces, &mesh));
    const mesh_edges *edges;
    assert_ok(*state, mesh_get_edges(*state, mesh, &edges));
    bool stays[TRIANGLES];
    for (uint32_t t = 0; t < TRIANGLES; t++) {
        const uint32_t *own = mesh->corners + 3 * (size_t)t;
        stays[t] = own[0] != own[1] && own[1] != own[2] && own[2] != own[0] &&
                   count_copies(mesh, t, t) == 0;
        if (stays[t])
            assert_int_equal(edges->is_paired[t], count_copies(mesh, t, TRIANGLES) % 2 == 0);
    }
    for (uint32_t c = 0; c < 3 * TRIANGLES; c++)
        assert_int_equal(edges->ring[c], stays[c / 3] ? next_on_edge(mesh, stays, c) : BURIN_NONE);
    assert_true(edges->borders > 0 && edges->junctions > 0 && edges->doubled_triangles > 0);
    burin_mesh_release(mesh);
    soup_free(&faces);
}

static const vec3 SPECK = {0.5, 0.6, 0.9};
static const double SPECK_RADIUS = 2e-4;

/* With a few long triangles, a doubled one, and a ball that is smaller than a cell of the curve. */
static soup even_soup(void) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 1, 100);
    soup_sphere(&faces, SPECK, SPECK_RADIUS, 12);
    soup_rectangle(&faces, (vec2){-2, -2}, (vec2){2, 2}, -1.1);
    soup_triangle(&faces, faces.corners[900], faces.corners[901], faces.corners[902]);
    return faces;
}

static void an_even_meshs_tree_finds_what_every_triangle_would(void **state) {
    uint64_t seed = 3;
    soup faces = even_soup();
    burin_mesh *mesh;
    assert_ok(*state, make_mesh(*state, &faces, &mesh));
    const mesh_tree *tree;
    assert_ok(*state, mesh_get_tree(*state, mesh, &tree));
    assert_true(tree->is_even);
    for (int i = 0; i < 400; i++) {
        ray probe = {vec3_scale(random_direction(&seed), 1.5), random_direction(&seed), 0,
                     INFINITY};
        if (i % 4 == 0)
            probe.origin = vec3_step(SPECK, random_direction(&seed), SPECK_RADIUS / 2);
        const double want = soup_cast(&faces, probe.origin, probe.direction, 0, INFINITY, NULL);
        tree_nearest_hit(tree, mesh, &probe);
        assert_true(probe.far == want || fabs(probe.far - want) < 1e-7);
    }
    burin_mesh_release(mesh);
    soup_free(&faces);
}

static void slivers_are_no_even_mesh(void **state) {
    soup faces = {0};
    soup_cylinder(&faces, (vec3){0, 0, 0}, 1, 1, 1000);
    burin_mesh *mesh;
    assert_ok(*state, make_mesh(*state, &faces, &mesh));
    const mesh_tree *tree;
    assert_ok(*state, mesh_get_tree(*state, mesh, &tree));
    assert_false(tree->is_even);
    burin_mesh_release(mesh);
    soup_free(&faces);
}

static burin_status build_tree(burin_context *context, void *faces) {
    burin_mesh *mesh;
    TRY(make_mesh(context, faces, &mesh));
    const mesh_tree *tree;
    burin_status status = mesh_get_tree(context, mesh, &tree);
    burin_mesh_release(mesh);
    return status;
}

static void every_allocation_may_fail(void **state) {
    soup faces = even_soup();
    check_every_allocation(build_tree, &faces);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_are_numbered_as_they_first_appear),
        cmocka_unit_test(rings_hold_the_first_copy_of_each_triangle_in_order),
        cmocka_unit_test(an_even_meshs_tree_finds_what_every_triangle_would),
        cmocka_unit_test(slivers_are_no_even_mesh), cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
