/* The renderer's looks: classic, ink, and edges over shading. */
#include "base/band.h"
#include "base/color.h"
#include "support/shapes.h"

#include <string.h>

enum { WIDTH = 256, HEIGHT = 192, PIXELS = WIDTH * HEIGHT };

typedef struct shot {
    burin_scene *scene;
    burin_camera camera;
    burin_light light;
    burin_render_options options;
    burin_color color[PIXELS];
    uint8_t shadow[PIXELS];
    uint32_t face[PIXELS];
    float normal[PIXELS][3];
} shot;

static shot *shot_of(burin_context *context, soup *faces, burin_look look) {
    shot *made = calloc(1, sizeof *made);
    require(made, "no memory");
    made->scene = soup_into_scene(context, faces);
    made->camera = camera_from((vec3){1, -1, 1});
    made->camera.width = WIDTH;
    made->camera.height = HEIGHT;
    made->camera.ortho_height = 4;
    made->light = burin_light_defaults();
    made->light.position = (vec3){-1, -2, 3};
    made->options = burin_render_defaults();
    made->options.look = look;
    return made;
}

static shot *shot_of_cube(burin_context *context, burin_look look) {
    soup faces = {0};
    soup_box(&faces, (vec3){-1, -1, -1}, (vec3){1, 1, 1});
    return shot_of(context, &faces, look);
}

static void shot_free(shot *made) {
    burin_scene_destroy(made->scene);
    free(made);
}

static burin_status take(burin_context *context, void *user) {
    shot *made = user;
    burin_target target = burin_target_defaults();
    target.color.data = made->color;
    target.shadow.data = made->shadow;
    target.face.data = made->face;
    target.normal.data = made->normal;
    return burin_render(context, made->scene, &made->camera, &made->light, &made->options, &target);
}

static bool is_hatched(int pixel) { return (pixel % WIDTH + pixel / WIDTH) % 4 == 3; }

/* Whether the pixel and its eight neighbours show one triangle, so that no outline is there. */
static bool is_well_inside(const shot *made, int pixel) {
    int x = pixel % WIDTH, y = pixel / WIDTH;
    if (x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1)
        return false;
    for (int i = 0; i < 9; i++)
        if (made->face[pixel + (i / 3 - 1) * WIDTH + i % 3 - 1] != made->face[pixel])
            return false;
    return true;
}

static shot *random_convex_shot(burin_context *context, uint64_t *seed) {
    soup faces = {0};
    int sides = (int)random_between(seed, 4, 14);
    if (random_unit(seed) < 0.5)
        soup_sphere(&faces, (vec3){0, 0, 0}, 1.5, sides);
    else
        soup_cylinder(&faces, (vec3){0, 0, -1}, 1.2, 2, sides);
    vec3 axis = random_direction(seed);
    for (size_t i = 0; i < 3 * faces.triangles; i++)
        faces.corners[i] = vec3_step(faces.corners[i], axis, vec3_dot(faces.corners[i], axis) / 2);
    shot *made = shot_of(context, &faces, BURIN_LOOK_CLASSIC);
    made->camera.eye = vec3_scale(random_direction(seed), 6);
    made->camera.projection = random_unit(seed) < 0.5 ? BURIN_PARALLEL : BURIN_PERSPECTIVE;
    made->light.kind = random_unit(seed) < 0.5 ? BURIN_LIGHT_DISTANT : BURIN_LIGHT_POINT;
    made->light.position = vec3_scale(random_direction(seed), 5);
    return made;
}

/* Gives the number of hatched pixels, and frees the shot. */
static size_t check_classic_shade(burin_context *context, shot *made) {
    size_t shaded = 0;
    assert_ok(context, take(context, made));
    for (int i = 0; i < PIXELS; i++) {
        bool black = color_equal(made->color[i], BLACK);
        assert_true(black || color_equal(made->color[i], WHITE));
        if (made->face[i] == BURIN_NONE || !is_well_inside(made, i))
            continue;
        require(black == (made->shadow[i] && is_hatched(i)), "at %d, %d", i % WIDTH, i / WIDTH);
        shaded += black;
    }
    shot_free(made);
    return shaded;
}

static void classic_shades_the_faces_that_the_shadow_pass_does(void **state) {
    uint64_t seed = 1;
    size_t shaded = 0;
    for (int trial = 0; trial < 90; trial++) {
        shot *made = random_convex_shot(*state, &seed);
        made->options.method = trial % 3 ? BURIN_METHOD_ZBUFFER : BURIN_METHOD_CULL;
        shaded += check_classic_shade(*state, made);
    }
    assert_true(shaded > 50000);
    shot *at_noon = shot_of_cube(*state, BURIN_LOOK_CLASSIC);
    at_noon->light.position = (vec3){0, 0, 1};
    assert_true(check_classic_shade(*state, at_noon) > 2000);
}

static int count_color(const shot *made, burin_color color) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++)
        count += color_equal(made->color[i], color);
    return count;
}

/* Of a cube's nine visible edges, three are upright and six run at 30 degrees. */
static void one_bit_looks_draw_each_visible_edge_once(void **state) {
    double edge = 2 * sqrt(2.0 / 3) * HEIGHT / 4, want = edge * (3 + 6 * cos(radians(30)));
    for (burin_look look = BURIN_LOOK_INK; look <= BURIN_LOOK_CLASSIC; look++) {
        shot *made = shot_of_cube(*state, look);
        made->options.shadows = false;
        made->options.one_bit = true;
        made->options.exact = look == BURIN_LOOK_INK;
        assert_ok(*state, take(*state, made));
        assert_near(count_color(made, BLACK), want, 12);
        assert_int_equal(count_color(made, BLACK) + count_color(made, WHITE), PIXELS);
        shot_free(made);
    }
}

static void classic_hides_what_is_behind_a_long_face(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-20, -20}, (vec2){9, 20}, 0);
    soup_box(&faces, (vec3){0, -1, -1}, (vec3){1, 0, -0.05});
    shot *made = shot_of(*state, &faces, BURIN_LOOK_CLASSIC);
    assert_ok(*state, take(*state, made));
    assert_int_equal(count_color(made, WHITE), PIXELS);
    shot_free(made);
}

/* Two sheets that cross along the middle of the picture, and one sheet folded the same way. */
static void classic_draws_a_valley_once(void **state) {
    for (int reach = 0; reach <= 9; reach += 9) {
        soup faces = {0};
        for (int side = -1; side <= 1; side += 2)
            soup_quad(&faces, (vec3){-reach * side, reach, -9}, (vec3){9 * side, -9, -9},
                      (vec3){9 * side, -9, 9}, (vec3){-reach * side, reach, 9});
        shot *made = shot_of(*state, &faces, BURIN_LOOK_CLASSIC);
        made->camera.eye = (vec3){0, -10, 0};
        made->options.shadows = false;
        assert_ok(*state, take(*state, made));
        assert_int_equal(count_color(made, BLACK), HEIGHT);
        for (int y = 0; y < HEIGHT; y++)
            assert_true(color_equal(made->color[y * WIDTH + WIDTH / 2], BLACK));
        shot_free(made);
    }
}

/* A wall that runs from behind the eye is cut at the near plane, and still shaded all over. */
static void classic_shades_faces_that_pass_the_eye(void **state) {
    soup faces = {0};
    soup_box(&faces, (vec3){-1, -50, -1}, (vec3){1, 5, 1});
    shot *made = shot_of(*state, &faces, BURIN_LOOK_CLASSIC);
    made->camera.eye = (vec3){0.3, -4, 0.2};
    made->camera.projection = BURIN_PERSPECTIVE;
    made->camera.fov = 100;
    made->light.position = (vec3){1, 2, 3};
    assert_ok(*state, take(*state, made));
    for (int i = 0; i < PIXELS; i++) {
        const float *normal = made->normal[i];
        bool is_turned =
            vec3_dot((vec3){normal[0], normal[1], normal[2]}, made->light.position) < 0;
        if (is_well_inside(made, i))
            assert_int_equal(color_equal(made->color[i], BLACK), is_turned && is_hatched(i));
    }
    shot_free(made);
}

static void one_bit_hatching_is_regular(void **state) {
    soup faces = {0};
    soup_rectangle(&faces, (vec2){-20, -20}, (vec2){20, 20}, 0);
    shot *made = shot_of(*state, &faces, BURIN_LOOK_INK);
    made->light.position = (vec3){0, 0, -1};
    made->options.one_bit = true;
    assert_ok(*state, take(*state, made));
    assert_int_equal(count_color(made, BLACK), PIXELS / 4);
    for (int i = WIDTH; i < PIXELS; i++)
        assert_true(i % WIDTH == WIDTH - 1 ||
                    color_equal(made->color[i], made->color[i - WIDTH + 1]));
    shot_free(made);
}

static void the_model_is_white_on_a_clear_background(void **state) {
    for (burin_look look = BURIN_LOOK_INK; look <= BURIN_LOOK_CLASSIC; look++) {
        shot *made = shot_of_cube(*state, look);
        made->options.background.a = 0;
        assert_ok(*state, take(*state, made));
        for (int i = 0; i < PIXELS; i++)
            if (made->face[i] != BURIN_NONE)
                assert_int_equal(made->color[i].a, 255);
            else
                assert_true(made->color[i].a == 0 || made->color[i].r == 0);
        assert_int_equal(made->color[0].a, 0);
        assert_true(color_equal(made->color[HEIGHT / 4 * WIDTH + WIDTH / 2], WHITE));
        shot_free(made);
    }
}

static void edges_darken_the_creases_and_nothing_else(void **state) {
    shot *plain = shot_of_cube(*state, BURIN_LOOK_SHADED);
    shot *lined = shot_of_cube(*state, BURIN_LOOK_SHADED);
    lined->options.edges = true;
    assert_ok(*state, take(*state, plain));
    assert_ok(*state, take(*state, lined));
    for (int y = HEIGHT / 2 + 5; y < HEIGHT / 2 + 70; y++) {
        int middle = y * WIDTH + WIDTH / 2;
        assert_true(lined->color[middle].g < plain->color[middle].g - 15);
        assert_memory_equal(&lined->color[middle + 2], &plain->color[middle + 2], 3 * sizeof BLACK);
    }
    shot_free(plain);
    shot_free(lined);
}

static void take_in_bands(burin_context *context, burin_renderer *renderer, const shot *made,
                          burin_color *colors) {
    assert_ok(context, burin_renderer_begin(context, renderer, made->scene, &made->camera,
                                            &made->light, &made->options));
    burin_target target = burin_target_defaults();
    for (target.rows = 3; target.top < HEIGHT; target.top += target.rows) {
        target.color.data = colors + target.top * WIDTH;
        assert_ok(context, burin_renderer_draw(context, renderer, &target));
    }
}

static void bands_on_one_thread_make_the_same_picture(void **state) {
    static burin_color banded[PIXELS];
    burin_context_options serial = burin_context_defaults();
    serial.threads = 1;
    burin_context *context;
    burin_renderer *renderer;
    assert_ok(NULL, burin_context_create(&serial, &context));
    assert_ok(context, burin_renderer_create(context, &renderer));
    uint64_t seed = 2;
    for (int trial = 0; trial < 12; trial++) {
        shot *made = random_convex_shot(*state, &seed);
        made->options.look = (burin_look)(trial % 3);
        made->options.edges = true;
        made->options.background.a = trial % 2 * 255;
        assert_ok(*state, take(*state, made));
        take_in_bands(context, renderer, made, banded);
        assert_memory_equal(banded, made->color, sizeof banded);
        shot_free(made);
    }
    burin_renderer_destroy(renderer);
    burin_context_destroy(context);
}

static void assert_refused(burin_context *context, burin_status status, const char *word) {
    assert_int_equal(status, BURIN_ERROR_ARGUMENT);
    require(strstr(burin_context_error(context), word), "%s", burin_context_error(context));
}

static void bad_requests_are_named(void **state) {
    shot *made = shot_of_cube(*state, BURIN_LOOK_SHADED);
    burin_renderer *renderer;
    burin_target target = burin_target_defaults();
    assert_ok(*state, burin_renderer_create(*state, &renderer));
    assert_refused(*state, burin_renderer_draw(*state, renderer, &target), "no frame");
    assert_ok(*state,
              burin_renderer_begin(*state, renderer, made->scene, &made->camera, NULL, NULL));
    assert_refused(*state, burin_renderer_draw(*state, renderer, &target), "no buffer");
    target.depth = (burin_buffer){made->face, WIDTH};
    assert_refused(*state, burin_renderer_draw(*state, renderer, &target), "depth buffer's stride");
    target.top = HEIGHT;
    assert_refused(*state, burin_renderer_draw(*state, renderer, &target), "band");
    made->options.crease = NAN;
    assert_refused(*state, take(*state, made), "crease");
    made->options.aa = 0;
    assert_refused(*state, take(*state, made), "anti-aliasing");
    burin_renderer_destroy(renderer);
    shot_free(made);
}

static void every_allocation_may_fail(void **state) {
    for (burin_look look = BURIN_LOOK_INK; look <= BURIN_LOOK_CLASSIC; look++) {
        shot *made = shot_of_cube(*state, look);
        assert_ok(*state, take(*state, made)); /* the scene keeps what its first picture builds */
        check_every_allocation(take, made);
        shot_free(made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_shades_the_faces_that_the_shadow_pass_does),
        cmocka_unit_test(one_bit_looks_draw_each_visible_edge_once),
        cmocka_unit_test(classic_hides_what_is_behind_a_long_face),
        cmocka_unit_test(classic_draws_a_valley_once),
        cmocka_unit_test(classic_shades_faces_that_pass_the_eye),
        cmocka_unit_test(one_bit_hatching_is_regular),
        cmocka_unit_test(the_model_is_white_on_a_clear_background),
        cmocka_unit_test(edges_darken_the_creases_and_nothing_else),
        cmocka_unit_test(bands_on_one_thread_make_the_same_picture),
        cmocka_unit_test(bad_requests_are_named),
        cmocka_unit_test(every_allocation_may_fail)};
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
