#include "base/color.h"
#include "pictures.h"

static picture made, other;

static const burin_color WHITE = {255, 255, 255, 255};
static const burin_color RED = {255, 0, 0, 255}, BLUE = {0, 0, 255, 255};

/* A square that fills a picture from above. */
static void take_square(burin_context *context, const burin_material *material,
                        const picture_setup *how, picture *into) {
    burin_scene *scene = empty_scene(context);
    assert_ok(context, add_square(context, scene, 6, 0, material));
    take_picture(context, scene, how, into);
    burin_scene_destroy(scene);
}

static burin_color as_lit(burin_context *context, burin_color color) {
    const burin_material material = material_of(color, BURIN_ALPHA_OPAQUE);
    const picture_setup how = setup_from_above();
    take_square(context, &material, &how, &other);
    return other.color[0];
}

/* Its left half is one colour, and its right half another. */
static burin_texture *halved_texture(burin_context *context, burin_color left, burin_color right) {
    burin_color texels[16];
    for (int i = 0; i < 16; i++)
        texels[i] = i < 8 ? left : right;
    burin_texture *texture;
    assert_ok(context, burin_texture_create(context, texels, 16, 1, 0, &texture));
    return texture;
}

/* u is 0 at x = -2 and 1 at x = 2. */
static void textures_repeat_clamp_and_mirror(void **state) {
    const char *const wanted[] = {"brbr", "rrbb", "rrbb"};
    const double places[] = {-3, -1, 1, 3};
    const burin_color red = as_lit(*state, RED), blue = as_lit(*state, BLUE);
    const picture_setup how = setup_from_above();
    burin_material material = material_of(WHITE, BURIN_ALPHA_OPAQUE);
    material.texture = halved_texture(*state, RED, BLUE);
    for (material.wrap_u = 0; material.wrap_u <= BURIN_WRAP_MIRROR; material.wrap_u++) {
        take_square(*state, &material, &how, &made);
        for (int i = 0; i < 4; i++)
            assert_color_near(made.color[pixel_at(places[i], 0)],
                              wanted[material.wrap_u][i] == 'r' ? red : blue, 1);
        assert_color_near(made.color[pixel_at(4.6, 0)],
                          material.wrap_u == BURIN_WRAP_MIRROR ? red : blue, 1);
    }
    burin_texture_release(material.texture);
}

/* An opaque material takes no notice of alpha. */
static void a_fine_pattern_averages_in_linear_light(void **state) {
    enum { SIDE = 512 };
    static burin_color texels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        texels[i] = (i + i / SIDE) % 2 ? WHITE : (burin_color){0, 0, 0, 0};
    const uint8_t half = byte_from_unit(srgb_from_linear(0.5));
    const burin_color grey = as_lit(*state, (burin_color){half, half, half, 255});
    const picture_setup how = setup_from_above();
    burin_material material = material_of(WHITE, BURIN_ALPHA_OPAQUE);
    assert_ok(*state, burin_texture_create(*state, texels, SIDE, SIDE, 0, &material.texture));
    take_square(*state, &material, &how, &made);
    for (int i = 0; i < PIXELS; i++)
        assert_color_near(made.color[i], grey, 8);
    burin_texture_release(material.texture);
}

/* Two faces that fill a picture from above. They meet at x = 0.1, which is inside a stamp. The
 * right one's texture coordinates run from `low` to `high`; the left one repeats its texture
 * finely. */
static void take_pair(burin_context *context, const burin_material materials[2],
                      uint32_t right_material, double low, double high) {
    const vec3 points[] = {{-6, -6, 0},  {0.1, -6, 0}, {0.1, 6, 0}, {-6, 6, 0},
                           {0.1, -6, 0}, {6, -6, 0},   {6, 6, 0},   {0.1, 6, 0}};
    const vec2 uvs[] = {{0, 0},   {100, 0},  {100, 1},  {0, 1},
                        {low, 0}, {high, 0}, {high, 0}, {low, 0}};
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, 8, 0, BURIN_FLOAT64};
    data.uvs.values = (burin_array){uvs, 8, 0, BURIN_FLOAT64};
    data.face_count = 2;
    data.face_sizes = (const uint32_t[]){4, 4};
    data.materials = materials;
    data.material_count = 2;
    data.face_materials = (const uint32_t[]){0, right_material};
    const picture_setup how = setup_from_above();
    take_mesh(context, &data, &how, &made);
}

static void a_texture_is_not_blurred_by_the_face_beside_it(void **state) {
    enum { LONG = 4096 };
    static const burin_color texels[LONG];
    const burin_color red = as_lit(*state, RED);
    burin_material materials[2];
    materials[0] = materials[1] = material_of(WHITE, BURIN_ALPHA_OPAQUE);
    materials[0].texture = materials[1].texture = halved_texture(*state, RED, BLUE);
    take_pair(*state, materials, 0, 0.25, 0.25); /* as models that are coloured by a palette do */
    assert_color_near(made.color[pixel_at(0.1, 0)], red, 1);

    assert_ok(*state, burin_texture_create(*state, texels, LONG, 1, 0, &materials[0].texture));
    take_pair(*state, materials, 1, 0.25, 1);
    assert_color_near(made.color[pixel_at(0.1, 0)], red, 1);
    burin_texture_release(materials[0].texture);
    burin_texture_release(materials[1].texture);
}

/* A floor with stripes that are one unit wide, however large it is. */
static void take_floor(burin_context *context, const burin_material *material, double half,
                       picture *into) {
    const vec3 points[] = {{-half, 0, -half}, {half, 0, -half}, {half, 0, half}, {-half, 0, half}};
    const vec2 uvs[] = {{0, 0}, {half, 0}, {half, 0}, {0, 0}};
    const burin_mesh_data data = quad_data(points, uvs, material);
    const picture_setup how = setup_between((vec3){0, 1.7, 0}, (vec3){0.6, 0, 2}, 50, 0);
    take_mesh(context, &data, &how, into);
}

static void a_texture_stays_in_place_on_a_huge_floor(void **state) {
    burin_material material = material_of(WHITE, BURIN_ALPHA_OPAQUE);
    material.texture = halved_texture(*state, RED, BLUE);
    take_floor(*state, &material, 20, &other);
    take_floor(*state, &material, 2000, &made);
    for (int i = 0; i < PIXELS; i++)
        assert_color_near(made.color[i], other.color[i], 4);
    burin_texture_release(material.texture);
}

static void colours_multiply_in_linear_light(void **state) {
    const burin_color own = {200, 120, 255, 255}, texel = {180, 220, 90, 255};
    burin_color product = own;
    for (int i = 0; i < 3; i++)
        ((uint8_t *)&product)[i] = byte_from_unit(
            srgb_from_linear(linear_from_srgb(((const uint8_t *)&own)[i] / 255.0) *
                             linear_from_srgb(((const uint8_t *)&texel)[i] / 255.0)));
    const picture_setup how = setup_from_above();
    burin_material material = material_of(own, BURIN_ALPHA_OPAQUE);
    material.texture = halved_texture(*state, texel, texel);
    take_square(*state, &material, &how, &made);
    assert_color_near(made.color[0], as_lit(*state, product), 1);
    burin_texture_release(material.texture);
}

static void corner_colours_blend_across_a_face(void **state) {
    const vec3 points[] = {{-4, -20, 0}, {4, 0, 0}, {-4, 20, 0}};
    const burin_color colors[] = {RED, BLUE, RED};
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, 3, 0, BURIN_FLOAT64};
    data.colors.values = (burin_array){colors, 3, 0, BURIN_UINT8};
    data.face_count = 1;
    const picture_setup how = setup_from_above();
    take_mesh(*state, &data, &how, &made);
    assert_color_near(made.color[pixel_at(-2, 0)], as_lit(*state, (burin_color){190, 0, 65, 255}),
                      1);
}

/* The mask is solid in three stripes, each 0.5 wide and 3 long. */
static void a_masks_holes_let_sight_and_light_through(void **state) {
    burin_material lace = material_of(WHITE, BURIN_ALPHA_MASK);
    lace.texture = halved_texture(*state, RED, (burin_color){0, 0, 0, 0});
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, add_square(*state, scene, 6, 0, NULL));
    assert_ok(*state, add_square(*state, scene, 1.5, 3, &lace));
    picture_setup how = setup_from_above();
    how.light.position = (vec3){-1, 0, 1};
    take_picture(*state, scene, &how, &made);
    int seen = 0, dark = 0;
    for (int i = 0; i < PIXELS; i++) {
        seen += made.object[i] == 1;
        dark += made.shadow[i];
    }
    assert_int_equal(seen, 3 * 5 * 30);
    assert_int_equal(dark, 3 * 5 * 30);
    burin_texture_release(lace.texture);
    burin_scene_destroy(scene);
}

/* The squares' diagonals run through the centres of pixels, which must be blended once. */
static void translucent_faces_blend_in_order_and_cast_no_shadow(void **state) {
    const burin_material red = material_of((burin_color){255, 0, 0, 128}, BURIN_ALPHA_BLEND);
    const burin_material blue = material_of((burin_color){0, 0, 255, 128}, BURIN_ALPHA_BLEND);
    const burin_material floor = material_of(WHITE, BURIN_ALPHA_OPAQUE);
    const burin_color a = as_lit(*state, RED), b = as_lit(*state, BLUE), c = as_lit(*state, WHITE);
    const burin_color want = {(2 * a.r + b.r + c.r) / 4, (2 * a.g + b.g + c.g) / 4,
                              (2 * a.b + b.b + c.b) / 4, 255};
    burin_scene *scene = empty_scene(*state);
    assert_ok(*state, add_square(*state, scene, 6, 1, &blue));
    assert_ok(*state, add_square(*state, scene, 6, 2, &red));
    assert_ok(*state, add_square(*state, scene, 6, 0, &floor));
    picture_setup how = setup_from_above();
    for (int method = BURIN_METHOD_ZBUFFER; method <= BURIN_METHOD_PAINTER; method++) {
        how.options.method = method;
        take_picture(*state, scene, &how, &made);
        for (int i = 0; i < PIXELS; i++) {
            assert_color_near(made.color[i], want, 2);
            assert_int_equal(made.object[i], 1);
        }
    }
    burin_scene_destroy(scene);
}

/* Each sample of a tile shows other packs, more in all than its table of facets holds. */
static void a_ball_far_finer_than_its_samples_looks_like_a_coarser_one(void **state) {
    static picture coarse;
    picture_setup how = setup_from_above();
    how.options.aa = 3;
    how.options.shadows = false;
    for (int sides = 150; sides <= 600; sides *= 4) {
        soup faces = {0};
        soup_sphere(&faces, (vec3){-1.8, 0.8, 0}, 3, sides);
        burin_scene *scene = soup_into_scene(*state, &faces);
        take_picture(*state, scene, &how, sides == 150 ? &coarse : &made);
        burin_scene_destroy(scene);
    }
    for (int i = 0; i < PIXELS; i++)
        if (coarse.depth[i] < 9)
            assert_color_near(made.color[i], coarse.color[i], 2);
}

/* Nearly all of the mesh is too fine to smooth, but the coarse ball in it is not. */
static void a_coarse_part_of_a_fine_mesh_stays_smooth(void **state) {
    static picture alone;
    picture_setup how = setup_from_above();
    how.options.shadows = false;
    for (int is_alone = 0; is_alone < 2; is_alone++) {
        soup faces = {0};
        soup_sphere(&faces, (vec3){-2, 0, 0}, 2.5, 16);
        if (!is_alone)
            soup_sphere(&faces, (vec3){3, 0, 0}, 1, 120);
        burin_scene *scene = soup_into_scene(*state, &faces);
        take_picture(*state, scene, &how, is_alone ? &alone : &made);
        burin_scene_destroy(scene);
    }
    for (int i = 0; i < PIXELS; i++)
        if (alone.face[i] != BURIN_NONE && made.face[i] == alone.face[i])
            assert_color_near(made.color[i], alone.color[i], 1);
}

static void anti_aliasing_measures_cover_and_leaves_no_fringe(void **state) {
    soup faces = {0};
    soup_triangle(&faces, (vec3){-4, -3, 0}, (vec3){4.2, -2.9, 0}, (vec3){-1, 3.3, 0});
    const double area =
        100 * triangle_normal(faces.corners[0], faces.corners[1], faces.corners[2]).z / 2;
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_from_above();
    how.options.background = (burin_color){0, 255, 0, 0};
    for (how.options.aa = 2; how.options.aa <= 8; how.options.aa++) {
        take_picture(*state, scene, &how, &made);
        burin_color inside = made.color[pixel_at(0, 0)];
        double cover = 0;
        int partial = 0;
        for (int i = 0; i < PIXELS; i++) {
            inside.a = made.color[i].a;
            assert_color_near(made.color[i], inside.a ? inside : how.options.background, 1);
            cover += inside.a / 255.0;
            partial += inside.a % 255 != 0;
        }
        assert_near(cover, area, 3);
        assert_true(partial > 150);
    }
    burin_scene_destroy(scene);
}

/* The most that green changes from one pixel of the model to the next, within `radius` of the
 * middle. */
static int largest_step(const picture *of, double radius) {
    int largest = 0;
    for (int i = 0; i + 1 < PIXELS; i++) {
        int x = i % WIDTH - WIDTH / 2, y = i / WIDTH - HEIGHT / 2;
        int step = abs(of->color[i].g - of->color[i + 1].g);
        if (hypot(x, y) < radius && step > largest)
            largest = step;
    }
    return largest;
}

static void curves_are_smooth_to_the_edge_of_their_shadow_and_creases_sharp(void **state) {
    soup faces = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 6, 20);
    burin_scene *scene = soup_into_scene(*state, &faces);
    picture_setup how = setup_between((vec3){20, 3, 4}, (vec3){0, 0, 0}, 0, 8);
    how.light.position = (vec3){-0.1, 0.5, 1};
    take_picture(*state, scene, &how, &made);
    assert_in_range(largest_step(&made, 38), 1, 3);
    how.options.exact = true;
    take_picture(*state, scene, &how, &made);
    assert_in_range(largest_step(&made, 38), 6, 255);
    how.options.shadows = false;
    how.options.crease = 5;
    take_picture(*state, scene, &how, &made);
    assert_in_range(largest_step(&made, 38), 10, 255);
    burin_scene_destroy(scene);
}

static void winding_does_not_change_the_picture(void **state) {
    soup faces = {0}, jumbled = {0};
    soup_sphere(&faces, (vec3){0, 0, 0}, 3, 20);
    for (size_t i = 0; i < faces.triangles; i++) {
        const vec3 *c = &faces.corners[3 * i];
        soup_triangle(&jumbled, c[0], c[1 + i % 2], c[2 - i % 2]);
    }
    burin_scene *scenes[] = {soup_into_scene(*state, &faces), soup_into_scene(*state, &jumbled)};
    picture_setup how = setup_between((vec3){9, 3, 4}, (vec3){0, 0, 0}, 40, 0);
    take_picture(*state, scenes[0], &how, &made);
    take_picture(*state, scenes[1], &how, &other);
    for (int i = 0; i < PIXELS; i++) {
        assert_color_near(made.color[i], other.color[i], 1);
        assert_true(made.color[i].g > 60); /* and no side is black */
    }
    burin_scene_destroy(scenes[0]);
    burin_scene_destroy(scenes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(textures_repeat_clamp_and_mirror),
        cmocka_unit_test(a_fine_pattern_averages_in_linear_light),
        cmocka_unit_test(a_texture_is_not_blurred_by_the_face_beside_it),
        cmocka_unit_test(a_texture_stays_in_place_on_a_huge_floor),
        cmocka_unit_test(colours_multiply_in_linear_light),
        cmocka_unit_test(corner_colours_blend_across_a_face),
        cmocka_unit_test(a_masks_holes_let_sight_and_light_through),
        cmocka_unit_test(translucent_faces_blend_in_order_and_cast_no_shadow),
        cmocka_unit_test(a_ball_far_finer_than_its_samples_looks_like_a_coarser_one),
        cmocka_unit_test(a_coarse_part_of_a_fine_mesh_stays_smooth),
        cmocka_unit_test(anti_aliasing_measures_cover_and_leaves_no_fringe),
        cmocka_unit_test(curves_are_smooth_to_the_edge_of_their_shadow_and_creases_sharp),
        cmocka_unit_test(winding_does_not_change_the_picture),
    };
    return cmocka_run_group_tests(tests, context_setup, context_teardown);
}
