#include "pictures.h"
#include "scene/scene.h"
#include "scene/views/view.h"

#include <string.h>

enum { METHODS = 3, MOST_SIDES = 9 };

static picture made[METHODS];

static void take_by_each_method(burin_context *context, const burin_scene *scene,
                                picture_setup how) {
    for (int method = 0; method < METHODS; method++) {
        how.options.method = (burin_method)method;
        take_picture(context, scene, &how, &made[method]);
    }
}

static burin_transform random_transform(uint64_t *seed) {
    burin_transform move = {0};
    while (fabs(transform_determinant(&move)) < 0.2)
        for (int i = 0; i < 9; i++)
            move.m[i / 3][i % 3] = random_between(seed, -1, 1);
    return move;
}

/* Turns the z axis anywhere, stretches along it, and half the time mirrors. */
static burin_transform random_pose(uint64_t *seed) {
    vec3 z = random_direction(seed), x = vec3_unit(vec3_cross(z, random_direction(seed)));
    vec3 y = vec3_scale(vec3_cross(z, x), random_unit(seed) < 0.5 ? 1 : -1);
    z = vec3_scale(z, random_between(seed, 0.2, 2));
    return (burin_transform){{{x.x, y.x, z.x, 0}, {x.y, y.y, z.y, 0}, {x.z, y.z, z.z, 0}}};
}

/* A regular prism with whole polygons for faces. Each face's middle lies along its normal from the
 * body's, so those at the front have the nearer means. */
static burin_scene *random_prism(burin_context *context, uint64_t *seed) {
    const uint32_t sides = (uint32_t)random_between(seed, 3, MOST_SIDES + 1);
    vec3 points[2 * MOST_SIDES];
    uint32_t sizes[MOST_SIDES + 2] = {sides, sides}, corners[6 * MOST_SIDES];
    for (uint32_t i = 0; i < sides; i++) {
        uint32_t next = (i + 1) % sides, side[4] = {i, next, sides + next, sides + i};
        vec2 rim = vec2_at_angle(360.0 * i / sides);
        points[i] = (vec3){rim.x, rim.y, -1};
        points[sides + i] = (vec3){rim.x, rim.y, 1};
        corners[i] = sides - 1 - i;
        corners[sides + i] = sides + i;
        sizes[2 + i] = 4;
        memcpy(&corners[2 * sides + 4 * i], side, sizeof side);
    }
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, 2 * (size_t)sides, 0, BURIN_FLOAT64};
    data.face_count = sides + 2;
    data.face_sizes = sizes;
    data.corners = corners;
    burin_mesh *mesh;
    burin_scene *scene = empty_scene(context);
    burin_transform move = random_pose(seed);
    assert_ok(context, burin_mesh_create(context, &data, &mesh));
    assert_ok(context, burin_scene_add(context, scene, mesh, NULL, &move));
    burin_mesh_release(mesh);
    return scene;
}

/* Whether a pixel's ray meets the scene's one object, in double precision. */
static bool ray_meets_body(burin_context *context, const burin_scene *scene,
                           const picture_setup *how, int pixel) {
    const burin_object *body = &scene->instances.items[0].object;
    soup faces = {0};
    for (uint32_t c = 0; c < 3 * body->mesh->triangle_count; c += 3)
        soup_triangle(&faces, transform_point(&body->transform, mesh_corner_point(body->mesh, c)),
                      transform_point(&body->transform, mesh_corner_point(body->mesh, c + 1)),
                      transform_point(&body->transform, mesh_corner_point(body->mesh, c + 2)));
    view seen;
    assert_ok(context, view_from_camera(context, &how->camera, scene, &seen));
    const int x = pixel % WIDTH, y = pixel / WIDTH;
    const vec2 place = {x + 0.5, y + 0.5};
    const vec3 origin = view_unproject(&seen, place, 0);
    const double depth =
        soup_cast(&faces, origin, vec3_sub(view_unproject(&seen, place, 1), origin), -INFINITY,
                  INFINITY, NULL);
    soup_free(&faces);
    return isfinite(depth);
}

/* Snapping can carry the outline over a pixel whose ray just misses the body. No face is the right
 * one there. Everywhere else, culling is held to the z-buffer in every pass. */
static void compare_cull_with_z_buffer(burin_context *context, const burin_scene *scene,
                                       const picture_setup *how) {
    const picture *got = &made[BURIN_METHOD_CULL], *want = &made[BURIN_METHOD_ZBUFFER];
    assert_memory_equal(got->object, want->object, sizeof want->object);
    for (int i = 0; i < PIXELS; i++)
        if (got->face[i] != want->face[i]) {
            assert_false(ray_meets_body(context, scene, how, i));
        } else if (got->face[i] != BURIN_NONE) {
            assert_near(got->depth[i], want->depth[i], 1e-4);
            assert_int_equal(got->shadow[i], want->shadow[i]);
            assert_color_near(got->color[i], want->color[i], 1);
        }
}

static void the_three_methods_agree_on_convex_bodies(void **state) {
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        burin_scene *scene = random_prism(*state, &seed);
        picture_setup how =
            setup_between(vec3_scale(random_direction(&seed), 8), (vec3){0, 0, 0}, 0, 5);
        how.light.position = random_direction(&seed);
        take_by_each_method(*state, scene, how);
        assert_int_not_equal(made[BURIN_METHOD_ZBUFFER].face[pixel_at(0, 0)], BURIN_NONE);
        compare_cull_with_z_buffer(*state, scene, &how);
        assert_memory_equal(&made[BURIN_METHOD_PAINTER], &made[BURIN_METHOD_CULL], sizeof *made);
        burin_scene_destroy(scene);
    }
}

/* Of a triangle's corners, along the view axis. */
static double summed_depth(const burin_scene *scene, const picture_setup *how, uint32_t triangle) {
    const burin_object *body = &scene->instances.items[0].object;
    const vec3 forward = vec3_unit(vec3_sub(how->camera.target, how->camera.eye));
    double sum = 0;
    for (uint32_t k = 0; k < 3; k++)
        sum += vec3_dot(forward, transform_point(&body->transform,
                                                 mesh_corner_point(body->mesh, 3 * triangle + k)));
    return sum;
}

/* The painter differs only where its own rule says so: a face at the back has the nearer mean. */
static void culling_solves_any_convex_body_in_perspective(void **state) {
    uint64_t seed = 2;
    for (int round = 0; round < 40; round++) {
        soup faces = {0};
        soup_sphere(&faces, (vec3){0, 0, 0}, 1, 4 + 2 * (round % 10));
        burin_scene *scene = soup_into_scene(*state, &faces);
        burin_transform move = random_transform(&seed);
        assert_ok(*state, burin_scene_set_transform(*state, scene, 0, &move));
        picture_setup how =
            setup_between(vec3_scale(random_direction(&seed), 3), (vec3){0, 0, 0}, 60, 0);
        how.options.exact = true;
        take_by_each_method(*state, scene, how);
        compare_cull_with_z_buffer(*state, scene, &how);
        assert_memory_equal(made[BURIN_METHOD_PAINTER].object, made->object, sizeof made->object);
        for (int i = 0; i < PIXELS; i++) {
            const uint32_t painted = made[BURIN_METHOD_PAINTER].face[i],
                           front = made[BURIN_METHOD_CULL].face[i];
            if (painted != front)
                assert_true(summed_depth(scene, &how, painted) <
                            summed_depth(scene, &how, front) + 1e-5);
        }
        burin_scene_destroy(scene);
    }
}

/* Face 0 lies above face 1, but its corners' mean height is 4 / 3, and the other's 5 / 3. */
static void the_painter_errs_on_a_tetrahedron(void **state) {
    const vec3 a = {0, -1, 0}, b = {0, 1, 0}, c = {4, 0, 5}, d = {1, 0, 4};
    soup faces = {0};
    soup_triangle(&faces, a, d, b);
    soup_triangle(&faces, a, b, c);
    soup_triangle(&faces, a, c, d);
    soup_triangle(&faces, b, d, c);
    burin_scene *scene = soup_into_scene(*state, &faces);
    take_by_each_method(*state, scene, setup_from_above());
    assert_int_equal(made[BURIN_METHOD_ZBUFFER].face[pixel_at(0.5, 0.1)], 0);
    assert_int_equal(made[BURIN_METHOD_CULL].face[pixel_at(0.5, 0.1)], 0);
    assert_int_equal(made[BURIN_METHOD_PAINTER].face[pixel_at(0.5, 0.1)], 1);
    burin_scene_destroy(scene);
}

/* The ramp's mean height is 2, above the rectangle's, but where they overlap it lies below. */
static void the_painter_goes_by_mean_depth_and_cull_by_order(void **state) {
    soup faces = {0};
    soup_triangle(&faces, (vec3){-4, -3, 0}, (vec3){4, 0, 6}, (vec3){-4, 3, 0});
    soup_rectangle(&faces, (vec2){-4, -1}, (vec2){-3, 1}, 1.5);
    soup_rectangle(&faces, (vec2){-4, -1}, (vec2){-3, 1}, -1);
    soup_triangle(&faces, (vec3){2, 2, 0}, (vec3){3, 4, 0}, (vec3){4, 2, 0});
    burin_scene *scene = soup_into_scene(*state, &faces);
    take_by_each_method(*state, scene, setup_from_above());
    assert_near(made[BURIN_METHOD_ZBUFFER].depth[pixel_at(-3.5, 0)], 8.5, 1e-5);
    assert_near(made[BURIN_METHOD_PAINTER].depth[pixel_at(-3.5, 0)], 10 - 0.55 * 0.75, 1e-5);
    assert_near(made[BURIN_METHOD_CULL].depth[pixel_at(-3.5, 0)], 11, 1e-5);
    assert_int_equal(made[BURIN_METHOD_PAINTER].face[pixel_at(3, 3)], 5);
    assert_int_equal(made[BURIN_METHOD_CULL].face[pixel_at(3, 3)], BURIN_NONE);
    burin_scene_destroy(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_methods_agree_on_convex_bodies),
        cmocka_unit_test(culling_solves_any_convex_body_in_perspective),
        cmocka_unit_test(the_painter_errs_on_a_tetrahedron),
        cmocka_unit_test(the_painter_goes_by_mean_depth_and_cull_by_order)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
