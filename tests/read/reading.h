/* Reading a file, and looking at what came of it. */
#ifndef TESTS_READING_H
#define TESTS_READING_H

#include "burin_io.h"
#include "scene/meshes/mesh.h"
#include "support/scratch.h"

#include <string.h>

#define TRIANGLE_OBJ "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"

enum { MESSAGES_CAPACITY = 8192 };

typedef struct outcome {
    burin_status status;
    burin_scene *scene;
    burin_scene_info info;
    char messages[MESSAGES_CAPACITY]; /* the warnings and the error, a line each */
} outcome;

/* The outcome lasts until the next read. `options` may be NULL. */
const outcome *read_path(const char *path, const burin_read_options *options);
/* The same, and lists what it depends on, a path a line. */
const outcome *read_with_dependencies(const char *path, char paths[MESSAGES_CAPACITY]);

/* Two pixels side by side. */
void png_put(const char *path, burin_color left, burin_color right);

/* Names and contents in turn, up to a NULL. Content that starts with @ names a file to copy. */
void zip_put(const char *path, const char *const *entries);
#define ZIP_PUT(path, ...) zip_put(path, (const char *const[]){__VA_ARGS__, NULL})

/* `warning` is part of the only messages; NULL if there are to be none. */
const outcome *expect_model(const char *path, uint64_t triangles, double area, const char *warning);
void expect_refusal(const char *path, const burin_read_options *options, burin_status status,
                    const char *message);

/* The same, for a file that is first given `text`. */
const outcome *expect_text(const char *path, const char *text, uint64_t triangles, double area,
                           const char *warning);
void expect_damage(const char *path, const char *text, const char *message);

/* Reads it with each allocation failing in turn. */
void expect_clean_failures(const char *path);

void assert_bounds(const outcome *result, vec3 low, vec3 high);

const burin_mesh *mesh_of(const outcome *result, size_t object);
const char *name_of(const outcome *result, size_t object);

#define assert_color(got, ...)                                                                     \
    assert_memory_equal(((burin_color[]){got}), (&(burin_color){__VA_ARGS__}), sizeof(burin_color))

#endif
