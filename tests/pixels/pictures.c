#include "pictures.h"

picture_setup setup_between(vec3 eye, vec3 target, double fov, double height) {
    picture_setup how = {burin_camera_defaults(), burin_light_defaults(), burin_render_defaults()};
    how.camera.width = WIDTH;
    how.camera.height = HEIGHT;
    how.camera.eye = eye;
    how.camera.target = target;
    how.camera.up = (vec3){0, 1, 0};
    how.camera.projection = fov > 0 ? BURIN_PERSPECTIVE : BURIN_PARALLEL;
    *(fov > 0 ? &how.camera.fov : &how.camera.ortho_height) = fov > 0 ? fov : height;
    how.light.position = (vec3){0, 0, 1};
    how.options.aa = 1;
    return how;
}

picture_setup setup_from_above(void) {
    return setup_between((vec3){0, 0, 10}, (vec3){0, 0, 0}, 0, HEIGHT / 10.0);
}

burin_status try_picture(burin_context *context, const burin_scene *scene, const picture_setup *how,
                         picture *made) {
    burin_target target = burin_target_defaults();
    target.color.data = made->color;
    target.depth.data = made->depth;
    target.shadow.data = made->shadow;
    target.normal.data = made->normal;
    target.face.data = made->face;
    target.object.data = made->object;
    return burin_render(context, scene, &how->camera, &how->light, &how->options, &target);
}

void take_picture(burin_context *context, const burin_scene *scene, const picture_setup *how,
                  picture *made) {
    assert_ok(context, try_picture(context, scene, how, made));
}

void take_mesh(burin_context *context, const burin_mesh_data *data, const picture_setup *how,
               picture *made) {
    burin_mesh *mesh;
    burin_scene *scene = empty_scene(context);
    assert_ok(context, burin_mesh_create(context, data, &mesh));
    assert_ok(context, burin_scene_add(context, scene, mesh, NULL, NULL));
    take_picture(context, scene, how, made);
    burin_mesh_release(mesh);
    burin_scene_destroy(scene);
}

burin_mesh_data quad_data(const vec3 points[4], const vec2 uvs[4], const burin_material *material) {
    static const uint32_t corners = 4;
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){points, corners, 0, BURIN_FLOAT64};
    data.uvs.values = (burin_array){uvs, corners, 0, BURIN_FLOAT64};
    data.face_count = 1;
    data.face_sizes = &corners;
    data.materials = material;
    data.material_count = material != NULL;
    return data;
}

burin_status add_square(burin_context *context, burin_scene *scene, double half, double z,
                        const burin_material *material) {
    const vec3 points[] = {{-half, -half, z}, {half, -half, z}, {half, half, z}, {-half, half, z}};
    const vec2 uvs[] = {{-1, -1}, {2, -1}, {2, 2}, {-1, 2}};
    const burin_mesh_data data = quad_data(points, uvs, material);
    burin_mesh *mesh;
    burin_status status = burin_mesh_create(context, &data, &mesh);
    if (status != BURIN_OK)
        return status;
    status = burin_scene_add(context, scene, mesh, NULL, NULL);
    burin_mesh_release(mesh);
    return status;
}

burin_material material_of(burin_color color, burin_alpha alpha) {
    burin_material material = burin_material_defaults();
    material.color = color;
    material.alpha = alpha;
    return material;
}

void assert_color_near(burin_color got, burin_color want, int slack) {
    require(abs(got.r - want.r) <= slack && abs(got.g - want.g) <= slack &&
                abs(got.b - want.b) <= slack && abs(got.a - want.a) <= slack,
            "the colour is %d %d %d %d, not %d %d %d %d", got.r, got.g, got.b, got.a, want.r,
            want.g, want.b, want.a);
}
