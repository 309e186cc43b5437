#include "drawing/strokes/frustum.h"

#include "base/context.h"

enum { NEAR, LEFT, TOP, RIGHT, BOTTOM, LIMITS };

/* Linear in the point, and not negative inside. */
static void frustum_distances(const view *seen, vec3 point, double inside[LIMITS]) {
    vec3 offset = vec3_sub(point, seen->eye);
    double w = seen->origin.is_point ? vec3_dot(seen->forward, offset) : 1;
    inside[NEAR] = seen->origin.is_point ? w - seen->near : 1;
    inside[LEFT] = plane_at(seen->x, offset);
    inside[TOP] = plane_at(seen->y, offset);
    inside[RIGHT] = seen->width * w - inside[LEFT];
    inside[BOTTOM] = seen->height * w - inside[TOP];
}

bool frustum_clip_segment(const view *seen, segment3 *line) {
    double at_a[LIMITS], at_b[LIMITS];
    frustum_distances(seen, line->a, at_a);
    frustum_distances(seen, line->b, at_b);
    interval kept = {0, 1};
    for (int limit = 0; limit < LIMITS; limit++)
        if (!interval_keep_positive(&kept, mix(at_a[limit], at_b[limit], kept.from),
                                    mix(at_a[limit], at_b[limit], kept.to)))
            return false;
    *line = segment3_part(*line, kept);
    return true;
}

static burin_status clip_polygon(burin_context *context, const view *seen, polygon_clipper *polygon,
                                 int limit) {
    vec3_array whole = polygon->corners, *kept = &polygon->spare;
    kept->count = 0;
    TRY(ARRAY_RESERVE(context, kept, 2 * whole.count));
    for (size_t i = 0; i < whole.count; i++) {
        vec3 from = whole.items[i], to = whole.items[(i + 1) % whole.count];
        double here[LIMITS], there[LIMITS];
        frustum_distances(seen, from, here);
        frustum_distances(seen, to, there);
        if (here[limit] >= 0)
            kept->items[kept->count++] = from;
        if ((here[limit] >= 0) != (there[limit] >= 0))
            kept->items[kept->count++] =
                vec3_mix(from, to, here[limit] / (here[limit] - there[limit]));
    }
    polygon->corners = *kept;
    *kept = whole;
    return BURIN_OK;
}

burin_status frustum_clip_polygon(burin_context *context, const view *seen,
                                  polygon_clipper *polygon) {
    bool crossed[LIMITS] = {0};
    for (size_t i = 0; i < polygon->corners.count; i++) {
        double inside[LIMITS];
        frustum_distances(seen, polygon->corners.items[i], inside);
        for (int limit = 0; limit < LIMITS; limit++)
            crossed[limit] |= inside[limit] < 0;
    }
    for (int limit = 0; limit < LIMITS; limit++)
        if (crossed[limit])
            TRY(clip_polygon(context, seen, polygon, limit));
    return BURIN_OK;
}

burin_status layer_add_polygon(burin_context *context, drawing_layer *layer, const view *seen,
                               polygon_clipper *polygon, burin_path style) {
    TRY(frustum_clip_polygon(context, seen, polygon));
    size_t count = polygon->corners.count;
    polygon->corners.count = 0;
    if (count < 3)
        return BURIN_OK;
    TRY(ARRAY_RESERVE(context, &polygon->projected, count + 1));
    for (size_t i = 0; i <= count; i++)
        polygon->projected.items[i] = frustum_project(seen, polygon->corners.items[i % count]);
    style.points = polygon->projected.items;
    style.count = count + 1;
    return layer_add_path(context, layer, style);
}

void polygon_clipper_clear(polygon_clipper *polygon) {
    ARRAY_FREE(&polygon->corners);
    ARRAY_FREE(&polygon->spare);
    ARRAY_FREE(&polygon->projected);
}
