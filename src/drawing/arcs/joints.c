#include "drawing/arcs/joints.h"

/* Nearer its circle than this, a joint is just rounded, and may be one of a tangent, whose crossing
 * means nothing. In picture units. */
static const double ROUNDED_JOINT = 0.01;

/* Straight lines that meet at more than 10 degrees make a corner, which must not move. */
static const double CORNER_SINE = 0.17;

/* What meets at a joint. */
typedef struct meeting {
    uint32_t circles[2]; /* the nearest two, or BURIN_NONE */
    double distances[2];
    const chord2 *straight; /* the longest, or NULL */
    bool is_corner;
} meeting;

static vec2 run_of(const chord2 *line) { return vec2_sub(line->b, line->a); }

static void meet_straight(meeting *met, const chord2 *line) {
    if (met->straight)
        met->is_corner |= fabs(vec2_cross(vec2_unit(run_of(line)),
                                          vec2_unit(run_of(met->straight)))) > CORNER_SINE;
    if (!met->straight || vec2_length(run_of(line)) > vec2_length(run_of(met->straight)))
        met->straight = line;
}

static void meet_circle(meeting *met, uint32_t circle, double distance) {
    int slot = circle != met->circles[0];
    if (distance >= met->distances[slot])
        return;
    if (slot == 1 && distance < met->distances[0]) {
        met->circles[1] = met->circles[0];
        met->distances[1] = met->distances[0];
        slot = 0;
    }
    met->circles[slot] = circle;
    met->distances[slot] = distance;
}

/* The path's own sides count only where the drawing's lines leave room for them. */
static meeting find_meeting(const chord_grid *drawn, joint asked, double reach) {
    meeting met = {.circles = {BURIN_NONE, BURIN_NONE}, .distances = {INFINITY, INFINITY}};
    chord_search search = chords_near(drawn, asked.place, reach);
    for (const chord2 *line; (line = chord_search_next(&search));)
        if (line->circle == BURIN_NONE)
            meet_straight(&met, line);
        else
            meet_circle(&met, line->circle, search.distance);
    for (int side = 0; side < 2; side++) {
        const chord2 *own = asked.sides[side];
        if (own && own->circle != BURIN_NONE)
            meet_circle(&met, own->circle, reach);
        else if (own && !met.straight)
            met.straight = own;
    }
    return met;
}

/* The nearer to `place` of the points where a line crosses a circle; infinite if it misses. */
static vec2 cross_line(circle2 circle, vec2 through, vec2 way, vec2 place) {
    vec2 foot = vec2_step(through, way, vec2_dot(vec2_sub(circle.centre, through), way));
    double off = vec2_distance(foot, circle.centre);
    if (!(off <= circle.radius))
        return (vec2){INFINITY, INFINITY};
    double half = sqrt(circle.radius * circle.radius - off * off);
    return vec2_step(foot, way, copysign(half, vec2_dot(vec2_sub(place, foot), way)));
}

static vec2 cross_circles(circle2 one, circle2 other, vec2 place) {
    vec2 run = vec2_sub(other.centre, one.centre), way = vec2_unit(run);
    double apart = vec2_length(run);
    double along = (apart + (one.radius * one.radius - other.radius * other.radius) / apart) / 2;
    return cross_line(one, vec2_step(one.centre, way, along), (vec2){-way.y, way.x}, place);
}

/* Any line through a point just inside a circle leaves it within this distance. */
static double farthest_crossing(circle2 circle, vec2 place, double reach) {
    return reach + sqrt(2 * circle.radius * distance_to_circle(circle, place));
}

vec2 place_joint(const chord_grid *drawn, const circle2 *circles, joint asked, double reach) {
    vec2 place = asked.place;
    meeting met = find_meeting(drawn, asked, reach);
    if (met.circles[0] == BURIN_NONE || met.is_corner)
        return place;
    circle2 first = circles[met.circles[0]];
    circle2 second = met.circles[1] == BURIN_NONE ? first : circles[met.circles[1]];
    if (greater(distance_to_circle(first, place), distance_to_circle(second, place)) <
        ROUNDED_JOINT)
        return nearest_on_circle(first, place);
    if (met.circles[1] != BURIN_NONE) {
        vec2 crossing = cross_circles(first, second, place);
        if (vec2_distance(crossing, place) <= greater(farthest_crossing(first, place, reach),
                                                      farthest_crossing(second, place, reach)))
            return crossing;
    }
    if (met.straight) {
        vec2 run = run_of(met.straight);
        vec2 crossing = cross_line(first, met.straight->a, vec2_unit(run), place);
        if (vec2_distance(crossing, place) <=
            lesser(farthest_crossing(first, place, reach), vec2_length(run) / 2))
            return crossing;
    }
    return nearest_on_circle(first, place);
}
