/* usage: bench_job MODEL CAMERAS.json THREADS
 * The C side of python.py: colour and depth from each of a list of cameras, one call a frame, with
 * no shadows and one sample a pixel. For each line of its input it prints a frame's mean seconds.
 */
#include "base/stats.h"
#include "burin_io.h"
#include "files/camera_json.h"
#include "turntable.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 480 };

static double mean_seconds(burin_context *context, burin_job *job, const camera_file *list) {
    static _Alignas(64) burin_color color[HEIGHT][WIDTH];
    static _Alignas(64) float depth[HEIGHT][WIDTH];
    burin_target target = burin_target_defaults();
    target.color.data = color;
    target.depth.data = depth;
    double start = clock_seconds();
    for (size_t i = 0; i < list->cameras.count; i++) {
        turntable_check(context, burin_job_set_matrices(context, job, &list->cameras.items[i]));
        turntable_check(context, burin_job_render(context, job, 0, &target));
    }
    return (clock_seconds() - start) / (double)list->cameras.count;
}

int main(int count, char **arguments) {
    static const char *const options[][2] = {{"size", "640x480"}, {"shadows", "off"}, {"aa", "1"}};
    if (count != 4)
        return EXIT_FAILURE;
    burin_context *context = turntable_context((int)strtol(arguments[3], NULL, 10));
    burin_job *job;
    camera_file list = {0};
    turntable_check(context, burin_job_create(context, &job));
    for (size_t i = 0; i < COUNT_OF(options); i++)
        turntable_check(context, burin_job_set(context, job, options[i][0], options[i][1]));
    turntable_check(context, burin_job_read(context, job, (const char *[]){arguments[1]}, 1, NULL));
    turntable_check(context, camera_file_read(context, arguments[2], &list));
    while (getchar() == '\n') {
        printf("%g\n", mean_seconds(context, job, &list));
        (void)fflush(stdout);
    }
    ARRAY_FREE(&list.cameras);
    burin_job_destroy(job);
    burin_context_destroy(context);
    return 0;
}
