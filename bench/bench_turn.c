/* usage: bench_turn [MODEL]
 * Turns MODEL (a knot of 70,000 triangles) in the default look, on one thread and on all.
 * Each figure is the median of five whole turns, which alternate. */
#include "burin_io.h"
#include "median.h"
#include "turntable.h"

#include <stdio.h>

enum { FRAMES = 60, TURNS = 5, KNOT_TRIANGLES = 70000 };

int main(int count, char **arguments) {
    burin_context *all = turntable_context(0), *one = turntable_context(1);
    burin_scene *scene;
    if (count > 1)
        turntable_check(all, burin_read_file(all, arguments[1], NULL, &scene));
    else
        scene = turntable_knot(all, KNOT_TRIANGLES);
    double first = turntable_seconds(all, scene, 1);
    double on_one[TURNS], on_all[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        on_one[turn] = turntable_seconds(one, scene, FRAMES);
        on_all[turn] = turntable_seconds(all, scene, FRAMES);
    }
    double alone = median(on_one, TURNS), shared = median(on_all, TURNS);
    printf("%d x %d, default look; the first frame takes %.1f ms\n", TURNTABLE_WIDTH,
           TURNTABLE_HEIGHT, first * 1000);
    printf(" 1 thread:  %6.1f frames a second\n", 1 / alone);
    printf("%2d threads: %6.1f frames a second, %.2fx\n", burin_context_threads(all), 1 / shared,
           alone / shared);
    burin_scene_destroy(scene);
    burin_context_destroy(one);
    burin_context_destroy(all);
    return 0;
}
