/* The small dense problems of fitting. */
#ifndef SCENE_FINDING_LEAST_SQUARES_H
#define SCENE_FINDING_LEAST_SQUARES_H

#include "base/vector.h"

enum { MOST_UNKNOWNS = 7 };

/* Starts as zeros but for `count`, which is 3 or more. */
typedef struct normal_equations {
    int count;
    double matrix[MOST_UNKNOWNS][MOST_UNKNOWNS]; /* its lower triangle */
    double right[MOST_UNKNOWNS];
} normal_equations;

static inline void equations_add(normal_equations *system, const double *row, double value) {
#pragma GCC unroll 7
    for (int i = 0; i < system->count; i++) {
#pragma GCC unroll 7
        for (int j = 0; j <= i; j++)
            system->matrix[i][j] += row[i] * row[j];
        system->right[i] += row[i] * value;
    }
}

/* An unknown that the others leave undetermined comes out as zero. */
void equations_solve(const normal_equations *system, double *unknowns);

/* A symmetric matrix, by rows. */
typedef struct symmetric3 {
    vec3 rows[3];
} symmetric3;

/* Adds the outer product of `a` and `b`; the sum must come out symmetric. */
static inline void symmetric3_add(symmetric3 *sum, vec3 a, vec3 b) {
    sum->rows[0] = vec3_step(sum->rows[0], b, a.x);
    sum->rows[1] = vec3_step(sum->rows[1], b, a.y);
    sum->rows[2] = vec3_step(sum->rows[2], b, a.z);
}

/* The unit eigenvector of the least eigenvalue, where none is negative. */
vec3 symmetric3_least_direction(symmetric3 matrix);

#endif
