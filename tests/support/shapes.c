#include "support/shapes.h"

void soup_triangle(soup *faces, vec3 a, vec3 b, vec3 c) {
    bool full = (faces->triangles & (faces->triangles - 1)) == 0;
    if (full) {
        vec3 *grown = realloc(faces->corners, (2 * faces->triangles + 1) * 3 * sizeof(vec3));
        require(grown, "%s", "out of memory");
        faces->corners = grown;
    }
    vec3 *corners = faces->corners + 3 * faces->triangles++;
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
}

void soup_quad(soup *faces, vec3 a, vec3 b, vec3 c, vec3 d) {
    soup_triangle(faces, a, b, c);
    soup_triangle(faces, a, c, d);
}

void soup_rectangle(soup *faces, vec2 low, vec2 high, double z) {
    soup_quad(faces, (vec3){low.x, low.y, z}, (vec3){high.x, low.y, z}, (vec3){high.x, high.y, z},
              (vec3){low.x, high.y, z});
}

void soup_box(soup *faces, vec3 low, vec3 high) {
    static const int sides[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}};
    box solid = {low, high};
    for (int i = 0; i < 6; i++)
        soup_quad(faces, box_corner(solid, sides[i][0]), box_corner(solid, sides[i][1]),
                  box_corner(solid, sides[i][2]), box_corner(solid, sides[i][3]));
}

static vec3 on_circle(vec3 centre, double radius, int step, int sides) {
    vec2 way = vec2_at_angle(360.0 * (step % sides) / sides);
    return vec3_step(centre, (vec3){way.x, way.y, 0}, radius);
}

void soup_cylinder(soup *faces, vec3 base, double radius, double height, int sides) {
    vec3 top = {base.x, base.y, base.z + height};
    for (int i = 0; i < sides; i++) {
        vec3 a = on_circle(base, radius, i, sides), b = on_circle(base, radius, i + 1, sides);
        vec3 c = on_circle(top, radius, i + 1, sides), d = on_circle(top, radius, i, sides);
        soup_quad(faces, a, b, c, d);
        soup_triangle(faces, base, b, a);
        soup_triangle(faces, top, d, c);
    }
}

static vec3 on_sphere(vec3 centre, double radius, int ring, int step, int sides) {
    int rings = sides / 2;
    vec2 tilt = vec2_at_angle(180.0 * ring / rings - 90);
    return on_circle((vec3){centre.x, centre.y, centre.z + radius * tilt.y}, radius * tilt.x, step,
                     sides);
}

void soup_sphere(soup *faces, vec3 centre, double radius, int sides) {
    for (int ring = 0; ring < sides / 2; ring++)
        for (int i = 0; i < sides; i++) {
            vec3 a = on_sphere(centre, radius, ring, i, sides);
            vec3 c = on_sphere(centre, radius, ring + 1, i + 1, sides);
            if (ring > 0)
                soup_triangle(faces, a, on_sphere(centre, radius, ring, i + 1, sides), c);
            if (ring + 1 < sides / 2)
                soup_triangle(faces, a, c, on_sphere(centre, radius, ring + 1, i, sides));
        }
}

void soup_free(soup *faces) {
    free(faces->corners);
    *faces = (soup){0};
}

burin_status soup_add_to_scene(burin_context *context, const soup *faces, burin_scene *scene,
                               const char *name) {
    burin_mesh_data data = burin_mesh_defaults();
    data.points = (burin_array){.data = faces->corners, .count = 3 * faces->triangles};
    data.face_count = faces->triangles;
    burin_mesh *mesh;
    burin_status status = burin_mesh_create(context, &data, &mesh);
    if (status == BURIN_OK)
        status = burin_scene_add(context, scene, mesh, name, NULL);
    burin_mesh_release(mesh);
    return status;
}

burin_scene *soup_into_scene(burin_context *context, soup *faces) {
    burin_scene *scene;
    assert_ok(context, burin_scene_create(context, &scene));
    assert_ok(context, soup_add_to_scene(context, faces, scene, NULL));
    soup_free(faces);
    return scene;
}

double soup_cast(const soup *faces, vec3 origin, vec3 direction, double near, double far,
                 size_t *triangle) {
    double best = INFINITY;
    for (size_t i = 0; i < faces->triangles; i++) {
        const vec3 *corner = faces->corners + 3 * i;
        vec3 normal = triangle_normal(corner[0], corner[1], corner[2]);
        double t = vec3_dot(normal, vec3_sub(corner[0], origin)) / vec3_dot(normal, direction);
        if (!(t > near && t < far && t < best))
            continue;
        vec3 hit = vec3_step(origin, direction, t);
        bool inside = true;
        for (int k = 0; k < 3; k++)
            inside &= vec3_dot(triangle_normal(corner[k], corner[(k + 1) % 3], hit), normal) >=
                      -1e-12 * vec3_dot(normal, normal);
        if (inside)
            best = t;
        if (inside && triangle)
            *triangle = i;
    }
    return best;
}

burin_camera camera_from(vec3 toward) {
    burin_camera camera = burin_camera_defaults();
    camera.width = camera.height = 800;
    camera.eye = vec3_scale(toward, 10);
    camera.target = (vec3){0, 0, 0};
    camera.up = toward.x == 0 && toward.y == 0 ? (vec3){0, 1, 0} : (vec3){0, 0, 1};
    camera.projection = BURIN_PARALLEL;
    camera.ortho_height = 8;
    return camera;
}
