#include "base/context.h"
#include "scene/scene.h"
#include "scene/sections/cut.h"
#include "support/shapes.h"

#include <stdio.h>
#include <string.h>

typedef struct cut_facts {
    double area, cap_area, line_length, seam_length;
    size_t rings, part_rings;
    int warnings;
    bool shades_differ;
} cut_facts;

static void count_warning(void *user, const char *message) { ++*(int *)user; }

static burin_section level_at(double z) {
    burin_section section = burin_section_defaults();
    section.point.z = z;
    return section;
}

static double outlined_area(const planar_outlines *outlines) {
    double area = 0;
    for (size_t i = 0; i < outlines->rings.count; i++) {
        const vec2 *points = outlines->points.items + outlines->rings.items[i].first;
        for (size_t j = 1; j < outlines->rings.items[i].count; j++)
            area += vec2_cross(points[j - 1], points[j]) / 2;
    }
    return area;
}

static double length_of(const cut_line_array *lines) {
    double length = 0;
    for (size_t i = 0; i < lines->count; i++)
        length += vec3_distance(lines->items[i].from, lines->items[i].to);
    return length;
}

static void gather_facts(const burin_scene *kept, cut_facts *facts) {
    const scene_cut *cut = kept->cut;
    facts->area = outlined_area(&cut->merged.outlines);
    facts->rings = cut->merged.outlines.rings.count;
    facts->part_rings = cut->apart.outlines.rings.count;
    facts->line_length = length_of(&cut->merged.lines);
    facts->seam_length = length_of(&cut->apart.lines) - facts->line_length;
    const planar_ring *rings = cut->apart.outlines.rings.items;
    facts->shades_differ = facts->part_rings > 1 &&
                           cut->parts[rings[0].label].shade != cut->parts[rings[1].label].shade;
    const scene_instance *last = &kept->instances.items[kept->instances.count - 1];
    for (uint32_t i = 0; last->is_cap && i < last->object.mesh->triangle_count; i++)
        facts->cap_area +=
            vec3_dot(mesh_triangle_normal(last->object.mesh, i), cut->plane.normal) / 2;
}

/* Each soup is an object, and is freed. */
static cut_facts cut_soups(soup *objects, size_t count, burin_section section) {
    cut_facts facts = {0};
    burin_context_options options = burin_context_defaults();
    options.warn = count_warning;
    options.user = &facts.warnings;
    burin_context *context;
    burin_scene *kept;
    assert_int_equal(burin_context_create(&options, &context), BURIN_OK);
    burin_scene *scene = soup_into_scene(context, &objects[0]);
    for (size_t i = 1; i < count; i++) {
        assert_ok(context, soup_add_to_scene(context, &objects[i], scene, NULL));
        soup_free(&objects[i]);
    }
    assert_ok(context, burin_scene_cut(context, scene, &section, &kept));
    burin_scene_destroy(scene);
    gather_facts(kept, &facts);
    assert_near(facts.cap_area, facts.area, 1e-4);
    burin_scene_destroy(kept);
    burin_context_destroy(context);
    return facts;
}

static void expect_solid(soup *faces, double z, double area, size_t rings) {
    cut_facts facts = cut_soups(faces, 1, level_at(z));
    assert_near(facts.area, area, 1e-4);
    assert_near(facts.seam_length, 0, 1e-4);
    assert_int_equal(facts.rings, rings);
    assert_int_equal(facts.warnings, 0);
}

/* Turns over each triangle from `first` on, with the given chance. */
static void flip(soup *faces, size_t first, double chance, uint64_t seed) {
    for (vec3 *corner = faces->corners + 3 * first; corner < faces->corners + 3 * faces->triangles;
         corner += 3)
        if (random_unit(&seed) < chance) {
            vec3 held = corner[0];
            corner[0] = corner[1];
            corner[1] = held;
        }
}

static void add_cell(soup *faces, int x, int y) {
    soup_box(faces, (vec3){x, y, 0}, (vec3){x + 1, y + 1, 1});
}

/* Four wide, with a square hole two wide. */
static void add_frame(soup *faces) {
    for (int side = 0; side < 4; side++) {
        vec2 a = vec2_at_angle(90 * side), b = vec2_at_angle(90 * side + 90);
        vec2 from = vec2_sub(a, b), to = vec2_add(a, b);
        const vec2 profile[] = {{2, 0}, {2, 1}, {1, 1}, {1, 0}, {2, 0}}; /* radius and height */
        for (const vec2 *p = profile; p < profile + 4; p++)
            soup_quad(faces, (vec3){from.x * p[0].x, from.y * p[0].x, p[0].y},
                      (vec3){to.x * p[0].x, to.y * p[0].x, p[0].y},
                      (vec3){to.x * p[1].x, to.y * p[1].x, p[1].y},
                      (vec3){from.x * p[1].x, from.y * p[1].x, p[1].y});
    }
}

static void a_hole_stays_clear_whatever_the_winding(void **state) {
    for (uint64_t seed = 0; seed <= 20; seed++) {
        soup faces = {0};
        add_frame(&faces);
        flip(&faces, 0, (double)seed / 20, seed);
        expect_solid(&faces, 0.5, 12, 2);
    }
}

static void the_plane_may_hold_faces_and_corners(void **state) {
    soup faces = {0};
    add_frame(&faces);
    expect_solid(&faces, 1, 12, 2);
    for (int i = 0; i < 8; i++)
        soup_triangle(&faces, (vec3){i & 1 ? 1 : -1, 0, 0}, (vec3){0, i & 2 ? 1 : -1, 0},
                      (vec3){0, 0, i & 4 ? 1 : -1});
    expect_solid(&faces, 0, 2, 1);
}

static void an_oblique_plane_cuts_a_hexagon_from_a_cube(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-1, -1, -1}, (vec3){1, 1, 1});
    burin_section section = burin_section_defaults();
    section.normal = (vec3){1, 1, 1};
    cut_facts facts = cut_soups(&faces, 1, section);
    assert_near(facts.area, 3 * sqrt(3), 1e-5);
    assert_near(facts.line_length, 6 * M_SQRT2, 1e-5);
}

static void a_cavity_stays_clear_and_a_buried_solid_does_not(void **state) {
    const double chances[] = {1, 0.5, 0}, areas[] = {12.25, 12.25, 16};
    for (int i = 0; i < 3; i++) {
        soup faces = {0};
        soup_box(&faces, (vec3){-2, -2, -2}, (vec3){2, 2, 2});
        soup_box(&faces, (vec3){-0.25, -0.25, -0.25}, (vec3){0.25, 0.25, 0.25});
        soup_box(&faces, (vec3){-1, -1, -1}, (vec3){1, 1, 1});
        flip(&faces, 24, chances[i], 1);
        expect_solid(&faces, 0.1, areas[i], areas[i] < 16 ? 3 : 1);
    }
}

static void overlapping_solids_cut_as_their_union(void **state) {
    for (int inside_out = 0; inside_out < 2; inside_out++) {
        soup faces = {0};
        soup_box(&faces, (vec3){0, 0, 0}, (vec3){2, 2, 1});
        soup_box(&faces, (vec3){1, 1, 0}, (vec3){3, 3, 1});
        flip(&faces, 12, inside_out, 1);
        expect_solid(&faces, 0.5, 7, 1);
    }
    soup sharing_an_edge = {0};
    soup_box(&sharing_an_edge, (vec3){0, 0, 0}, (vec3){2, 1, 1});
    soup_box(&sharing_an_edge, (vec3){0, 0, 0}, (vec3){1, 2, 1});
    expect_solid(&sharing_an_edge, 0.5, 3, 1);
}

static void doubled_faces_count_once(void **state) {
    for (size_t copied = 1; copied <= 32; copied++) {
        soup faces = {0};
        add_frame(&faces);
        for (size_t i = 0; i < 3 * copied; i += 3)
            soup_triangle(&faces, faces.corners[i], faces.corners[i + 1], faces.corners[i + 2]);
        flip(&faces, 32, copied % 2 == 0, 1);
        expect_solid(&faces, 0.5, 12, 2);
    }
}

static void welded_cubes_cut_as_the_cells_they_fill_with_seams(void **state) {
    for (uint64_t round = 0, seed = 7; round < 100; round++) {
        soup faces = {0};
        for (int cell = 0; cell < 25; cell++)
            if (cell == 0 || random_unit(&seed) < 0.7)
                add_cell(&faces, cell % 5, cell / 5);
        size_t cells = faces.triangles / 12;
        flip(&faces, 0, round % 2 ? 0.5 : 0, seed);
        cut_facts facts = cut_soups(&faces, 1, level_at(0.3));
        assert_near(facts.area, cells, 1e-4);
        assert_near(facts.line_length + 2 * facts.seam_length, 4 * cells, 1e-3);
        assert_int_equal(facts.warnings, 0);
    }
}

static void flush_objects_are_parts_of_different_shades(void **state) {
    for (int upward = 0; upward < 2; upward++) {
        soup objects[2] = {0};
        add_cell(&objects[0], 0, 0);
        add_cell(&objects[1], !upward, upward);
        cut_facts facts = cut_soups(objects, 2, level_at(0.5));
        assert_int_equal(facts.rings, 1);
        assert_int_equal(facts.part_rings, 2);
        assert_true(facts.shades_differ);
    }
}

static void a_solid_closes_across_objects_and_cracks(void **state) {
    soup whole = {0}, halves[2] = {0};
    add_frame(&whole);
    uint64_t seed = 3;
    for (size_t i = 0; i < 3 * whole.triangles; i++)
        whole.corners[i] = vec3_step(whole.corners[i], random_direction(&seed), 1e-6);
    for (size_t i = 0; i < whole.triangles; i++)
        soup_triangle(&halves[i % 2], whole.corners[3 * i], whole.corners[3 * i + 1],
                      whole.corners[3 * i + 2]);
    soup_free(&whole);
    cut_facts facts = cut_soups(halves, 2, level_at(0.5));
    assert_near(facts.area, 12, 1e-4);
    assert_int_equal(facts.warnings, 0);
}

static void an_open_surface_gives_lines_and_a_warning(void **state) {
    soup faces = {0};
    add_cell(&faces, 0, 0);
    soup_quad(&faces, (vec3){1, 1, 0}, (vec3){4, 1, 0}, (vec3){4, 1, 1}, (vec3){1, 1, 1});
    cut_facts facts = cut_soups(&faces, 1, level_at(0.5));
    assert_near(facts.area, 1, 1e-5);
    assert_near(facts.line_length, 7, 1e-5);
    assert_int_equal(facts.warnings, 1);
}

static void thin_walls_round_a_room_are_lines(void **state) {
    const vec2 plan[] = {{0, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 0}, {0, -1}};
    soup walls[5] = {0};
    for (const vec2 *a = plan, *b = plan + 1; b < plan + COUNT_OF(plan); a++, b++)
        soup_quad(&walls[a - plan], (vec3){a->x, a->y, 0}, (vec3){b->x, b->y, 0},
                  (vec3){b->x, b->y, 1}, (vec3){a->x, a->y, 1});
    cut_facts facts = cut_soups(walls, COUNT_OF(walls), level_at(0.5));
    assert_int_equal(facts.rings, 0);
    assert_near(facts.line_length, 9, 1e-5);
}

/* Each soup is an object, and is freed. The cut is at z = 0.5. */
static burin_scene *cut_named(burin_context *context, soup *objects, const char *const *names,
                              size_t count) {
    burin_scene *scene, *kept;
    burin_section section = level_at(0.5);
    assert_ok(context, burin_scene_create(context, &scene));
    for (size_t i = 0; i < count; i++) {
        assert_ok(context, soup_add_to_scene(context, &objects[i], scene, names[i]));
        soup_free(&objects[i]);
    }
    assert_ok(context, burin_scene_cut(context, scene, &section, &kept));
    burin_scene_destroy(scene);
    return kept;
}

/* Also gives a bit for each shade that the object has. */
static double area_of_object(const scene_cut *cut, uint32_t object, uint32_t *shades) {
    planar_outlines one = cut->apart.outlines;
    double area = 0;
    *shades = 0;
    one.rings.count = 1;
    for (size_t i = 0; i < cut->apart.outlines.rings.count; i++, one.rings.items++)
        if (cut->parts[one.rings.items->label].object == object) {
            area += outlined_area(&one);
            *shades |= 1U << cut->parts[one.rings.items->label].shade;
        }
    return area;
}

/* The pin is the longer and the bulkier, and still the smaller in the cut. */
static void the_smaller_of_two_named_objects_has_what_they_share(void **state) {
    for (uint32_t pin = 0; pin < 2; pin++)
        for (int reach = 0; reach < 2; reach++) {
            soup objects[2] = {0};
            soup_box(&objects[!pin], (vec3){-2, -2, 0}, (vec3){2, 2, 1});
            soup_box(&objects[pin], (vec3){-1, -1, -9}, (vec3){1 + 2 * reach, 1, 9});
            burin_scene *kept = cut_named(*state, objects, (const char *[]){"a", "b"}, 2);
            uint32_t shades[2];
            assert_near(area_of_object(kept->cut, pin, &shades[0]), 4 + 4 * reach, 1e-4);
            assert_near(area_of_object(kept->cut, !pin, &shades[1]), 12 - 2 * reach, 1e-4);
            assert_int_equal(shades[0] & shades[1], 0);
            burin_scene_destroy(kept);
        }
}

static void flush_objects_with_cracks_stay_apart(void **state) {
    soup objects[2] = {0};
    uint64_t seed = 5;
    for (int i = 0; i < 2; i++) {
        add_cell(&objects[i], i, 0);
        for (vec3 *corner = objects[i].corners; corner < objects[i].corners + 36; corner++)
            *corner = vec3_step(*corner, random_direction(&seed), 1e-6);
    }
    burin_scene *kept = cut_named(*state, objects, (const char *[]){"a", "b"}, 2);
    uint32_t shades[2];
    for (uint32_t i = 0; i < 2; i++)
        assert_near(area_of_object(kept->cut, i, &shades[i]), 1, 1e-4);
    assert_int_equal(shades[0] & shades[1], 0);
    burin_scene_destroy(kept);
}

/* One of the two pads lies along the middle of a side of the block, and the other far off. */
static void an_object_has_one_shade_that_no_neighbour_has(void **state) {
    for (int side = 0; side < 8; side++) {
        vec2 way = vec2_scale(vec2_at_angle(90 * side), 5.25 + (side < 4 ? 0 : 0.01));
        soup objects[2] = {0};
        soup_box(&objects[0], (vec3){-5, -5, 0}, (vec3){5, 5, 1});
        for (int far = 1; far <= 2; far++)
            soup_box(&objects[1], (vec3){far * way.x - 0.25, far * way.y - 0.25, 0},
                     (vec3){far * way.x + 0.25, far * way.y + 0.25, 1});
        burin_scene *kept = cut_named(*state, objects, (const char *[]){"block", "pads"}, 2);
        for (uint32_t i = 0, shades; i < 2; i++) {
            assert_near(area_of_object(kept->cut, i, &shades), i ? 0.5 : 100, 1e-3);
            assert_int_equal(shades, 1U << i);
        }
        burin_scene_destroy(kept);
    }
}

static void add_hub(soup *faces, int sides) {
    const vec2 profile[] = {{3, 0}, {3, 1}, {1, 1}, {1, 0}, {3, 0}}; /* radius and height */
    for (int side = 0; side < sides; side++) {
        vec2 a = vec2_at_angle(360.0 * side / sides), b = vec2_at_angle(360.0 * (side + 1) / sides);
        for (const vec2 *p = profile; p < profile + 4; p++)
            soup_quad(faces, (vec3){a.x * p[0].x, a.y * p[0].x, p[0].y},
                      (vec3){b.x * p[0].x, b.y * p[0].x, p[0].y},
                      (vec3){b.x * p[1].x, b.y * p[1].x, p[1].y},
                      (vec3){a.x * p[1].x, a.y * p[1].x, p[1].y});
    }
}

static void gaps_between_facets_close_and_a_clearance_does_not(void **state) {
    for (int sides = 16; sides <= 70; sides += 3)
        for (int is_loose = 0; is_loose < 2; is_loose++) {
            soup objects[2] = {0};
            add_hub(&objects[0], 48);
            soup_cylinder(&objects[1], (vec3){0, 0, -1}, is_loose ? 0.99 : 1, 3, sides);
            burin_scene *kept = cut_named(*state, objects, (const char *[]){"hub", "shaft"}, 2);
            assert_int_equal(kept->cut->merged.outlines.rings.count, is_loose ? 3 : 1);
            burin_scene_destroy(kept);
        }
}

enum { LONGEST_WARNING = 200 };

static void keep_warning(void *user, const char *message) {
    snprintf(user, LONGEST_WARNING, "%s", message);
}

static void the_warning_names_an_open_object(void **state) {
    char warning[LONGEST_WARNING] = "";
    burin_context_options options = burin_context_defaults();
    options.warn = keep_warning;
    options.user = warning;
    burin_context *context;
    assert_int_equal(burin_context_create(&options, &context), BURIN_OK);
    soup objects[3] = {0};
    add_cell(&objects[0], 0, 0);
    for (int i = 1; i < 3; i++)
        soup_triangle(&objects[i], (vec3){2, i, 0}, (vec3){3, i, 0}, (vec3){3, i, 1});
    burin_scene_destroy(cut_named(context, objects, (const char *[]){"hub", "fin", "vane"}, 3));
    assert_non_null(strstr(warning, "open, in \"fin\" and 1 other object:"));
    burin_context_destroy(context);
}

/* A triangle from z = 0 to 2, placed below, across and above z = 5. */
static burin_scene *three_flags(burin_context *context) {
    static const double points[] = {0, 0, 0, 2, 0, 0, 0, 0, 2}, uvs[] = {0, 0, 1, 0, 0, 1};
    burin_material red = burin_material_defaults();
    red.color.g = 0;
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = points, .count = 3};
    data.uvs.values = (burin_array){.data = uvs, .count = 3};
    data.face_count = data.material_count = 1;
    data.materials = &red;
    burin_mesh *mesh;
    burin_scene *scene;
    assert_ok(context, burin_mesh_create(context, &data, &mesh));
    assert_ok(context, burin_scene_create(context, &scene));
    for (int i = 0; i < 3; i++) {
        burin_transform raised = transform_identity();
        raised.m[2][3] = 4 * i;
        assert_ok(context, burin_scene_add(context, scene, mesh, "flag", &raised));
    }
    burin_mesh_release(mesh);
    return scene;
}

static void objects_keep_their_numbers_and_surfaces(void **state) {
    burin_scene *scene = three_flags(*state), *kept;
    burin_scene_set_unit(scene, 10);
    burin_section section = level_at(5);
    assert_ok(*state, burin_scene_cut(*state, scene, &section, &kept));
    assert_int_equal(burin_scene_object_count(kept), 3);
    assert_near(burin_scene_unit(kept), 10, 0);
    assert_ptr_equal(burin_scene_object(kept, 0)->mesh, burin_scene_object(scene, 0)->mesh);
    assert_false(burin_scene_object(kept, 2)->visible);
    const burin_mesh *piece = burin_scene_object(kept, 1)->mesh;
    assert_int_equal(piece->triangle_count, 2);
    assert_int_equal(mesh_source_face(piece, 1), 0);
    assert_int_equal(mesh_material(piece, 1)->color.g, 0);
    assert_near(piece->bounds.high.z, 1, 1e-12);
    for (uint32_t corner = 0; corner < 6; corner++)
        assert_near(piece->uvs[corner][1], mesh_corner_point(piece, corner).z / 2, 1e-6);
    burin_scene_destroy(kept);
    burin_scene_destroy(scene);
}

static void impossible_planes_are_refused(void **state) {
    burin_scene *scene = three_flags(*state), *kept;
    burin_section sections[] = {level_at(-1), level_at(NAN), level_at(1)};
    sections[2].normal.z = 0;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        assert_int_equal(burin_scene_cut(*state, scene, &sections[i], &kept), BURIN_ERROR_ARGUMENT);
        assert_null(kept);
    }
    burin_scene_destroy(scene);
}

static burin_status cut_and_free(burin_context *context, void *faces) {
    burin_scene *scene, *kept = NULL;
    burin_section section = level_at(0.5);
    TRY(burin_scene_create(context, &scene));
    burin_status status = soup_add_to_scene(context, faces, scene, "frame");
    if (status == BURIN_OK)
        status = burin_scene_cut(context, scene, &section, &kept);
    burin_scene_destroy(kept);
    burin_scene_destroy(scene);
    return status;
}

static void every_allocation_may_fail(void **state) {
    soup faces = {0};
    add_frame(&faces);
    soup_box(&faces, (vec3){2, 0, 0}, (vec3){3, 1, 1});
    check_every_allocation(cut_and_free, &faces);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hole_stays_clear_whatever_the_winding),
        cmocka_unit_test(the_plane_may_hold_faces_and_corners),
        cmocka_unit_test(an_oblique_plane_cuts_a_hexagon_from_a_cube),
        cmocka_unit_test(a_cavity_stays_clear_and_a_buried_solid_does_not),
        cmocka_unit_test(overlapping_solids_cut_as_their_union),
        cmocka_unit_test(doubled_faces_count_once),
        cmocka_unit_test(welded_cubes_cut_as_the_cells_they_fill_with_seams),
        cmocka_unit_test(flush_objects_are_parts_of_different_shades),
        cmocka_unit_test(a_solid_closes_across_objects_and_cracks),
        cmocka_unit_test(an_open_surface_gives_lines_and_a_warning),
        cmocka_unit_test(thin_walls_round_a_room_are_lines),
        cmocka_unit_test(the_smaller_of_two_named_objects_has_what_they_share),
        cmocka_unit_test(flush_objects_with_cracks_stay_apart),
        cmocka_unit_test(an_object_has_one_shade_that_no_neighbour_has),
        cmocka_unit_test(gaps_between_facets_close_and_a_clearance_does_not),
        cmocka_unit_test(the_warning_names_an_open_object),
        cmocka_unit_test(objects_keep_their_numbers_and_surfaces),
        cmocka_unit_test(impossible_planes_are_refused),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
