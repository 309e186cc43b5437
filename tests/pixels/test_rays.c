/* The data passes against rays cast at every triangle in double precision. */
#include "pictures.h"
#include "scene/views/view.h"

#include <string.h>

static picture made;

typedef struct truth {
    const soup *faces;
    view seen;
    viewpoint light;
    double size; /* of what is in view, for tolerances */
} truth;

typedef struct sighting {
    double depth;
    size_t face;
    vec3 normal;
    bool is_dark;
} sighting;

static sighting look_through(const truth *world, vec2 place) {
    vec3 origin = view_unproject(&world->seen, place, 0);
    vec3 way = vec3_sub(view_unproject(&world->seen, place, 1), origin);
    sighting got = {0};
    got.depth = soup_cast(world->faces, origin, way, world->seen.near, INFINITY, &got.face);
    if (isinf(got.depth))
        return (sighting){.depth = INFINITY, .face = BURIN_NONE};
    const vec3 *corners = &world->faces->corners[3 * got.face];
    got.normal = vec3_unit(triangle_normal(corners[0], corners[1], corners[2]));
    got.normal = vec3_scale(got.normal, -copysign(1, vec3_dot(got.normal, way)));
    vec3 point = vec3_step(vec3_step(origin, way, got.depth), got.normal, 1e-6 * world->size);
    vec3 toward = viewpoint_toward(world->light, point);
    got.is_dark = vec3_dot(toward, got.normal) <= 0 ||
                  isfinite(soup_cast(world->faces, point, toward, 0,
                                     world->light.is_point ? 1 : INFINITY, NULL));
    return got;
}

static bool agrees(const truth *world, int pixel, sighting want) {
    const float *normal = made.normal[pixel];
    return made.face[pixel] == want.face && made.shadow[pixel] == want.is_dark &&
           vec3_distance((vec3){normal[0], normal[1], normal[2]}, want.normal) < 1e-5 &&
           (made.depth[pixel] == want.depth ||
            fabs(made.depth[pixel] - want.depth) < 1e-4 * world->size);
}

/* Only within a hair of the edge of a face or of a shadow may a pixel differ from its ray. */
static bool is_on_an_edge(const truth *world, vec2 place, sighting middle) {
    for (int angle = 0; angle < 360; angle += 45) {
        sighting beside = look_through(world, vec2_step(place, vec2_at_angle(angle), 0.02));
        if (beside.face != middle.face || beside.is_dark != middle.is_dark)
            return true;
    }
    return false;
}

/* The scene holds the soup's triangles as one object. Gives the number of pixels in cast or
 * attached shadow, so that callers can tell that there was something to test. */
static int check_picture(burin_context *context, const burin_scene *scene, const soup *faces,
                         const picture_setup *how, double size) {
    truth world = {.faces = faces, .size = size};
    assert_ok(context, view_from_camera(context, &how->camera, scene, &world.seen));
    assert_ok(context, viewpoint_from_light(context, &how->light, &how->camera, &world.light));
    take_picture(context, scene, how, &made);
    int dark = 0;
    for (int pixel = 0; pixel < PIXELS; pixel++) {
        int x = pixel % WIDTH, y = pixel / WIDTH;
        vec2 place = {x + 0.5, y + 0.5};
        sighting want = look_through(&world, place);
        require(agrees(&world, pixel, want) || is_on_an_edge(&world, place, want),
                "pixel %d, %d shows face %d at %.7g, shadow %d, not %d at %.7g, shadow %d", x, y,
                (int)made.face[pixel], made.depth[pixel], made.shadow[pixel], (int)want.face,
                want.depth, want.is_dark);
        dark += want.is_dark;
    }
    return dark;
}

static int check_soup(burin_context *context, const soup *faces, const picture_setup *how,
                      double size) {
    burin_scene *scene = empty_scene(context);
    assert_ok(context, soup_add_to_scene(context, faces, scene, NULL));
    int dark = check_picture(context, scene, faces, how, size);
    burin_scene_destroy(scene);
    return dark;
}

/* Large and small triangles and slivers, within about `radius` of `centre`. */
static void scatter(soup *faces, vec3 centre, double radius, int count, uint64_t *seed) {
    for (int i = 0; i < count; i++) {
        double length = radius * (i % 4 ? 0.7 : 0.05), breadth = i % 5 ? length : length / 300;
        vec3 a = vec3_step(centre, random_direction(seed), radius * random_unit(seed));
        vec3 b = vec3_step(a, random_direction(seed), length);
        soup_triangle(faces, a, b, vec3_step(vec3_mix(a, b, 0.4), random_direction(seed), breadth));
    }
}

/* The low bits of `kind` pick the eye: parallel, outside, inside or very far; the rest the light:
 * distant, inside, near or very far. */
static picture_setup random_setup(vec3 centre, double radius, int kind, uint64_t *seed) {
    const double eye_distances[] = {3, 3, 0.6, 100}, fovs[] = {0, 45, 90, 1.4};
    const double light_distances[] = {1, 0.5, 3, 1000};
    vec3 eye = vec3_step(centre, random_direction(seed), radius * eye_distances[kind % 4]);
    picture_setup how = setup_between(eye, centre, fovs[kind % 4], 2.5 * radius);
    how.light.position = random_direction(seed);
    if (kind / 4 % 4) {
        how.light.kind = BURIN_LIGHT_POINT;
        how.light.position =
            vec3_step(centre, how.light.position, radius * light_distances[kind / 4 % 4]);
    }
    return how;
}

static void check_every_kind(burin_context *context, vec3 centre, double radius, uint64_t seed) {
    int dark = 0;
    for (int kind = 0; kind < 16; kind++) {
        soup faces = {0};
        scatter(&faces, centre, radius, 70, &seed);
        picture_setup how = random_setup(centre, radius, kind, &seed);
        dark += check_soup(context, &faces, &how, 4 * radius);
        soup_free(&faces);
    }
    assert_true(dark > PIXELS);
}

static void random_triangles_match_rays(void **state) {
    check_every_kind(*state, (vec3){0, 0, 0}, 1, 1);
}

static void so_do_those_far_from_the_origin(void **state) {
    check_every_kind(*state, (vec3){4e6, -7e5, 300}, 10, 2);
}

static void so_do_very_small_ones(void **state) {
    check_every_kind(*state, (vec3){0, 0, 0}, 1e-6, 3);
}

static void triangles_smaller_than_a_pixel_match_rays(void **state) {
    uint64_t seed = 4;
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 0.2, 40);
    scatter(&faces, (vec3){0, 0, 0}, 1, 20, &seed);
    for (int kind = 0; kind < 16; kind += 5) {
        picture_setup how = random_setup((vec3){0, 0, 0}, 1, kind, &seed);
        assert_true(check_soup(*state, &faces, &how, 4) > 0);
    }
    soup_free(&faces);
}

/* Closed solids that pierce each other, one of them inside out, and half the time one with a hole.
 */
static void solids_cast_the_shadows_that_rays_find(void **state) {
    uint64_t seed = 8;
    int dark = 0;
    for (int kind = 0; kind < 32; kind++) {
        soup faces = {0};
        soup_sphere(&faces, vec3_scale(random_direction(&seed), 0.5), 0.4, 8);
        for (vec3 *c = faces.corners; c < faces.corners + 3 * faces.triangles; c += 3) {
            const vec3 second = c[1];
            c[1] = c[2];
            c[2] = second;
        }
        soup_box(&faces, (vec3){-0.9, -0.8, -0.3}, (vec3){0.8, 0.9, -0.2});
        soup_sphere(&faces, vec3_scale(random_direction(&seed), 0.3), 0.6, 10);
        faces.triangles -= kind < 16 ? 0 : 30;
        picture_setup how = random_setup((vec3){0, 0, 0}, 1, kind, &seed);
        dark += check_soup(*state, &faces, &how, 4);
        soup_free(&faces);
    }
    assert_true(dark > 2 * PIXELS);
}

/* Here a path from the eye to the light crosses the surface once, not twice. */
static void so_does_an_open_bowl(void **state) {
    for (int turn = 0; turn < 8; turn++) {
        soup faces = {0};
        soup_sphere(&faces, (vec3){0, 0, 0}, 1, 14);
        faces.triangles /= 2;
        const vec2 way = vec2_at_angle(45 * turn + 10);
        picture_setup how =
            setup_between((vec3){0.5, 1, turn % 2 ? 4 : -4}, (vec3){0, 0, 0}, 40, 0);
        how.light.position = (vec3){way.x, way.y, turn % 4 < 2 ? 0.5 : -0.5};
        assert_true(check_soup(*state, &faces, &how, 4) > 50);
        soup_free(&faces);
    }
}

/* The eye keeps clear of the domes, and sees the shadows that fall through their open sides. They
 * have more rims than there are boxes for. */
static void and_so_do_domes_on_what_lies_below(void **state) {
    enum { DOMES = 10 };
    soup faces = {0};
    for (int i = 0; i < DOMES; i++) {
        const size_t first = faces.triangles;
        soup_sphere(&faces, (vec3){0, 10.0 * i, 20}, 1, 8);
        const size_t half = (faces.triangles - first) / 2;
        memmove(faces.corners + 3 * first, faces.corners + 3 * (first + half),
                3 * half * sizeof(vec3));
        faces.triangles -= half;
    }
    soup_box(&faces, (vec3){-3, -3, -1}, (vec3){3, 10 * DOMES, 0});
    for (int i = 0; i < DOMES; i += 3) {
        const picture_setup how =
            setup_between((vec3){40, 10.0 * i, 30}, (vec3){0, 10.0 * i, 0}, 0, 3);
        assert_true(check_soup(*state, &faces, &how, 100) > 500);
    }
    soup_free(&faces);
}

static void an_oblique_view_matches_rays(void **state) {
    uint64_t seed = 5;
    soup faces = {0};
    scatter(&faces, (vec3){0, 0, 0}, 3, 100, &seed);
    picture_setup how = setup_from_above();
    how.camera.shear = (vec2){0.7, 0.4};
    how.camera.shift = (vec2){9, -4};
    assert_true(check_soup(*state, &faces, &how, 12) > 100);
    soup_free(&faces);
}

static void a_tiny_part_on_a_huge_floor_keeps_its_detail(void **state) {
    uint64_t seed = 6;
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 1}, 0.5, 24);
    scatter(&faces, (vec3){0, 0, 1}, 1, 200, &seed);
    soup_rectangle(&faces, (vec2){-1000, -3000}, (vec2){5000, 2000}, 0);
    for (int fov = 0; fov <= 40; fov += 40) {
        picture_setup how = setup_between((vec3){2, -3, 4}, (vec3){0, 0, 0.7}, fov, 4);
        how.light.position = (vec3){-1, -0.6, 1.3};
        assert_true(check_soup(*state, &faces, &how, 10) > 500);
    }
    soup_free(&faces);
}

/* Shadows that hold whole blocks of a flat floor, and others that fall between their corners. */
static void wide_and_thin_shadows_on_a_floor_match_rays(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-9, -9}, (vec2){9, 9}, 0);
    soup_rectangle(&faces, (vec2){-4.03, -3.01}, (vec2){-0.52, 2.97}, 1);
    for (int i = 0; i < 6; i++)
        soup_rectangle(&faces, (vec2){1.53 + 0.51 * i, -3 + i}, (vec2){1.71 + 0.51 * i, -2.7 + i},
                       0.01 + 0.3 * i);
    for (int kind = 0; kind < 4; kind++) {
        picture_setup how = setup_between((vec3){1, -4, 9}, (vec3){0, 0, 0}, kind % 2 * 45, 8);
        how.light.position = (vec3){-4, 0.7, 2.5};
        how.light.kind = kind < 2 ? BURIN_LIGHT_DISTANT : BURIN_LIGHT_POINT;
        assert_true(check_soup(*state, &faces, &how, 10) > 500);
    }
    soup_free(&faces);
}

static void a_moved_mirrored_and_flattened_object_matches_rays(void **state) {
    const burin_transform moves[] = {{{{0, -1, 0, 0.3}, {1, 0, 0, 0}, {0, 0, 1, 0}}},
                                     {{{-1.2, 0.3, 0, 0}, {0, 0.5, 0, 0.2}, {0.2, 0, 1, 0}}},
                                     {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0.05, 0}}}};
    uint64_t seed = 7;
    soup faces = {0};
    scatter(&faces, (vec3){0, 0, 0}, 1, 100, &seed);
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, soup_add_to_scene(*state, &faces, scene, NULL));
    for (int i = 0; i < 3; i++) {
        soup moved = {0};
        for (const vec3 *c = faces.corners; c < faces.corners + 3 * faces.triangles; c += 3)
            soup_triangle(&moved, transform_point(&moves[i], c[0]),
                          transform_point(&moves[i], c[1]), transform_point(&moves[i], c[2]));
        assert_ok(*state, burin_scene_set_transform(*state, scene, 0, &moves[i]));
        picture_setup how = random_setup((vec3){0, 0, 0}, 1, 9 * i, &seed);
        assert_true(check_picture(*state, scene, &moved, &how, 4) > 20);
        soup_free(&moved);
    }
    burin_scene_destroy(scene);
    soup_free(&faces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_triangles_match_rays),
        cmocka_unit_test(so_do_those_far_from_the_origin),
        cmocka_unit_test(so_do_very_small_ones),
        cmocka_unit_test(triangles_smaller_than_a_pixel_match_rays),
        cmocka_unit_test(solids_cast_the_shadows_that_rays_find),
        cmocka_unit_test(so_does_an_open_bowl),
        cmocka_unit_test(and_so_do_domes_on_what_lies_below),
        cmocka_unit_test(an_oblique_view_matches_rays),
        cmocka_unit_test(a_tiny_part_on_a_huge_floor_keeps_its_detail),
        cmocka_unit_test(wide_and_thin_shadows_on_a_floor_match_rays),
        cmocka_unit_test(a_moved_mirrored_and_flattened_object_matches_rays)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
