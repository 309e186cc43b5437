/* usage: bench_llvmpipe MODEL.stl on|off [OUT.rgba]
 * Draws an orbit with burin and with llvmpipe, alternately, with moving shadows on or off, and
 * prints the median milliseconds of each. OUT gets both last frames, burin's on top. */
#include "../median.h"
#include "base/stats.h"
#include "burin_io.h"
#include "llvmpipe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 9, ORBIT = 360, LIGHT_ORBIT = -360 };
enum { BURIN, LLVMPIPE, SIDES };

typedef struct race {
    burin_context *context;
    burin_scene *scene;
    burin_renderer *renderer;
    burin_camera camera;
    burin_light light;
    burin_render_options options;
    double seconds[SIDES][FRAMES];
    _Alignas(64) burin_color pixels[SIDES][WIDTH * HEIGHT]; /* as the command aligns its own */
} race;

static void require(bool condition, const char *failure) {
    if (condition)
        return;
    (void)fprintf(stderr, "bench_llvmpipe: %s\n", failure);
    exit(EXIT_FAILURE);
}

static void check(const race *run, burin_status status) {
    require(status == BURIN_OK, burin_context_error(run->context));
}

static void set_up(race *run, const char *path, bool shadows) {
    check(run, burin_context_create(NULL, &run->context));
    check(run, burin_read_file(run->context, path, NULL, &run->scene));
    check(run, burin_renderer_create(run->context, &run->renderer));
    burin_framing framing = burin_framing_defaults();
    framing.width = WIDTH;
    framing.height = HEIGHT;
    framing.orbit = ORBIT;
    run->camera = burin_camera_defaults();
    check(run, burin_camera_frame(run->context, run->scene, &framing, &run->camera));
    run->camera.shift = (burin_point){0, 0};
    run->light = burin_light_defaults();
    burin_light_from_camera(&run->camera, &run->light);
    run->options = burin_render_defaults();
    run->options.aa = 1;
    run->options.shadows = shadows;
    require(burin_scene_object_count(run->scene) == 1, "the model must be one object");
    require(llvmpipe_start(burin_scene_object(run->scene, 0)->mesh, &run->camera, shadows,
                           run->pixels[LLVMPIPE]),
            "cannot start llvmpipe");
}

static void draw_frame(race *run, int frame) {
    burin_target target = burin_target_defaults();
    target.color.data = run->pixels[BURIN];
    double start = clock_seconds();
    check(run, burin_renderer_begin(run->context, run->renderer, run->scene, &run->camera,
                                    &run->light, &run->options));
    check(run, burin_renderer_draw(run->context, run->renderer, &target));
    double between = clock_seconds();
    llvmpipe_draw(&run->camera, &run->light);
    run->seconds[BURIN][frame] = between - start;
    run->seconds[LLVMPIPE][frame] = clock_seconds() - between;
}

int main(int count, char **words) {
    static race run;
    require(count == 3 || count == 4, "give MODEL.stl on|off [OUT.rgba]");
    set_up(&run, words[1], strcmp(words[2], "on") == 0);
    for (int frame = 0; frame < FRAMES; frame++) {
        burin_camera_orbit(&run.camera, (double)ORBIT / FRAMES);
        burin_light_orbit(&run.light, &run.camera, (double)LIGHT_ORBIT / FRAMES);
        draw_frame(&run, frame);
    }
    /* The median leaves out the first frame, in which one side builds trees and the other shaders.
     */
    printf("%.1f %.1f\n", 1000 * median(run.seconds[BURIN], FRAMES),
           1000 * median(run.seconds[LLVMPIPE], FRAMES));
    if (count == 4) {
        FILE *file = fopen(words[3], "wb");
        require(file && fwrite(run.pixels, sizeof run.pixels, 1, file) == 1 && fclose(file) == 0,
                "cannot write the frames");
    }
    return EXIT_SUCCESS;
}
