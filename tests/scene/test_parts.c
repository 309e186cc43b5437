#include "scene/parts/explosion.h"
#include "scene/parts/find_parts.h"
#include "scene/parts/pieces.h"
#include "support/scenes.h"

enum { MOST_PARTS = 40, SIDES = 24 };

static void add(burin_context *context, burin_scene *scene, soup *faces, const char *name) {
    assert_ok(context, soup_add_to_scene(context, faces, scene, name));
    soup_free(faces);
    *faces = (soup){0};
}

static void add_box(burin_context *context, burin_scene *scene, box shape, const char *name) {
    soup faces = {0};
    soup_box(&faces, shape.low, shape.high);
    add(context, scene, &faces, name);
}

/* A closed profile of (radius, height), anticlockwise, turned about the z axis. */
static void soup_turned(soup *faces, const vec2 *profile, size_t count) {
    for (size_t i = 0; i < count; i++)
        for (int side = 0; side < SIDES; side++) {
            vec2 a = profile[i], b = profile[(i + 1) % count];
            vec2 from = vec2_at_angle(360.0 * side / SIDES);
            vec2 to = vec2_at_angle(360.0 * (side + 1) / SIDES);
            soup_quad(faces, (vec3){a.x * from.x, a.x * from.y, a.y},
                      (vec3){a.x * to.x, a.x * to.y, a.y}, (vec3){b.x * to.x, b.x * to.y, b.y},
                      (vec3){b.x * from.x, b.x * from.y, b.y});
        }
}

static void soup_washer(soup *faces, double inner, double outer, double low, double high) {
    soup_turned(faces, (vec2[]){{inner, low}, {outer, low}, {outer, high}, {inner, high}}, 4);
}

static burin_transform turn_about(vec3 axis, double degrees) {
    vec3 x = vec3_turn((vec3){1, 0, 0}, axis, degrees),
         y = vec3_turn((vec3){0, 1, 0}, axis, degrees);
    vec3 z = vec3_cross(x, y);
    return (burin_transform){{{x.x, y.x, z.x, 0}, {x.y, y.y, z.y, 0}, {x.z, y.z, z.z, 0}}};
}

/* Turns the scene at random, explodes it as seen from a random side, and turns the offsets back. */
static void explode_turned(burin_context *context, burin_scene *scene, uint64_t *seed,
                           vec3 offsets[MOST_PARTS]) {
    vec3 axis = random_direction(seed);
    double degrees = random_unit(seed) < 0.3 ? 0 : random_between(seed, 0, 360);
    burin_transform turn = turn_about(axis, degrees);
    for (size_t i = 0; i < burin_scene_object_count(scene); i++)
        assert_ok(context, burin_scene_set_transform(context, scene, i, &turn));
    part_list all = {0};
    disassembly plan = {0};
    part_move moves[MOST_PARTS];
    assert_ok(context, parts_find(context, scene, &all));
    assert_int_equal(all.parts.count, burin_scene_object_count(scene));
    assert_ok(context, disassembly_plan(context, scene, &all, &plan));
    assert_ok(context, explode(context, &all, &plan, random_direction(seed), moves));
    for (size_t i = 0; i < all.parts.count; i++)
        offsets[i] = vec3_turn(moves[i].offset, axis, -degrees);
    disassembly_free(&plan);
    parts_free(&all);
}

/* Cuts one of the boxes in two, so that they stay packed face to face. */
static void split_a_box(box *boxes, size_t count, uint64_t *seed) {
    box *whole = &boxes[(size_t)random_between(seed, 0, (double)count)];
    vec3 sides = vec3_sub(whole->high, whole->low);
    vec3 at = vec3_mix(whole->low, whole->high, random_between(seed, 0.3, 0.7));
    boxes[count] = *whole;
    if (sides.x == vec3_largest(sides))
        whole->high.x = boxes[count].low.x = at.x;
    else if (sides.y == vec3_largest(sides))
        whole->high.y = boxes[count].low.y = at.y;
    else
        whole->high.z = boxes[count].low.z = at.z;
}

static void packed_boxes_come_clear_of_each_other(void **state) {
    uint64_t seed = 16;
    for (int trial = 0; trial < 60; trial++) {
        box boxes[MOST_PARTS] = {{{0, 0, 0}, {10, 7, 5}}};
        vec3 offsets[MOST_PARTS];
        size_t count = (size_t)random_between(&seed, 2, MOST_PARTS);
        burin_scene *scene = empty_scene(*state);
        for (size_t i = 1; i < count; i++)
            split_a_box(boxes, i, &seed);
        for (size_t i = 0; i < count; i++)
            add_box(*state, scene, boxes[i], "");
        explode_turned(*state, scene, &seed, offsets);
        for (size_t i = 0; i < count; i++)
            for (size_t j = 0; j < i; j++) {
                vec3 apart = vec3_sub(offsets[i], offsets[j]);
                vec3 gaps = vec3_max(vec3_sub(vec3_add(boxes[i].low, apart), boxes[j].high),
                                     vec3_sub(boxes[j].low, vec3_add(boxes[i].high, apart)));
                require(vec3_largest(gaps) > 1e-3, "trial %d: boxes %zu and %zu meet", trial, i, j);
            }
        burin_scene_destroy(scene);
    }
}

static void a_bolt_leaves_by_its_head_and_its_washers_keep_their_order(void **state) {
    uint64_t seed = 5;
    for (int trial = 0; trial < 30; trial++) {
        size_t washers = (size_t)random_between(&seed, 2, 7);
        double levels[MOST_PARTS] = {0};
        vec3 offsets[MOST_PARTS];
        burin_scene *scene = empty_scene(*state);
        soup faces = {0};
        for (size_t i = 0; i < washers; i++) {
            levels[i + 1] = levels[i] + random_between(&seed, 0.3, 1.5);
            soup_washer(&faces, 1, random_between(&seed, 4, 8), levels[i], levels[i + 1]);
            add(*state, scene, &faces, "washer");
        }
        double top = levels[washers];
        soup_turned(&faces,
                    (vec2[]){{0, 0}, {1, 0}, {1, top}, {2, top}, {2, top + 1}, {0, top + 1}}, 6);
        add(*state, scene, &faces, "bolt");
        explode_turned(*state, scene, &seed, offsets);
        for (size_t i = 0; i <= washers; i++) {
            assert_near(vec2_length((vec2){offsets[i].x, offsets[i].y}), 0, 1e-6);
            assert_true(i == 0 || offsets[i].z > offsets[i - 1].z);
        }
        assert_true(offsets[washers].z > top + offsets[washers - 1].z);
        burin_scene_destroy(scene);
    }
}

static void parts_that_touch_nothing_stay(void **state) {
    uint64_t seed = 1;
    vec3 offsets[MOST_PARTS];
    burin_scene *scene = empty_scene(*state);
    add_box(*state, scene, (box){{0, 0, 0}, {2, 3, 1}}, "");
    add_box(*state, scene, (box){{3, 0, 0}, {4, 3, 2}}, "");
    explode_turned(*state, scene, &seed, offsets);
    assert_near(vec3_length(offsets[0]) + vec3_length(offsets[1]), 0, 0);
    burin_scene_destroy(scene);
}

static size_t count_pieces(burin_context *context, soup *faces) {
    burin_scene *scene = soup_into_scene(context, faces);
    assert_ok(context, scene_split_object(context, scene));
    size_t count = burin_scene_object_count(scene);
    burin_scene_destroy(scene);
    *faces = (soup){0};
    return count;
}

static void solids_that_share_edges_are_pieces_of_their_own(void **state) {
    soup faces = {0};
    soup_washer(&faces, 1, 3, 0, 1);
    soup_washer(&faces, 1, 3, 1, 2);
    soup_cylinder(&faces, (vec3){0, 0, 0}, 1, 2, SIDES);
    assert_int_equal(count_pieces(*state, &faces), 3);
}

static void a_cavity_is_no_piece(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){3, 3, 3});
    soup_box(&faces, (vec3){2, 2, 2}, (vec3){1, 1, 1});
    soup_box(&faces, (vec3){4, 0, 0}, (vec3){5, 1, 1});
    assert_int_equal(count_pieces(*state, &faces), 2);
}

/* Three arms of different lengths, which no turn takes to their mirror image. */
static void add_handed(burin_context *context, burin_scene *scene, burin_transform placing,
                       const char *name) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){6, 1, 1});
    soup_box(&faces, (vec3){0, 1, 0}, (vec3){1, 4, 1});
    soup_box(&faces, (vec3){5, 0, 1}, (vec3){6, 1, 3});
    for (size_t i = 0; i < 3 * faces.triangles; i++)
        faces.corners[i] = transform_point(&placing, faces.corners[i]);
    add(context, scene, &faces, name);
}

static void equal_shapes_are_one_kind_but_mirror_images_are_not(void **state) {
    burin_scene *scene = empty_scene(*state);
    burin_transform turned = turn_about(vec3_unit((vec3){1, 2, 3}), 70),
                    other = transform_identity();
    turned.m[0][3] = 50;
    add_handed(*state, scene, other, "clip.001");
    add_handed(*state, scene, turned, "clip (2)");
    add_handed(*state, scene, turned, "spare");
    other.m[0][0] = -1;
    add_handed(*state, scene, other, "left 1");
    other.m[0][0] = 1.01;
    add_handed(*state, scene, other, "");
    part_list all = {0};
    assert_ok(*state, parts_find(*state, scene, &all));
    assert_int_equal(all.kinds.count, 3);
    assert_int_equal(all.kinds.items[0].count, 3);
    assert_string_equal(all.kinds.items[0].name, "clip, spare");
    assert_string_equal(all.kinds.items[1].name, "left 1");
    assert_string_equal(all.kinds.items[2].name, "");
    parts_free(&all);
    burin_scene_destroy(scene);
}

static void the_objects_of_one_part_stay_together(void **state) {
    burin_scene *scene = empty_scene(*state);
    for (int i = 0; i < 3; i++)
        add_box(*state, scene, (box){{0, 0, i}, {2, 3, i + 1}}, "");
    scene->instances.items[1].object.part = 0;
    part_list all = {0};
    assert_ok(*state, parts_find(*state, scene, &all));
    assert_int_equal(all.parts.count, 2);
    assert_int_equal(all.parts.items[0].object_count, 2);
    parts_free(&all);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packed_boxes_come_clear_of_each_other),
        cmocka_unit_test(a_bolt_leaves_by_its_head_and_its_washers_keep_their_order),
        cmocka_unit_test(parts_that_touch_nothing_stay),
        cmocka_unit_test(solids_that_share_edges_are_pieces_of_their_own),
        cmocka_unit_test(a_cavity_is_no_piece),
        cmocka_unit_test(equal_shapes_are_one_kind_but_mirror_images_are_not),
        cmocka_unit_test(the_objects_of_one_part_stay_together),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
