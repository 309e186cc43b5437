#include "drawing/strokes/dashes.h"

#include "base/context.h"
#include "base/polyline.h"

enum { MOST_DASHES = 1 << 25 };

/* A walk along a path. */
typedef struct dasher {
    burin_context *context;
    const burin_path *path;
    size_t next;   /* the point ahead */
    double passed; /* the length up to the point before it */
    point_array dash;
} dasher;

/* Adds the points on the way to `distance` from the start, and the place there. */
static burin_status walk_to(dasher *walk, double distance) {
    const vec2 *points = walk->path->points;
    for (;; walk->next++) {
        double length = vec2_distance(points[walk->next - 1], points[walk->next]);
        if (walk->passed + length >= distance || walk->next + 1 == walk->path->count) {
            double share = length > 0 ? clamp((distance - walk->passed) / length, 0, 1) : 0;
            return ARRAY_PUSH(walk->context, &walk->dash,
                              vec2_mix(points[walk->next - 1], points[walk->next], share));
        }
        walk->passed += length;
        TRY(ARRAY_PUSH(walk->context, &walk->dash, points[walk->next]));
    }
}

static burin_status dash_path(dasher *walk, drawing_layer *layer, vec2 pattern) {
    burin_path dash = *walk->path;
    double length = polyline_length(dash.points, dash.count), period = pattern.x + pattern.y;
    double count = round((length + pattern.y) / period);
    if (count < 2)
        return layer_add_path(walk->context, layer, dash);
    if (count + (double)layer->paths.count > MOST_DASHES)
        return FAIL(walk->context, BURIN_ERROR_LIMIT, "a pen's dashes are too short to draw");
    double stretch = length / (count * period - pattern.y);
    for (int i = 0; i < count; i++) {
        TRY(walk_to(walk, i * period * stretch));
        walk->dash.items[0] = walk->dash.items[walk->dash.count - 1];
        walk->dash.count = 1;
        TRY(walk_to(walk, (i * period + pattern.x) * stretch));
        dash.points = walk->dash.items;
        dash.count = walk->dash.count;
        TRY(layer_add_path(walk->context, layer, dash));
    }
    return BURIN_OK;
}

burin_status layer_add_dashes(burin_context *context, drawing_layer *layer,
                              const drawing_layer *strokes, const burin_pen *pen) {
    dasher walk = {.context = context};
    burin_status status = BURIN_OK;
    for (size_t i = 0; status == BURIN_OK && i < strokes->paths.count; i++) {
        walk.path = &strokes->paths.items[i];
        walk.next = 1;
        walk.passed = 0;
        status = dash_path(&walk, layer, pen_dash_pattern(pen));
    }
    ARRAY_FREE(&walk.dash);
    return status;
}
