/* Seeded heaps of solids and loose triangles, held against rays that try every triangle. */
#include "drawing/measures.h"
#include "scene/scene.h"
#include "scene/views/view.h"

enum { SCENES = 12, SAMPLES = 400 };

static const double spacing = 8;

typedef struct trial {
    bool exact;
    double reach; /* how far a line may be from its true place */
    soup faces;
    size_t first_cap; /* among the triangles */
    view seen;
    burin_light light;
    burin_drawing *drawing;
    uint64_t seed;
} trial;

typedef struct ray_hit {
    vec3 point, normal;
    size_t triangle; /* SIZE_MAX for none */
} ray_hit;

/* A section draws a loose triangle inside a solid as a line on the cap, which no ray can see. */
static soup random_heap(uint64_t *seed, bool solids_only) {
    soup faces = {0};
    for (int i = 0; i < 4; i++) {
        vec3 low = vec3_scale(random_direction(seed), 1.5);
        soup_box(&faces, low, vec3_add(low, vec3_abs(vec3_scale(random_direction(seed), 2))));
        if (!solids_only)
            soup_triangle(&faces, low, vec3_scale(random_direction(seed), 3),
                          random_direction(seed));
    }
    soup_sphere(&faces, random_direction(seed), 1, 14);
    soup_cylinder(&faces, vec3_scale(random_direction(seed), 2), 0.5, 2, 16);
    return faces;
}

static burin_draw_options every_layer(void) {
    burin_draw_options options = outline_options();
    options.hatch = BURIN_HATCH_SHADOW;
    options.hatch_angle = 0;
    options.hatch_spacing = spacing;
    options.hidden = options.fill_shadow = options.shadow_outline = true;
    options.fill_faces = BURIN_FACES_REGIONS;
    return options;
}

/* Cuts away the eye's side of a plane, and gives the rays what is left. */
static burin_scene *cut_open(burin_context *context, burin_scene *scene, vec3 eye, trial *test) {
    burin_section section = burin_section_defaults();
    section.point = vec3_scale(random_direction(&test->seed), 0.4);
    section.normal = vec3_step(vec3_unit(eye), random_direction(&test->seed), 0.6);
    burin_scene *cut;
    assert_ok(context, burin_scene_cut(context, scene, &section, &cut));
    burin_scene_destroy(scene);
    soup_free(&test->faces);
    test->faces = (soup){0};
    assert_int_equal(burin_scene_object_count(cut), 2);
    for (size_t i = 0; i < 2; i++) {
        const burin_object *object = burin_scene_object(cut, i);
        test->first_cap = test->faces.triangles;
        for (uint32_t t = 0; t < object->mesh->triangle_count; t++) {
            vec3 corners[3];
            for (uint32_t k = 0; k < 3; k++)
                corners[k] =
                    transform_point(&object->transform, mesh_corner_point(object->mesh, 3 * t + k));
            soup_triangle(&test->faces, corners[0], corners[1], corners[2]);
        }
    }
    return cut;
}

/* Parallel or perspective, from outside or inside, with either kind of light. */
static trial make_trial(burin_context *context, int number, bool exact, bool is_section) {
    trial made = {.exact = exact,
                  .reach = exact ? 0.03 : 0.2,
                  .first_cap = SIZE_MAX,
                  .seed = 100 + (uint64_t)number};
    made.faces = random_heap(&made.seed, is_section);
    burin_camera camera =
        camera_from(vec3_scale(random_direction(&made.seed), number % 3 == 2 ? 0.25 : 1));
    camera.projection = number % 3 ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    camera.fov = number % 3 == 2 ? 90 : 40;
    made.light = light_from(
        vec3_step(vec3_scale(vec3_unit(camera.eye), 2), random_direction(&made.seed), 2));
    made.light.kind = number % 2 ? BURIN_LIGHT_POINT : BURIN_LIGHT_DISTANT;
    burin_draw_options options = every_layer();
    options.exact = exact;
    burin_scene *scene;
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, soup_add_to_scene(context, &made.faces, scene, NULL));
    if (is_section)
        scene = cut_open(context, scene, camera.eye, &made);
    assert_ok(context, burin_draw(context, scene, &camera, &made.light, &options, &made.drawing));
    assert_ok(context, view_from_camera(context, &camera, scene, &made.seen));
    burin_scene_destroy(scene);
    return made;
}

static ray_hit look(const trial *test, vec2 place) {
    vec3 start = view_unproject(&test->seen, place, 0);
    vec3 way = vec3_sub(view_unproject(&test->seen, place, 1), start);
    ray_hit seen = {.triangle = SIZE_MAX};
    double depth = soup_cast(&test->faces, start, way, test->seen.near, INFINITY, &seen.triangle);
    if (seen.triangle != SIZE_MAX) {
        const vec3 *corners = test->faces.corners + 3 * seen.triangle;
        vec3 normal = vec3_unit(triangle_normal(corners[0], corners[1], corners[2]));
        seen.normal = vec3_scale(normal, vec3_dot(normal, way) > 0 ? -1 : 1);
        seen.point = vec3_step(start, way, depth);
    }
    return seen;
}

static bool is_dark(const trial *test, vec2 place) {
    ray_hit seen = look(test, place);
    bool is_point = test->light.kind == BURIN_LIGHT_POINT;
    vec3 toward = is_point ? vec3_sub(test->light.position, seen.point) : test->light.position;
    return seen.triangle < test->first_cap &&
           (vec3_dot(seen.normal, toward) <= 0 ||
            isfinite(soup_cast(&test->faces, vec3_step(seen.point, seen.normal, 1e-7), toward, 0,
                               is_point ? 1 : INFINITY, NULL)));
}

static bool is_cap(const trial *test, ray_hit seen) {
    return seen.triangle != SIZE_MAX && seen.triangle >= test->first_cap;
}

/* Finds where the face under `*from` ends on the way to `to`, and whether the surface breaks there,
 * as it always does at a cap's rim. */
static bool next_break(const trial *test, vec2 *from, vec2 to, double crease) {
    size_t triangle = look(test, *from).triangle;
    if (look(test, to).triangle == triangle)
        return false;
    vec2 way = vec2_unit(vec2_sub(to, *from));
    for (int step = 0; step < 36; step++) {
        vec2 middle = vec2_mix(*from, to, 0.5);
        *(look(test, middle).triangle == triangle ? from : &to) = middle;
    }
    ray_hit before = look(test, *from);
    if (is_cap(test, before)) /* rounding parts a cap's T-junctions */
        to = vec2_step(to, way, 1e-5);
    ray_hit after = look(test, to);
    *from = to;
    return is_cap(test, before) != is_cap(test, after) ||
           vec3_distance(before.point, after.point) > 1e-4 ||
           vec3_dot(before.normal, after.normal) < cos(radians(crease));
}

static vec2 anywhere(trial *test) {
    return (vec2){random_between(&test->seed, 1, 799), random_between(&test->seed, 1, 799)};
}

static void check_no_line_is_missing(trial *test) {
    for (int i = 0; i < SAMPLES; i++) {
        vec2 place = anywhere(test);
        if (next_break(test, &place, anywhere(test), 31))
            assert_near(lesser(distance_to_ink(test->drawing, BURIN_LAYER_VISIBLE, place),
                               distance_to_ink(test->drawing, BURIN_LAYER_CONTOUR, place)),
                        0, test->reach);
    }
}

static void check_no_line_is_stray(const trial *test, burin_layer layer) {
    const burin_path *path;
    for (size_t i = 0; (path = burin_drawing_path(test->drawing, layer, i)); i++)
        for (const vec2 *at = path->points; at + 1 < path->points + path->count; at++) {
            vec2 way = vec2_scale(vec2_unit(vec2_sub(at[1], at[0])), test->reach),
                 across = {-way.y, way.x};
            vec2 middle = vec2_mix(at[0], at[1], 0.37), from = vec2_sub(middle, across);
            bool breaks = vec2_distance(at[0], at[1]) < 1;
            for (int face = 0; face < 4 && !breaks; face++)
                breaks = next_break(test, &from, vec2_add(middle, across), 29);
            require(breaks, "a stray line at %g, %g", middle.x, middle.y);
        }
}

/* A smooth normal leans from its face's by less than the default crease angle. */
static bool smoothing_may_change(const trial *test, ray_hit seen) {
    bool is_point = test->light.kind == BURIN_LIGHT_POINT;
    vec3 toward = is_point ? vec3_sub(test->light.position, seen.point) : test->light.position;
    return !test->exact && seen.triangle < test->first_cap &&
           fabs(vec3_dot(seen.normal, vec3_unit(toward))) < sin(radians(30));
}

/* Unless the drawing is exact, hatching drops short strokes and bridges short gaps. */
static void check_shadows_and_faces(trial *test) {
    for (int i = 0; i < SAMPLES; i++) {
        vec2 place = anywhere(test);
        place.y = clamp(spacing * round(place.y / spacing), spacing, 800 - spacing);
        bool dark = is_dark(test, place);
        ray_hit seen = look(test, place);
        if (!test->exact && distance_to_ink(test->drawing, BURIN_LAYER_FACES, place) < test->reach)
            continue;
        assert_int_equal(is_filled(test->drawing, BURIN_LAYER_FACES, place),
                         seen.triangle != SIZE_MAX);
        assert_int_equal(is_filled(test->drawing, BURIN_LAYER_SECTION, place), is_cap(test, seen));
        if (smoothing_may_change(test, seen) ||
            distance_to_ink(test->drawing, BURIN_LAYER_SHADOW, place) <
                (test->exact ? test->reach : spacing / 2))
            continue;
        assert_int_equal(is_filled(test->drawing, BURIN_LAYER_SHADOW, place), dark);
        assert_int_equal(distance_to_ink(test->drawing, BURIN_LAYER_HATCH, place) < test->reach / 2,
                         dark);
    }
}

static void check_against_rays(burin_context *context, bool exact, bool is_section) {
    for (int number = 0; number < SCENES; number++) {
        trial test = make_trial(context, number, exact, is_section);
        check_no_line_is_missing(&test);
        check_no_line_is_stray(&test, BURIN_LAYER_VISIBLE);
        check_no_line_is_stray(&test, BURIN_LAYER_CONTOUR);
        check_shadows_and_faces(&test);
        burin_drawing_destroy(test.drawing);
        soup_free(&test.faces);
    }
}

static void exact_drawings_agree_with_rays(void **state) {
    check_against_rays(*state, true, false);
}

static void default_drawings_agree_with_rays(void **state) {
    check_against_rays(*state, false, false);
}

static void exact_sections_agree_with_rays(void **state) { check_against_rays(*state, true, true); }

static void default_sections_agree_with_rays(void **state) {
    check_against_rays(*state, false, true);
}

static void assert_same_paths(const burin_drawing *one, const burin_drawing *other) {
    for (int layer = 0; layer < BURIN_LAYER_COUNT; layer++) {
        assert_int_equal(burin_drawing_path_count(one, layer),
                         burin_drawing_path_count(other, layer));
        const burin_path *path;
        for (size_t i = 0; (path = burin_drawing_path(one, layer, i)); i++) {
            const burin_path *twin = burin_drawing_path(other, layer, i);
            assert_int_equal(path->count, twin->count);
            assert_memory_equal(path->points, twin->points, path->count * sizeof(vec2));
        }
    }
}

static void any_number_of_threads_gives_the_same_drawing(void **state) {
    uint64_t seed = 7;
    soup faces = random_heap(&seed, false);
    soup_sphere(&faces, (vec3){0, 0, 1}, 1.5, 160);
    burin_draw_options options = every_layer();
    options.exact = false;
    options.hatch = BURIN_HATCH_SURFACE;
    burin_drawing *drawings[2];
    for (int i = 0; i < 2; i++) {
        burin_context *context;
        burin_context_options threads = burin_context_defaults();
        threads.threads = 1 + 6 * i;
        assert_ok(NULL, burin_context_create(&threads, &context));
        drawings[i] = draw_soup(context, &faces, camera_from(ISO), light_from(FRONT), options);
        burin_context_destroy(context);
    }
    assert_same_paths(drawings[0], drawings[1]);
    burin_drawing_destroy(drawings[0]);
    burin_drawing_destroy(drawings[1]);
    soup_free(&faces);
}

static burin_status draw_two_solids(burin_context *context, void *options) {
    soup faces = {0};
    soup_box(&faces, (vec3){0, 0, 0}, (vec3){1, 1, 1});
    soup_cylinder(&faces, (vec3){1, 1, 0.5}, 0.3, 1, 14);
    burin_camera camera = camera_from(ISO);
    camera.width = camera.height = 60;
    camera.ortho_height = 2;
    burin_scene *scene;
    burin_drawing *drawing = NULL;
    burin_status status = burin_scene_create(context, &scene);
    if (status == BURIN_OK)
        status = soup_add_to_scene(context, &faces, scene, "solids");
    if (status == BURIN_OK) {
        burin_scene_set_ground(scene, true);
        status = burin_draw(context, scene, &camera, NULL, options, &drawing);
    }
    assert_true((status == BURIN_OK) == (drawing != NULL));
    burin_drawing_destroy(drawing);
    burin_scene_destroy(scene);
    soup_free(&faces);
    return status;
}

static void every_allocation_may_fail(void **state) {
    burin_draw_options options = every_layer();
    options.exact = false;
    options.hatch = BURIN_HATCH_SURFACE;
    check_every_allocation(draw_two_solids, &options);
    options = outline_options();
    options.hatch = BURIN_HATCH_STIPPLE;
    check_every_allocation(draw_two_solids, &options);
    options.fill_faces = BURIN_FACES_PAINTER;
    check_every_allocation(draw_two_solids, &options);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_drawings_agree_with_rays),
        cmocka_unit_test(default_drawings_agree_with_rays),
        cmocka_unit_test(exact_sections_agree_with_rays),
        cmocka_unit_test(default_sections_agree_with_rays),
        cmocka_unit_test(any_number_of_threads_gives_the_same_drawing),
        cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
