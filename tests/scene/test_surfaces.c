#include "base/context.h"
#include "scene/surfaces/surfaces.h"
#include "scene/world.h"
#include "support/shapes.h"

#include <string.h>

enum { KINDS = BURIN_SURFACE_TORUS + 1, MOST_PROFILE = 64, PLACEMENTS = 12 };

typedef struct profile {
    vec2 points[MOST_PROFILE];
    size_t count;
} profile;

/* What a scene's surfaces come to. Lengths are of edges, each counted once. */
typedef struct findings {
    size_t kinds[KINDS], bare_triangles;
    double sharp, tangent, on_circles;
    surface last[KINDS];
    double least_normal_cosine; /* between a true normal and its triangle's */
} findings;

static void add_point(profile *line, double x, double y) {
    line->points[line->count++] = (vec2){x, y};
}

static void add_arc(profile *line, vec2 centre, double radius, double from, double to, int steps) {
    for (int i = 0; i <= steps; i++)
        line->points[line->count++] =
            vec2_step(centre, vec2_at_angle(mix(from, to, (double)i / steps)), radius);
}

static vec3 turned(vec2 place, int step, int sides) {
    vec2 way = vec2_at_angle(360.0 * (step % sides) / sides);
    return (vec3){place.x * way.x, place.x * way.y, place.y};
}

static soup revolved(const profile *line, int sides) {
    soup faces = {0};
    for (size_t i = 0; i + 1 < line->count; i++)
        for (int k = 0; k < sides; k++)
            soup_quad(
                &faces, turned(line->points[i], k, sides), turned(line->points[i], k + 1, sides),
                turned(line->points[i + 1], k + 1, sides), turned(line->points[i + 1], k, sides));
    return faces;
}

/* A convex outline round the origin. */
static soup extruded(const profile *line, double height) {
    soup faces = {0};
    for (size_t i = 0; i < line->count; i++) {
        vec2 a = line->points[i], b = line->points[(i + 1) % line->count];
        soup_quad(&faces, (vec3){a.x, a.y, 0}, (vec3){b.x, b.y, 0}, (vec3){b.x, b.y, height},
                  (vec3){a.x, a.y, height});
        soup_triangle(&faces, (vec3){0, 0, height}, (vec3){a.x, a.y, height},
                      (vec3){b.x, b.y, height});
        soup_triangle(&faces, (vec3){0, 0, 0}, (vec3){b.x, b.y, 0}, (vec3){a.x, a.y, 0});
    }
    return faces;
}

/* From the axis: a flat, a chamfer, a cylinder, a fillet, a flat and a dome. */
static soup knob(void) {
    profile line = {0};
    add_point(&line, 0, 0);
    add_point(&line, 9, 0);
    add_point(&line, 10, 1);
    add_arc(&line, (vec2){8, 12}, 2, 0, 90, 6);
    add_arc(&line, (vec2){0, 14}, 4, 0, 90, 8);
    return revolved(&line, 32);
}

static soup rounded_plate(void) {
    profile line = {0};
    const vec2 centres[] = {{20, 10}, {-20, 10}, {-20, -10}, {20, -10}};
    for (int k = 0; k < 4; k++)
        add_arc(&line, centres[k], 5, 90 * k, 90 * k + 90, 5);
    return extruded(&line, 8);
}

/* Turns and moves it at random, and rounds it to `step`, or with 0 to floats. */
static void export_soup(soup *faces, uint64_t seed, double step) {
    vec3 axis = random_direction(&seed), shift = vec3_scale(random_direction(&seed), 100);
    double angle = random_between(&seed, 0, 360);
    for (size_t i = 0; i < 3 * faces->triangles; i++) {
        vec3 p = vec3_add(vec3_turn(faces->corners[i], axis, angle), shift);
        faces->corners[i] = step > 0 ? (vec3){round(p.x / step) * step, round(p.y / step) * step,
                                              round(p.z / step) * step}
                                     : (vec3){(float)p.x, (float)p.y, (float)p.z};
    }
}

static void note_corner(const burin_mesh *mesh, const mesh_surfaces *all, uint32_t corner,
                        findings *found) {
    double half = vec3_distance(mesh_corner_point(mesh, corner),
                                mesh_corner_point(mesh, corner_next(corner))) /
                  2;
    found->sharp += surfaces_edge(all, corner) == EDGE_SHARP ? half : 0;
    found->tangent += surfaces_edge(all, corner) == EDGE_TANGENT ? half : 0;
    const curve *path = surfaces_curve(all, corner);
    if (path && path->kind == CURVE_CIRCLE) {
        found->on_circles += half;
        assert_near(vec3_distance(mesh_corner_point(mesh, corner), path->origin), path->radius,
                    0.01 * path->radius);
    }
    vec3 own = vec3_unit(mesh_triangle_normal(mesh, corner / 3)),
         normal = surfaces_normal(all, corner);
    if (vec3_length(own) > 0 && vec3_length(normal) > 0)
        found->least_normal_cosine = lesser(found->least_normal_cosine, vec3_dot(own, normal));
}

/* Destroys the scene. */
static findings findings_in(burin_context *context, burin_scene *scene) {
    const mesh_surfaces *all;
    const world *whole;
    assert_ok(context, scene_get_surfaces(context, scene, &all));
    assert_ok(context, scene_get_world(context, scene, &whole));
    findings found = {.least_normal_cosine = 1};
    for (uint32_t i = 0; i < all->surface_count; i++) {
        found.kinds[all->surfaces[i].kind]++;
        found.last[all->surfaces[i].kind] = all->surfaces[i];
    }
    for (uint32_t corner = 0; corner < 3 * whole->mesh->triangle_count; corner++) {
        found.bare_triangles += corner % 3 == 0 && !surfaces_at(all, corner / 3);
        note_corner(whole->mesh, all, corner, &found);
    }
    burin_scene_destroy(scene);
    return found;
}

static findings findings_of(burin_context *context, soup faces) {
    return findings_in(context, soup_into_scene(context, &faces));
}

static void assert_kinds(const findings *found, const size_t wanted[KINDS]) {
    for (size_t kind = 0; kind < KINDS; kind++)
        require(found->kinds[kind] == wanted[kind], "%zu surfaces of kind %zu, not %zu",
                found->kinds[kind], kind, wanted[kind]);
}

static double polygon_length(int sides, double radius) {
    return 2 * sides * radius * sin(M_PI / sides);
}

static double rounding_step(uint64_t seed) { return (const double[]){0, 1e-4, 1e-3}[seed % 3]; }

static void every_kind_is_found_wherever_it_lies(void **state) {
    for (uint64_t seed = 1; seed <= PLACEMENTS; seed++) {
        soup faces = knob();
        export_soup(&faces, seed, rounding_step(seed));
        findings found = findings_of(*state, faces);
        assert_kinds(&found, (const size_t[]){0, 2, 1, 1, 1, 1});
        assert_near(found.last[BURIN_SURFACE_CYLINDER].radius, 10, 2e-3);
        assert_near(found.last[BURIN_SURFACE_CONE].side.x, M_SQRT1_2, 2e-3);
        assert_near(found.last[BURIN_SURFACE_SPHERE].radius, 4, 2e-3);
        assert_near(found.last[BURIN_SURFACE_TORUS].minor_radius, 2, 5e-3);
        assert_near(found.sharp, polygon_length(32, 9 + 10 + 4), 0.05);
        assert_near(found.tangent, polygon_length(32, 10 + 8), 0.05);
        assert_near(found.on_circles, found.sharp + found.tangent, 1e-9);
        assert_true(found.least_normal_cosine > 0.98);
    }
}

static void fillets_between_flats_have_tangent_edges(void **state) {
    for (uint64_t seed = 1; seed <= PLACEMENTS; seed++) {
        soup faces = rounded_plate();
        export_soup(&faces, seed, rounding_step(seed));
        findings found = findings_of(*state, faces);
        assert_kinds(&found, (const size_t[]){0, 6, 4, 0, 0, 0});
        assert_near(found.tangent, 8 * 8, 0.01);
        assert_near(found.on_circles, 2 * polygon_length(20, 5), 0.01);
    }
}

static void sixteen_sides_are_a_cylinder_and_eight_a_prism(void **state) {
    const int counts[] = {6, 8, 16, 48, 360};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        soup faces = {0};
        soup_cylinder(&faces, (vec3){3, 4, 5}, 2, 1, counts[i]);
        findings found = findings_of(*state, faces);
        bool is_round = counts[i] >= 16;
        assert_kinds(&found,
                     (const size_t[]){0, is_round ? 2 : 2 + (size_t)counts[i], is_round, 0, 0, 0});
        assert_near(found.on_circles, is_round ? 2 * polygon_length(counts[i], 2) : 0, 1e-9);
    }
}

static void a_shallow_ridge_is_sharp(void **state) {
    for (int degrees = 1; degrees < 30; degrees += 11) {
        profile line = {{{-2, -1}, {2, -1}, {2, 1 - 2 * tan(radians(degrees))}, {0, 1}, {-2, 1}},
                        5};
        findings found = findings_of(*state, extruded(&line, 3));
        assert_kinds(&found, (const size_t[]){0, 7, 0, 0, 0, 0});
        assert_near(found.sharp,
                    5 * 3 + 2 * (10 - 2 * tan(radians(degrees)) + 2 / cos(radians(degrees))), 1e-9);
    }
}

static void curves_that_are_no_circles_show_no_facets(void **state) {
    profile oval = {0}, vase = {0};
    for (int k = 0; k < 48; k++)
        add_point(&oval, 30 * cos(k * M_PI / 24), 18 * sin(k * M_PI / 24));
    findings found = findings_of(*state, extruded(&oval, 10));
    assert_kinds(&found, (const size_t[]){1, 2, 0, 0, 0, 0});
    assert_near(found.tangent + found.on_circles, 0, 0);

    for (int k = 0; k <= 20; k++)
        add_point(&vase, 10 + 3 * sin(k * 0.3), 2 * k);
    found = findings_of(*state, revolved(&vase, 32));
    assert_near(found.sharp + found.tangent, 0, 0);
}

/* Each side has six triangles, and hardly any of its outline bends slightly, as with a plane. */
static void flat_spots_on_a_thin_rim_are_one_free_form(void **state) {
    profile oval = {0};
    for (int side = 0; side < 20; side++)
        for (int third = 0; third < 3; third++) {
            vec2 from = vec2_at_angle(18 * side), to = vec2_at_angle(18 * (side + 1));
            add_point(&oval, 30 * mix(from.x, to.x, third / 3.0),
                      22 * mix(from.y, to.y, third / 3.0));
        }
    findings found = findings_of(*state, extruded(&oval, 0.01));
    assert_kinds(&found, (const size_t[]){1, 2, 0, 0, 0, 0});
}

/* A block with one corner rounded by a quarter of an ellipse, some 8 across. */
static surface oval_corner(burin_context *context, double height) {
    profile line = {{{-10, 10}, {-10, -10}, {20, -10}}, 3};
    for (int k = 0; k <= 12; k++)
        add_point(&line, 13 + 7 * cos(k * M_PI / 24), 7 + 3 * sin(k * M_PI / 24));
    findings found = findings_of(context, extruded(&line, height));
    assert_int_equal(found.kinds[BURIN_SURFACE_FREE_FORM], 1);
    return found.last[BURIN_SURFACE_FREE_FORM];
}

static void a_compact_free_form_shows_its_form_and_a_long_blend_does_not(void **state) {
    assert_true(oval_corner(*state, 8).shows_form);
    assert_false(oval_corner(*state, 80).shows_form);
}

static void a_rough_ball_has_no_surfaces(void **state) {
    for (int sides = 24; sides <= 96; sides *= 4) {
        soup faces = {0};
        soup_sphere(&faces, (vec3){0, 0, 0}, 1, sides);
        for (size_t i = 0; i < 3 * faces.triangles; i++) {
            vec3 p = faces.corners[i];
            faces.corners[i] = vec3_scale(p, 1 + 0.1 * sin(5 * p.x + 3 * p.y) * cos(4 * p.z + p.x));
        }
        size_t triangles = faces.triangles;
        assert_int_equal(findings_of(*state, faces).bare_triangles, triangles);
    }
}

static findings findings_through(burin_context *context, vec3 scales) {
    soup faces = knob();
    burin_scene *scene = soup_into_scene(context, &faces);
    burin_transform moved = {{{0, scales.y, 0, 7}, {0, 0, scales.z, 8}, {scales.x, 0, 0, 9}}};
    assert_ok(context, burin_scene_set_transform(context, scene, 0, &moved));
    return findings_in(context, scene);
}

static void surfaces_follow_their_object(void **state) {
    findings mirrored = findings_through(*state, (vec3){-2, 2, 2});
    assert_near(mirrored.last[BURIN_SURFACE_CYLINDER].radius, 20, 1e-6);
    assert_near(fabs(mirrored.last[BURIN_SURFACE_CYLINDER].axis.y), 1, 1e-9);
    assert_near(mirrored.tangent, 2 * polygon_length(32, 10 + 8), 1e-6);
    assert_near(mirrored.on_circles, mirrored.sharp + mirrored.tangent, 1e-9);
    assert_true(mirrored.least_normal_cosine > 0.98);

    findings stretched = findings_through(*state, (vec3){1, 2, 1});
    assert_kinds(&stretched, (const size_t[]){4, 2, 0, 0, 0, 0});
    assert_true(stretched.tangent > 0 && stretched.on_circles == 0);
}

static void a_cut_mesh_keeps_the_surfaces_of_the_whole(void **state) {
    soup faces = rounded_plate();
    burin_scene *whole = soup_into_scene(*state, &faces), *kept;
    burin_section section = burin_section_defaults();
    section.point.z = 3;
    assert_ok(*state, burin_scene_cut(*state, whole, &section, &kept));
    burin_scene_destroy(whole);
    findings found = findings_in(*state, kept);
    assert_int_equal(found.kinds[BURIN_SURFACE_CYLINDER], 4);
    assert_near(found.tangent, 8 * 3, 1e-9);
    assert_true(found.least_normal_cosine > 0.98);
}

/* Two squares that bend by 11 degrees along an edge of length 1. */
static burin_status create_bent_sheet(burin_context *context, const burin_surface surfaces[2],
                                      double far_tilt, burin_mesh **mesh) {
    const vec3 points[] = {{-1, 0, 0}, {0, 0, 0}, {0, 1, 0}, {-1, 1, 0}, {1, 0, 0.2}, {1, 1, 0.2}};
    const vec3 normals[] = {{0, 0, 1}, {-far_tilt, 0, 1}};
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = points, .count = COUNT_OF(points)};
    data.face_count = data.surface_count = 2;
    data.face_sizes = (const uint32_t[]){4, 4};
    data.corners = (const uint32_t[]){0, 1, 2, 3, 1, 4, 5, 2};
    data.normals =
        (burin_attribute){.values = {.data = normals, .count = 2}, .rate = BURIN_PER_FACE};
    data.surfaces = surfaces;
    data.face_surfaces = (const uint32_t[]){0, 1};
    return burin_mesh_create(context, &data, mesh);
}

static void given_normals_tell_how_free_forms_meet(void **state) {
    const burin_surface surfaces[] = {burin_surface_defaults(), burin_surface_defaults()};
    for (int is_bent = 0; is_bent < 2; is_bent++) {
        burin_mesh *mesh;
        burin_scene *scene;
        assert_ok(*state, create_bent_sheet(*state, surfaces, 0.2 * is_bent, &mesh));
        assert_ok(*state, burin_scene_create(*state, &scene));
        assert_ok(*state, burin_scene_add(*state, scene, mesh, "sheet", NULL));
        burin_mesh_release(mesh);
        findings found = findings_in(*state, scene);
        assert_near(found.sharp, is_bent, 0);
        assert_near(found.tangent, !is_bent, 0);
    }
}

static void unsound_surfaces_are_refused(void **state) {
    const burin_surface unsound[] = {
        {.kind = BURIN_SURFACE_PLANE},
        {.kind = BURIN_SURFACE_CYLINDER, .axis = {0, 0, 1}},
        {.kind = BURIN_SURFACE_CONE, .axis = {0, 0, 1}, .angle = 90},
        {.kind = BURIN_SURFACE_SPHERE, .origin = {NAN, 0, 0}, .radius = 1},
        {.kind = BURIN_SURFACE_TORUS, .axis = {0, 0, 1}, .radius = 1}};
    for (size_t i = 0; i < COUNT_OF(unsound); i++) {
        burin_surface surfaces[] = {burin_surface_defaults(), unsound[i]};
        surfaces[1].size = sizeof surfaces[1];
        burin_mesh *mesh;
        assert_int_equal(create_bent_sheet(*state, surfaces, 0, &mesh), BURIN_ERROR_ARGUMENT);
        assert_non_null(strstr(burin_context_error(*state), "surface 1 needs"));
    }
}

static burin_status find_in_cut(burin_context *context, void *faces) {
    burin_scene *scene = NULL, *kept = NULL;
    burin_section section = burin_section_defaults();
    const mesh_surfaces *all;
    section.point.z = 3;
    TRY(burin_scene_create(context, &scene));
    burin_status status = soup_add_to_scene(context, faces, scene, "plate");
    if (status == BURIN_OK)
        status = burin_scene_cut(context, scene, &section, &kept);
    if (status == BURIN_OK)
        status = scene_get_surfaces(context, kept, &all);
    burin_scene_destroy(kept);
    burin_scene_destroy(scene);
    return status;
}

static void every_allocation_may_fail(void **state) {
    soup faces = rounded_plate();
    check_every_allocation(find_in_cut, &faces);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_found_wherever_it_lies),
        cmocka_unit_test(fillets_between_flats_have_tangent_edges),
        cmocka_unit_test(sixteen_sides_are_a_cylinder_and_eight_a_prism),
        cmocka_unit_test(a_shallow_ridge_is_sharp),
        cmocka_unit_test(curves_that_are_no_circles_show_no_facets),
        cmocka_unit_test(flat_spots_on_a_thin_rim_are_one_free_form),
        cmocka_unit_test(a_compact_free_form_shows_its_form_and_a_long_blend_does_not),
        cmocka_unit_test(a_rough_ball_has_no_surfaces),
        cmocka_unit_test(surfaces_follow_their_object),
        cmocka_unit_test(a_cut_mesh_keeps_the_surfaces_of_the_whole),
        cmocka_unit_test(given_normals_tell_how_free_forms_meet),
        cmocka_unit_test(unsound_surfaces_are_refused),
        cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
