/* usage: bench_mesh SHAPE TRIANGLES OUT.stl
 *        bench_mesh MODEL OUT.stl
 * Writes a shape, or any model that burin reads, as binary STL with Z up, which every peer reads.
 */
#include "burin_io.h"
#include "knot.h"
#include "scene/meshes/mesh.h"
#include "stl.h"

#include <stdlib.h>
#include <string.h>

static void put_square(stl_file *file, double half_side, double z) {
    vec3 a = {-half_side, -half_side, z}, b = {half_side, -half_side, z};
    vec3 c = {half_side, half_side, z}, d = {-half_side, half_side, z};
    stl_put(file, (vec3[]){a, b, c});
    stl_put(file, (vec3[]){a, c, d});
}

static void put_knot(stl_file *file, uint32_t triangles) {
    knot shape = knot_of(triangles);
    knot_put(&shape, file);
}

/* A cone of slivers that all meet at its tip. */
static void put_fan(stl_file *file, uint32_t triangles) {
    for (uint32_t i = 0; i < triangles; i++) {
        vec2 from = vec2_at_angle(360.0 * i / triangles);
        vec2 to = vec2_at_angle(360.0 * (i + 1) / triangles);
        stl_put(file, (vec3[]){{0, 0, 1}, {from.x, from.y, 0}, {to.x, to.y, 0}});
    }
}

static void put_copies(stl_file *file, uint32_t triangles) {
    for (uint32_t i = 0; i < triangles; i++)
        stl_put(file, (vec3[]){{0, 0, 0}, {1, 0, 0}, {0, 1, 1}});
}

static void put_sheets(stl_file *file, uint32_t triangles) {
    for (uint32_t i = 0; i < triangles; i += 2)
        put_square(file, 1, (double)i / triangles);
}

/* The knot, on a floor some three hundred times as wide. */
static void put_speck(stl_file *file, uint32_t triangles) {
    const double floor_half_side = 1000, floor_height = -1.5;
    put_knot(file, triangles);
    put_square(file, floor_half_side, floor_height);
}

static bool put_shape(stl_file *file, const char *name, uint32_t triangles) {
    static const struct {
        const char *name;
        void (*put)(stl_file *file, uint32_t triangles);
    } shapes[] = {{"knot", put_knot},
                  {"fan", put_fan},
                  {"copies", put_copies},
                  {"sheets", put_sheets},
                  {"speck", put_speck}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (strcmp(name, shapes[i].name) == 0) {
            shapes[i].put(file, triangles);
            return true;
        }
    (void)fprintf(stderr, "bench_mesh: %s is not knot, fan, copies, sheets or speck\n", name);
    return false;
}

static void put_object(stl_file *file, const burin_object *object, burin_up up) {
    for (uint32_t triangle = 0; triangle < object->mesh->triangle_count; triangle++) {
        vec3 corners[3];
        for (uint32_t k = 0; k < 3; k++) {
            vec3 p = transform_point(&object->transform,
                                     mesh_corner_point(object->mesh, 3 * triangle + k));
            corners[k] = up == BURIN_UP_Y ? (vec3){p.x, -p.z, p.y} : p;
        }
        stl_put(file, corners);
    }
}

static bool put_model(stl_file *file, const char *path) {
    burin_context *context = NULL;
    burin_scene *scene = NULL;
    bool is_read = burin_context_create(NULL, &context) == BURIN_OK &&
                   burin_read_file(context, path, NULL, &scene) == BURIN_OK;
    if (!is_read)
        (void)fprintf(stderr, "bench_mesh: %s\n", burin_context_error(context));
    for (size_t i = 0; is_read && i < burin_scene_object_count(scene); i++)
        put_object(file, burin_scene_object(scene, i), burin_scene_up_axis(scene));
    burin_scene_destroy(scene);
    burin_context_destroy(context);
    return is_read;
}

int main(int count, char **words) {
    if (count != 3 && count != 4) {
        (void)fputs("usage: bench_mesh SHAPE TRIANGLES OUT.stl | MODEL OUT.stl\n", stderr);
        return EXIT_FAILURE;
    }
    const char *path = words[count - 1];
    stl_file file;
    if (!stl_open(&file, path)) {
        perror(path);
        return EXIT_FAILURE;
    }
    bool is_made = count == 3 ? put_model(&file, words[1])
                              : put_shape(&file, words[1], (uint32_t)strtoul(words[2], NULL, 10));
    if (!stl_close(&file)) {
        perror(path);
        return EXIT_FAILURE;
    }
    return is_made ? EXIT_SUCCESS : EXIT_FAILURE;
}
