/* A scene that reaches every kernel, and frames of it. It needs nothing but the core library, so
 * that scripts/other-cpus can cross-build it. */
#ifndef TESTS_TWINS_FRAMES_H
#define TESTS_TWINS_FRAMES_H

#include "burin.h"

enum { WIDTH = 150, HEIGHT = 100, FRAMES = 24 };

typedef struct passes {
    burin_color color[HEIGHT][WIDTH];
    float depth[HEIGHT][WIDTH], normal[HEIGHT][WIDTH][3];
    float sky[HEIGHT][WIDTH], sun_hours[HEIGHT][WIDTH];
    uint32_t face[HEIGHT][WIDTH], object[HEIGHT][WIDTH];
    uint8_t shadow[HEIGHT][WIDTH];
} passes;

/* Ends the program on a failure. */
void check(burin_status status);

const char *cpu_name(burin_cpu kernels);

/* NULL if this processor does not run those kernels. */
burin_context *context_with(burin_cpu kernels, int threads);

burin_scene *make_scene(burin_context *context);
void draw_frames(burin_context *context, const burin_scene *scene, int band_rows,
                 passes drawn[FRAMES]);

#endif
