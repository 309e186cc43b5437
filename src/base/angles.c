#include "base/angles.h"

#include <math.h>

/* Enough for all 53 bits, within an eighth of a turn. */
enum { TERMS = 9 };

/* Taylor's series for the cosine if `odd` is 0, and for sin(x) / x if it is 1. */
static double alternating_series(double square, int odd) {
    double sum = 1;
    for (int power = 2 * TERMS + odd; power > odd; power -= 2)
        sum = 1 - sum * square / (power * (power - 1));
    return sum;
}

burin_point vec2_at_angle(double degrees) {
    if (!isfinite(degrees))
        return (burin_point){NAN, NAN};
    double turn = fmod(degrees, 360), quarters = round(turn / 90);
    double x = (turn - 90 * quarters) * (M_PI / 180);
    burin_point way = {alternating_series(x * x, 0), x * alternating_series(x * x, 1)};
    for (int left = ((int)quarters + 4) % 4; left > 0; left--)
        way = (burin_point){0 - way.y, way.x};
    return way;
}

/* Of a slope from 0 to 1. Halving the angle three times makes Gregory's series short. */
static double arctangent(double slope) {
    for (int i = 0; i < 3; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int power = 2 * TERMS + 1; power > 0; power -= 2)
        sum = 1.0 / power - sum * slope * slope;
    return 8 * slope * sum * (180 / M_PI);
}

double vec2_angle(burin_point way) {
    double x = fabs(way.x), y = fabs(way.y);
    double acute = y == 0 ? 0 : y <= x ? arctangent(y / x) : 90 - arctangent(x / y);
    return copysign(way.x < 0 ? 180 - acute : acute, way.y);
}
