#include "frames.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GRID = 40, LOOSE = 60, TEXTURE_SIDE = 37 };
enum { BOWL_POINTS = (GRID + 1) * (GRID + 1), FACES = 2 * GRID * GRID + LOOSE };
enum { POINTS = BOWL_POINTS + 3 * LOOSE };

void check(burin_status status) {
    if (status == BURIN_OK)
        return;
    (void)fprintf(stderr, "a call failed with status %d\n", status);
    exit(EXIT_FAILURE);
}

/* From -1 to 1. */
static double noise(uint64_t *seed) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (double)(*seed >> 11) / 0x1p52 - 1;
}

static void fill_bytes(void *bytes, size_t count, uint64_t *seed) {
    for (size_t i = 0; i < count; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)(128 + 127 * noise(seed));
}

/* A rough bowl of small triangles, under large loose ones that pierce each other. */
static void make_shape(burin_vec3 points[POINTS], uint32_t corners[FACES][3], uint64_t *seed) {
    for (uint32_t i = 0, face = 0; i < BOWL_POINTS; i++) {
        uint32_t column = i % (GRID + 1), row = i / (GRID + 1), above = i + GRID + 1;
        double x = 2.0 * column / GRID - 1, y = 2.0 * row / GRID - 1;
        points[i] = (burin_vec3){x, y, (x * x + y * y) / 2 - 1 + 0.005 * noise(seed)};
        if (column == GRID || row == GRID)
            continue;
        memcpy(corners[face++], (uint32_t[]){i, i + 1, above}, sizeof *corners);
        memcpy(corners[face++], (uint32_t[]){i + 1, above + 1, above}, sizeof *corners);
    }
    for (uint32_t i = 0; i < 3 * LOOSE; i++) {
        burin_vec3 *point = &points[BOWL_POINTS + i];
        point->x = noise(seed);
        point->y = noise(seed);
        point->z = i % 3 ? point[-1].z + 0.1 * noise(seed) : noise(seed);
        corners[FACES - LOOSE + i / 3][i % 3] = BOWL_POINTS + i;
    }
}

static burin_mesh *make_mesh(burin_context *context, burin_texture *texture, uint64_t *seed) {
    static burin_vec3 points[POINTS];
    static burin_color colors[POINTS];
    static uint32_t corners[FACES][3], face_materials[FACES];
    burin_material materials[3];
    make_shape(points, corners, seed);
    fill_bytes(colors, sizeof colors, seed);
    for (uint32_t i = 0; i < FACES; i++)
        face_materials[i] = i % 7 < 3 ? i % 7 : BURIN_NONE;
    for (int i = 0; i < 3; i++) {
        materials[i] = burin_material_defaults();
        materials[i].texture = texture;
        materials[i].alpha = (burin_alpha)i;
        materials[i].alpha_cutoff = 0.25;
        materials[i].wrap_u = (burin_wrap)i;
        materials[i].mag_filter = i == 0 ? BURIN_FILTER_NEAREST : BURIN_FILTER_LINEAR;
        materials[i].one_sided = i == 1;
        materials[i].unlit = i == 2;
    }
    materials[0].roughness = materials[0].metalness = 0.9;
    materials[0].metal_rough_texture = materials[1].emission_texture = texture;
    materials[1].emission = (burin_color){200, 40, 90, 255};
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, POINTS, 0, BURIN_FLOAT64};
    data.face_count = FACES;
    data.corners = *corners;
    if (texture) {
        data.uvs.values = (burin_array){points, POINTS, sizeof *points, BURIN_FLOAT64};
        data.colors.values = (burin_array){colors, POINTS, 0, BURIN_UINT8};
        data.materials = materials;
        data.material_count = 3;
        data.face_materials = face_materials;
    }
    burin_mesh *mesh;
    check(burin_mesh_create(context, &data, &mesh));
    return mesh;
}

/* The plain mesh is there twice in one place, to tie in depth. */
burin_scene *make_scene(burin_context *context) {
    static burin_color texels[TEXTURE_SIDE * TEXTURE_SIDE];
    const burin_transform mirrored = {{{-1, 0.2, 0, 2}, {0, 0.7, 0, 0}, {0, 0, 1.2, 0}}};
    uint64_t seed = 1;
    burin_texture *texture;
    burin_scene *scene;
    fill_bytes(texels, sizeof texels, &seed);
    check(burin_texture_create(context, texels, TEXTURE_SIDE, TEXTURE_SIDE, 0, &texture));
    burin_mesh *plain = make_mesh(context, NULL, &seed),
               *painted = make_mesh(context, texture, &seed);
    check(burin_scene_create(context, &scene));
    check(burin_scene_add(context, scene, plain, NULL, NULL));
    check(burin_scene_add(context, scene, painted, NULL, &mirrored));
    check(burin_scene_add(context, scene, plain, NULL, NULL));
    burin_scene_set_ground(scene, true);
    burin_mesh_release(plain);
    burin_mesh_release(painted);
    burin_texture_release(texture);
    return scene;
}

static void begin_frame(burin_context *context, burin_renderer *renderer, const burin_scene *scene,
                        int frame) {
    burin_camera camera = burin_camera_defaults();
    camera.width = WIDTH;
    camera.height = HEIGHT;
    camera.eye = frame % 4 == 1 ? (burin_vec3){0.3, 0.2, 0.1} : (burin_vec3){2, -5, 3};
    camera.target = (burin_vec3){1, 0, -0.3};
    camera.up = (burin_vec3){0, 0, 1};
    camera.projection = frame % 4 ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    camera.fov = 40;
    camera.ortho_height = 4;
    burin_camera_orbit(&camera, 50.0 * frame);

    burin_light light = burin_light_defaults();
    light.kind = frame % 5 < 2 ? BURIN_LIGHT_POINT : BURIN_LIGHT_DISTANT;
    light.position = frame % 5 ? (burin_vec3){-9, -7, 14} : (burin_vec3){1, 0.3, 0.5};

    burin_render_options options = burin_render_defaults();
    options.method = frame % 6 < 3 ? (burin_method)(frame % 6) : BURIN_METHOD_ZBUFFER;
    options.aa = 1 + (frame % 7 == 3);
    options.exact = frame % 7 == 2;
    options.shadows = frame % 7 != 1;
    options.sky = frame == 1 || frame == 3;
    options.light_size = frame == 16 ? 8 : 0;
    options.background.a = frame % 2 ? 255 : 0;
    check(burin_renderer_begin(context, renderer, scene, &camera, &light, &options));
}

void draw_frames(burin_context *context, const burin_scene *scene, int band_rows,
                 passes drawn[FRAMES]) {
    static const burin_weighted_light suns[] = {{{1, 2, 3}, 0.3}, {{-4, 1, 1}, 1.1}};
    burin_renderer *renderer;
    check(burin_renderer_create(context, &renderer));
    memset(drawn, 0xAB, FRAMES * sizeof *drawn);
    for (int frame = 0; frame < FRAMES; frame++) {
        begin_frame(context, renderer, scene, frame);
        for (int top = 0; top < HEIGHT; top += band_rows) {
            burin_target target = burin_target_defaults();
            target.top = top;
            target.rows = HEIGHT - top < band_rows ? HEIGHT - top : band_rows;
            target.color.data = drawn[frame].color[top];
            target.depth.data = drawn[frame].depth[top];
            target.shadow.data = drawn[frame].shadow[top];
            target.normal.data = drawn[frame].normal[top];
            target.face.data = drawn[frame].face[top];
            target.object.data = drawn[frame].object[top];
            target.sky.data = frame == 3 ? drawn[frame].sky[top] : NULL;
            target.sun_hours.data = frame % 3 == 2 ? drawn[frame].sun_hours[top] : NULL;
            target.suns = suns;
            target.sun_count = sizeof suns / sizeof *suns;
            check(burin_renderer_draw(context, renderer, &target));
        }
    }
    burin_renderer_destroy(renderer);
}

const char *cpu_name(burin_cpu kernels) {
    static const char *const names[] = {"best", "scalar", "sse2", "avx2", "neon", "simd128"};
    return names[kernels];
}

burin_context *context_with(burin_cpu kernels, int threads) {
    burin_context_options options = burin_context_defaults();
    options.cpu = kernels;
    options.threads = threads;
    burin_context *context;
    return burin_context_create(&options, &context) == BURIN_OK ? context : NULL;
}
