/* Holds every instruction set that this processor runs, on several threads and in bands, to the
 * bytes of the plain C kernels on one thread. Prints the sets that it tried. */
#include "frames.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* False if this processor does not run those kernels. */
static bool draw_with(burin_cpu kernels, int threads, int band_rows, passes drawn[FRAMES]) {
    burin_context *context = context_with(kernels, threads);
    if (!context)
        return false;
    burin_scene *scene = make_scene(context);
    draw_frames(context, scene, band_rows, drawn);
    burin_scene_destroy(scene);
    burin_context_destroy(context);
    return true;
}

int main(void) {
    static passes wanted[FRAMES], got[FRAMES];
    int failures = !draw_with(BURIN_CPU_SCALAR, 1, HEIGHT, wanted);
    for (burin_cpu kernels = BURIN_CPU_SSE2; kernels <= BURIN_CPU_SIMD128; kernels++) {
        if (!draw_with(kernels, 3, HEIGHT * 7 / 10, got))
            continue;
        printf("%s\n", cpu_name(kernels));
        for (int frame = 0; frame < FRAMES; frame++)
            if (memcmp((const char *)&got[frame], (const char *)&wanted[frame], sizeof *got) != 0) {
                (void)fprintf(stderr, "twins: %s differs in frame %d\n", cpu_name(kernels), frame);
                failures++;
            }
    }
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
