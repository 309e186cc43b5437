/* usage: bench_sort
 * Sorts a million faces by depth with the painter's radix sort and with qsort, each on one thread.
 */
#include "base/radix_sort.h"
#include "base/stats.h"
#include "knot.h"
#include "median.h"
#include "turntable.h"

#include <stdio.h>
#include <stdlib.h>

enum { FACES = 1000000, RUNS = 5 };

static int by_key(const void *a, const void *b) {
    uint32_t one = ((const keyed *)a)->key, other = ((const keyed *)b)->key;
    return (one > other) - (one < other);
}

/* In the order of a mesh whose faces are scattered, as a scan's are. */
static void list_faces(keyed faces[FACES]) {
    const knot shape = knot_of(FACES);
    const uint64_t scatter = 2654435761U; /* a prime */
    for (uint32_t i = 0; i < FACES; i++) {
        uint32_t face = (uint32_t)(i * scatter % shape.triangle_count);
        double depth = 0;
        for (int k = 0; k < 3; k++)
            depth += vec3_dot(knot_point(&shape, knot_corner(&shape, face, k)), (vec3){1, 2, 3});
        faces[i] = (keyed){float_key((float)depth), i};
    }
}

int main(void) {
    static keyed faces[FACES], ours[FACES], theirs[FACES];
    burin_context *context = turntable_context(1);
    double by_radix[RUNS], by_qsort[RUNS];
    list_faces(faces);
    for (int run = 0; run < RUNS; run++) {
        memcpy(ours, faces, sizeof faces);
        memcpy(theirs, faces, sizeof faces);
        double start = clock_seconds();
        turntable_check(context, radix_sort(context, ours, FACES));
        double middle = clock_seconds();
        qsort(theirs, FACES, sizeof *theirs, by_key);
        by_radix[run] = middle - start;
        by_qsort[run] = clock_seconds() - middle;
    }
    double radix = median(by_radix, RUNS), quick = median(by_qsort, RUNS);
    burin_context_destroy(context);
    for (size_t i = 0; i < FACES; i++)
        if (ours[i].key != theirs[i].key) {
            (void)fputs("bench_sort: the two orders differ\n", stderr);
            return EXIT_FAILURE;
        }
    printf("radix sort %.1f ms, qsort %.1f ms: %.1fx\n", radix * 1000, quick * 1000, quick / radix);
    return EXIT_SUCCESS;
}
