#include "turntable.h"

#include "base/memory.h"
#include "base/stats.h"
#include "knot.h"

#include <stdio.h>
#include <stdlib.h>

void turntable_check(const burin_context *context, burin_status status) {
    if (status == BURIN_OK)
        return;
    (void)fprintf(stderr, "bench: %s\n", burin_context_error(context));
    exit(EXIT_FAILURE);
}

burin_context *turntable_context(int threads) {
    burin_context_options options = burin_context_defaults();
    options.threads = threads;
    burin_context *context;
    turntable_check(NULL, burin_context_create(&options, &context));
    return context;
}

static burin_scene *scene_of(burin_context *context, const burin_mesh_data *data) {
    burin_mesh *mesh;
    burin_scene *scene;
    turntable_check(context, burin_mesh_create(context, data, &mesh));
    turntable_check(context, burin_scene_create(context, &scene));
    turntable_check(context, burin_scene_add(context, scene, mesh, NULL, NULL));
    burin_mesh_release(mesh);
    return scene;
}

burin_scene *turntable_knot(burin_context *context, double triangles) {
    const knot shape = knot_of(triangles);
    vec3 *points;
    uint32_t(*corners)[3];
    turntable_check(context, ALLOCATE(context, points, shape.point_count));
    turntable_check(context, ALLOCATE(context, corners, shape.triangle_count));
    for (uint32_t i = 0; i < shape.point_count; i++)
        points[i] = knot_point(&shape, i);
    for (uint32_t i = 0; i < shape.triangle_count; i++)
        for (int k = 0; k < 3; k++)
            corners[i][k] = knot_corner(&shape, i, k);
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, shape.point_count, 0, BURIN_FLOAT64};
    data.face_count = shape.triangle_count;
    data.corners = *corners;
    burin_scene *scene = scene_of(context, &data);
    memory_free(points);
    memory_free(corners);
    return scene;
}

double turntable_seconds(burin_context *context, const burin_scene *scene, int frames) {
    static _Alignas(64) burin_color pixels[TURNTABLE_HEIGHT][TURNTABLE_WIDTH];
    burin_target target = burin_target_defaults();
    target.color.data = pixels;
    burin_framing framing = burin_framing_defaults();
    framing.width = TURNTABLE_WIDTH;
    framing.height = TURNTABLE_HEIGHT;
    framing.orbit = 360;
    burin_camera camera = burin_camera_defaults();
    burin_renderer *renderer;
    turntable_check(context, burin_camera_frame(context, scene, &framing, &camera));
    turntable_check(context, burin_renderer_create(context, &renderer));

    double start = clock_seconds();
    for (int frame = 0; frame < frames; frame++) {
        turntable_check(context,
                        burin_renderer_begin(context, renderer, scene, &camera, NULL, NULL));
        turntable_check(context, burin_renderer_draw(context, renderer, &target));
        burin_camera_orbit(&camera, framing.orbit / frames);
    }
    double seconds = clock_seconds() - start;
    burin_renderer_destroy(renderer);
    return seconds / frames;
}
