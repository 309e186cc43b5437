#include "scene/surfaces/finding/least_squares.h"

enum { SQUARINGS = 5 };

static const double LEAST_PIVOT = 1e-13;

/* By the factors L D L'. */
__attribute__((always_inline)) static inline void solve(const normal_equations *system, int count,
                                                        double *unknowns) {
    double lower[MOST_UNKNOWNS][MOST_UNKNOWNS], inverses[MOST_UNKNOWNS] = {0},
                                                scaled[MOST_UNKNOWNS];
#pragma GCC unroll 7
    for (int i = 0; i < count; i++) {
        double pivot = system->matrix[i][i];
        unknowns[i] = system->right[i];
#pragma GCC unroll 7
        for (int j = 0; j < i; j++) {
            scaled[j] = system->matrix[i][j];
            for (int k = 0; k < j; k++)
                scaled[j] -= scaled[k] * lower[j][k];
            lower[i][j] = scaled[j] * inverses[j];
            pivot -= scaled[j] * lower[i][j];
            unknowns[i] -= lower[i][j] * unknowns[j];
        }
        inverses[i] = pivot > LEAST_PIVOT * system->matrix[i][i] ? 1 / pivot : 0;
    }
#pragma GCC unroll 7
    for (int i = count - 1; i >= 0; i--) {
        unknowns[i] *= inverses[i];
        for (int j = i + 1; j < count; j++)
            unknowns[i] -= lower[j][i] * unknowns[j];
    }
}

/* Each size has its own unrolled copy, since the loops are too short to pay for themselves. */
void equations_solve(const normal_equations *system, double *unknowns) {
    if (system->count == 3)
        solve(system, 3, unknowns);
    else if (system->count == 4)
        solve(system, 4, unknowns);
    else if (system->count == 5)
        solve(system, 5, unknowns);
    else if (system->count == 6)
        solve(system, 6, unknowns);
    else
        solve(system, MOST_UNKNOWNS, unknowns);
}

/* It is the greatest of the adjugate, and so what high powers of that are made of. */
vec3 symmetric3_least_direction(symmetric3 matrix) {
    const vec3 *rows = matrix.rows;
    symmetric3 power = {
        {vec3_cross(rows[1], rows[2]), vec3_cross(rows[2], rows[0]), vec3_cross(rows[0], rows[1])}};
    for (int i = 0; i < SQUARINGS; i++) {
        double scale = 1 / (power.rows[0].x + power.rows[1].y + power.rows[2].z);
        symmetric3 square = {0};
        for (int k = 0; k < 3; k++)
            symmetric3_add(&square, vec3_scale(power.rows[k], scale),
                           vec3_scale(power.rows[k], scale));
        power = square;
    }
    int longest = power.rows[1].y > power.rows[0].x;
    return vec3_unit(
        power.rows[power.rows[2].z > vec3_axis(power.rows[longest], longest) ? 2 : longest]);
}
