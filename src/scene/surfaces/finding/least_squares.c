#include "scene/surfaces/finding/least_squares.h"

enum { SQUARINGS = 5 };

static const double LEAST_PIVOT = 1e-13;

/* By the factors L D L'. */
void equations_solve(const normal_equations *system, double *unknowns) {
    double lower[MOST_UNKNOWNS][MOST_UNKNOWNS], inverses[MOST_UNKNOWNS] = {0},
                                                scaled[MOST_UNKNOWNS];
    for (int i = 0; i < system->count; i++) {
        double pivot = system->matrix[i][i];
        unknowns[i] = system->right[i];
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
    for (int i = system->count - 1; i >= 0; i--) {
        unknowns[i] *= inverses[i];
        for (int j = i + 1; j < system->count; j++)
            unknowns[i] -= lower[j][i] * unknowns[j];
    }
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
