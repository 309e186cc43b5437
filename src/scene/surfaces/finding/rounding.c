#include "scene/surfaces/finding/tolerances.h"

#include <float.h>

enum { SAMPLES = 256, FEWEST_VALUES = 24 };

/* Of the diagonal. A modeller's own points are no more exact than the first, and a step coarser
 * than the second was meant. */
static const double FINEST = 1e-6, COARSEST_STEP = 2e-4;

/* Whether the coordinates are multiples of `step`, with all sorts of last digits. */
static bool is_rounded_to(const burin_mesh *mesh, double step) {
    uint32_t stride = mesh->point_count / SAMPLES + 1, last_digits = 0, values = 0;
    for (uint32_t p = 0; p < mesh->point_count; p += stride)
        for (int axis = 0; axis < 3; axis++, values++) {
            double steps = fabs(vec3_axis(mesh->points[p], axis)) / step;
            if (fabs(steps - round(steps)) > FLT_EPSILON * steps)
                return false;
            last_digits |= 1U << (unsigned)fmod(round(steps), 10);
        }
    return values >= FEWEST_VALUES && __builtin_popcount(last_digits) > 4;
}

/* A binary file may have been made from a text one. */
static double decimal_step(const burin_mesh *mesh, double diagonal) {
    double step = 1;
    for (int places = 0; places < 12 && step > FINEST * diagonal; places++, step /= 10)
        if (step <= COARSEST_STEP * diagonal && is_rounded_to(mesh, step))
            return step;
    return 0;
}

double mesh_rounding(const burin_mesh *mesh) {
    double diagonal = box_diagonal(mesh->bounds);
    double magnitude =
        vec3_largest(vec3_max(vec3_abs(mesh->bounds.low), vec3_abs(mesh->bounds.high)));
    double binary = magnitude * (mesh->narrowed ? 2 * FLT_EPSILON : 16 * DBL_EPSILON);
    double decimal = mesh->precision > 0 ? mesh->precision : decimal_step(mesh, diagonal);
    return greater(greater(binary, FINEST * diagonal),
                   1.5 * lesser(decimal, COARSEST_STEP * diagonal));
}
