#include "drawing/arcs/doubled_rims.h"

/* In place of a line's layer. */
enum { DROPPED = UINT8_MAX };

/* Every line is tried against every other on its circle, so more than this are left as they are. */
enum { MOST_MEMBERS = 4096 };

/* The lines on one circle. */
typedef struct rims {
    segment2 *lines;
    const keyed *members;
    size_t count;
    vec2 centre;
} rims;

static segment2 *member(const rims *all, size_t index) {
    return &all->lines[all->members[index].value];
}

/* A line stands in for another that is no stronger. */
static int strength(const segment2 *line) {
    return line->layer == BURIN_LAYER_HIDDEN ? 0 : line->layer == BURIN_LAYER_TANGENT ? 1 : 2;
}

static bool are_one_rim(const segment2 *a, const segment2 *b) {
    return a->source.object == b->source.object && a->source.curve == b->source.curve;
}

/* Its length, in which what is hidden counts for little. 0 unless `first` is its first line. */
static double rim_weight(const rims *all, size_t first) {
    const double weights[] = {0.001, 0.5, 1};
    double sum = 0;
    for (size_t i = first; i-- > 0;)
        if (are_one_rim(member(all, i), member(all, first)))
            return 0;
    for (size_t i = first; i < all->count; i++) {
        const segment2 *line = member(all, i);
        if (are_one_rim(line, member(all, first)))
            sum += weights[strength(line)] * vec2_distance(line->a, line->b);
    }
    return sum;
}

static segment2 line_of_longest_rim(const rims *all) {
    size_t best = 0;
    double most = 0;
    for (size_t i = 0; i < all->count; i++) {
        double weight = rim_weight(all, i);
        best = weight > most ? i : best;
        most = greater(most, weight);
    }
    return *member(all, best);
}

/* Whether the ray from the centre through a point meets the line. */
static bool spans_point(const rims *all, const segment2 *line, vec2 point) {
    const double rounding = 1e-5;
    vec2 a = vec2_sub(line->a, all->centre), b = vec2_sub(line->b, all->centre);
    vec2 way = vec2_sub(point, all->centre);
    double side = copysign(1, vec2_cross(a, b)), slack = -rounding * vec2_dot(way, way);
    return vec2_dot(way, a) > 0 && side * vec2_cross(a, way) >= slack &&
           side * vec2_cross(way, b) >= slack;
}

static bool is_covered_at(const rims *all, const segment2 *kept, const segment2 *line, vec2 point) {
    for (size_t i = 0; i < all->count; i++) {
        const segment2 *other = member(all, i);
        if (are_one_rim(other, kept) && strength(other) >= strength(line) &&
            spans_point(all, other, point))
            return true;
    }
    return false;
}

/* The rim that stays is a contour wherever the one that goes was. */
static void pass_on_contour(const rims *all, const segment2 *kept, const segment2 *line) {
    for (size_t i = 0; i < all->count; i++) {
        segment2 *other = member(all, i);
        if (other->layer == BURIN_LAYER_VISIBLE && are_one_rim(other, kept) &&
            (spans_point(all, line, vec2_mix(other->a, other->b, 0.5)) ||
             spans_point(all, other, vec2_mix(line->a, line->b, 0.5))))
            other->layer = BURIN_LAYER_CONTOUR;
    }
}

static void drop_covered(const rims *all) {
    segment2 kept = line_of_longest_rim(all);
    for (size_t i = 0; i < all->count; i++) {
        segment2 *line = member(all, i);
        bool is_covered = !are_one_rim(line, &kept) && line->object == kept.object;
        for (int half = 0; half <= 2 && is_covered; half++)
            is_covered = is_covered_at(all, &kept, line, vec2_mix(line->a, line->b, half / 2.0));
        if (is_covered && line->layer == BURIN_LAYER_CONTOUR)
            pass_on_contour(all, &kept, line);
        line->layer = is_covered ? DROPPED : line->layer;
    }
}

burin_status drop_doubled_rims(burin_context *context, const circle2 *circles, keyed *members,
                               size_t count, segment2_array *lines) {
    TRY(radix_sort(context, members, count));
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && members[end].key == members[first].key)
            end++;
        TRY(context_poll(context));
        if (end - first <= MOST_MEMBERS)
            drop_covered(&(rims){lines->items, members + first, end - first,
                                 circles[members[first].key].centre});
    }
    size_t kept = 0;
    for (size_t i = 0; i < lines->count; i++)
        if (lines->items[i].layer != DROPPED)
            lines->items[kept++] = lines->items[i];
    lines->count = kept;
    return BURIN_OK;
}
