/* usage: bench_mesh SHAPE TRIANGLES OUT.stl
 *        bench_mesh MODEL OUT.stl
 * Writes a shape, or any model that burin reads, as binary STL with Z up, which every peer reads.
 */
#include "burin_io.h"
#include "scene/meshes/mesh.h"
#include "shapes.h"

#include <stdlib.h>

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
