#include "compose/plot/nearest.h"

#include "base/context.h"
#include "base/memory.h"

enum { GRID_BITS = 16 };

static const point_box NO_POINTS = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

static point_box point_box_union(point_box a, point_box b) {
    return (point_box){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                       {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}

/* Hilbert's curve never jumps, so any run of points along it has a tight box. */
static uint32_t hilbert_code(point_box bounds, vec2 point) {
    vec2 extent = vec2_sub(bounds.high, bounds.low);
    double side = greater(extent.x, extent.y);
    vec2 cell = vec2_scale(vec2_sub(point, bounds.low), side > 0 ? UINT16_MAX / side : 0);
    uint32_t x = (uint32_t)cell.x, y = (uint32_t)cell.y, code = 0;
    for (int bit = GRID_BITS - 1; bit >= 0; bit--) {
        uint32_t right = x >> bit & 1, upper = y >> bit & 1;
        code = code << 2 | (3 * right ^ upper);
        if (!upper) { /* the curve is mirrored about a diagonal in the two lower quarters */
            uint32_t held = x;
            x = right ? ~y : y;
            y = right ? ~held : held;
        }
    }
    return code;
}

static void refit(point_set *set, size_t node) {
    set->boxes[node] = point_box_union(set->boxes[2 * node], set->boxes[2 * node + 1]);
}

burin_status point_set_build(burin_context *context, const vec2 *points, size_t count,
                             point_set *set) {
    for (set->first_leaf = 1; set->first_leaf < count;)
        set->first_leaf *= 2;
    TRY(ALLOCATE(context, set->boxes, 2 * set->first_leaf));
    TRY(ALLOCATE(context, set->by_leaf, count));
    TRY(ALLOCATE(context, set->leaves, count));
    point_box bounds = NO_POINTS;
    for (size_t i = 0; i < count; i++)
        bounds = point_box_union(bounds, (point_box){points[i], points[i]});
    for (uint32_t i = 0; i < count; i++)
        set->by_leaf[i] = (keyed){hilbert_code(bounds, points[i]), i};
    TRY(radix_sort(context, set->by_leaf, count));
    for (size_t leaf = count; leaf < set->first_leaf; leaf++)
        set->boxes[set->first_leaf + leaf] = NO_POINTS;
    for (uint32_t leaf = 0; leaf < count; leaf++) {
        uint32_t point = set->by_leaf[leaf].value;
        set->leaves[point] = leaf;
        set->boxes[set->first_leaf + leaf] = (point_box){points[point], points[point]};
    }
    for (size_t node = set->first_leaf - 1; node > 0; node--)
        refit(set, node);
    return BURIN_OK;
}

void point_set_free(point_set *set) {
    memory_free(set->boxes);
    memory_free(set->by_leaf);
    memory_free(set->leaves);
}

void point_set_remove(point_set *set, uint32_t point) {
    size_t node = set->first_leaf + set->leaves[point];
    set->boxes[node] = NO_POINTS;
    while ((node /= 2) > 0)
        refit(set, node);
}

typedef struct query {
    const point_set *set;
    vec2 place;
    uint32_t *found;
    size_t wanted, count;
    double distances[MOST_NEAREST]; /* squared; infinite until found */
} query;

static double distance_squared(const query *search, size_t node) {
    point_box bounds = search->set->boxes[node];
    vec2 at = search->place;
    vec2 away = {greater(greater(bounds.low.x - at.x, at.x - bounds.high.x), 0),
                 greater(greater(bounds.low.y - at.y, at.y - bounds.high.y), 0)};
    return vec2_dot(away, away);
}

static void record(query *search, uint32_t point, double distance) {
    size_t at = search->count < search->wanted ? search->count++ : search->wanted - 1;
    for (; at > 0 && search->distances[at - 1] > distance; at--) {
        search->distances[at] = search->distances[at - 1];
        search->found[at] = search->found[at - 1];
    }
    search->distances[at] = distance;
    search->found[at] = point;
}

static void visit(query *search, size_t node, double distance) {
    if (distance >= search->distances[search->wanted - 1])
        return;
    if (node >= search->set->first_leaf) {
        record(search, search->set->by_leaf[node - search->set->first_leaf].value, distance);
        return;
    }
    double distances[] = {distance_squared(search, 2 * node),
                          distance_squared(search, 2 * node + 1)};
    bool nearer = distances[1] < distances[0];
    visit(search, 2 * node + nearer, distances[nearer]);
    visit(search, 2 * node + !nearer, distances[!nearer]);
}

size_t point_set_nearest(const point_set *set, vec2 place, uint32_t *found, size_t wanted) {
    query search = {.set = set, .place = place, .found = found, .wanted = wanted};
    search.distances[wanted - 1] = INFINITY;
    visit(&search, 1, distance_squared(&search, 1));
    return search.count;
}
