#include "drawing/casting/ray_fan.h"

/* A light ignores faces this close to it, as a share of the way to the segment. */
static const double light_clearance = 1e9;

bool fan_through(viewpoint from, segment3 line, ray_fan *made) {
    const double least_sine = 1e-10;
    vec3 run = vec3_sub(line.b, line.a), toward = viewpoint_toward(from, line.a);
    vec3 normal = vec3_cross(run, toward);
    double area = vec3_length(normal);
    if (!(area * area > least_sine * least_sine * vec3_dot(run, run) * vec3_dot(toward, toward)))
        return false;
    vec3 side = vec3_scale(normal, 1 / area);
    *made = (ray_fan){.line = line,
                      .from = from,
                      .side = side,
                      .along = vec3_scale(vec3_cross(toward, side), 1 / area),
                      .toward = vec3_scale(vec3_cross(side, run), 1 / area),
                      .clearance_a = light_clearance,
                      .clearance_b = light_clearance};
    return true;
}

enum { OF_B, OF_VIEWPOINT };

static double weight_of_ends(const ray_fan *fan, weights at) {
    return fan->from.is_point ? 1 - at[OF_VIEWPOINT] : 1;
}

static double weight_of_a(const ray_fan *fan, weights at) {
    return weight_of_ends(fan, at) - at[OF_B];
}

static weights weights_mix(weights p, weights q, double t) { return p + (q - p) * t; }

/* Keeps the part between two ends where a function of them is not negative. */
static bool clip(weights ends[2], double first, double second) {
    if (first < 0 && second < 0)
        return false;
    if (first < 0 || second < 0)
        ends[first < 0 ? 0 : 1] = weights_mix(ends[0], ends[1], first / (first - second));
    return true;
}

static double past_clearance(const ray_fan *fan, weights at) {
    return weight_of_a(fan, at) * fan->clearance_a + at[OF_B] * fan->clearance_b - 1;
}

/* Turns weights into places along the segment and heights. Those are linear only well away from
 * where the segment's line vanishes, so a cut that goes near there is first clipped to the fan.
 */
static bool divide_in_perspective(const ray_fan *fan, weights ends[2]) {
    const double largest_safe_weight = 0.99;
    if (greater(ends[0][OF_VIEWPOINT], ends[1][OF_VIEWPOINT]) > largest_safe_weight &&
        !(clip(ends, weight_of_a(fan, ends[0]), weight_of_a(fan, ends[1])) &&
          clip(ends, ends[0][OF_B], ends[1][OF_B])))
        return false;
    if (!clip(ends, past_clearance(fan, ends[0]), past_clearance(fan, ends[1])))
        return false;
    ends[0] /= weight_of_ends(fan, ends[0]);
    ends[1] /= weight_of_ends(fan, ends[1]);
    return true;
}

static bool span_between(const weights ends[2], span *hit) {
    bool backward = ends[0][OF_B] > ends[1][OF_B];
    weights first = ends[backward], last = ends[!backward], run = last - first;
    interval along = {greater(first[OF_B], 0), lesser(last[OF_B], 1)};
    double slope = run[OF_VIEWPOINT] / run[OF_B];
    hit->along = along;
    hit->from_height = first[OF_VIEWPOINT] + slope * (along.from - first[OF_B]);
    hit->to_height = last[OF_VIEWPOINT] + slope * (along.to - last[OF_B]);
    return along.from < along.to;
}

void fan_place(const ray_fan *fan, fan_face *face) {
    const vec3 along = fan->along, toward = fan->toward;
    const weights by_x = {along.x, toward.x}, by_y = {along.y, toward.y},
                  by_z = {along.z, toward.z};
    for (int k = 0; k < 3; k++) {
        vec3 offset = vec3_sub(face->corners[k], fan->line.a);
        weights at = face->at[k] = by_x * offset.x + by_y * offset.y + by_z * offset.z;
        face->side[k] = vec3_dot(fan->side, offset);
        face->shift[k] = weight_of_a(fan, at) * fan->offset_a + at[OF_B] * fan->offset_b;
    }
}

/* By which corners are above the fan, one bit each. */
static const struct {
    uint8_t low, high;
} crossed_edges[7][2] = {[1] = {{1, 0}, {2, 0}}, [2] = {{2, 1}, {0, 1}}, [3] = {{2, 0}, {2, 1}},
                         [4] = {{0, 2}, {1, 2}}, [5] = {{1, 2}, {1, 0}}, [6] = {{0, 1}, {0, 2}}};

/* A corner is above the fan or below it, never on it, and each edge is cut from its lower end. */
bool fan_intersect(const ray_fan *fan, const fan_face *face, double offset_sign, span *hit) {
    const weights *at = face->at;
    weights ends[2];
    double side[3];
    for (int k = 0; k < 3; k++)
        side[k] = face->side[k] - offset_sign * face->shift[k];
    int above = (side[0] >= 0) | (side[1] >= 0) << 1 | (side[2] >= 0) << 2;
    if (above == 0 || above == 7)
        return false;
    for (int k = 0; k < 2; k++) {
        int low = crossed_edges[above][k].low, high = crossed_edges[above][k].high;
        ends[k] = weights_mix(at[low], at[high], side[low] / (side[low] - side[high]));
    }
    return (!fan->from.is_point || divide_in_perspective(fan, ends)) && span_between(ends, hit);
}

vec3 fan_point(const ray_fan *fan, double at, double height) {
    vec3 point = vec3_mix(fan->line.a, fan->line.b, at);
    return vec3_step(point, viewpoint_toward(fan->from, point),
                     fan->from.is_point ? height / (1 + height) : height);
}
