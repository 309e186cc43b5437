#include "drawing/strokes/dashes.h"

#include "base/context.h"
#include "base/polyline.h"

enum { MOST_DASHES = 1 << 25 };

/* A walk along a path. */
typedef struct dasher {
    burin_context *context;
    const drawing_layer *strokes;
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

/* Fewer than two leave a path whole. */
static double dashes_along(double length, vec2 pattern) {
    return round((length + pattern.y) / (pattern.x + pattern.y));
}

/* `dash` starts on segment `first` of the path in hand. */
static burin_status add_dash(const dasher *walk, drawing_layer *layer, burin_path dash,
                             size_t first) {
    TRY(context_poll(walk->context));
    TRY(layer_add_path(walk->context, layer, dash));
    for (size_t i = 0; i + 1 < dash.count; i++)
        TRY(layer_set_source(walk->context, layer, i,
                             layer_source(walk->strokes, walk->path, first + i)));
    return BURIN_OK;
}

static burin_status add_part(dasher *walk, drawing_layer *layer, double from, double to) {
    burin_path dash = *walk->path;
    TRY(walk_to(walk, from));
    size_t first = walk->next - 1;
    walk->dash.items[0] = walk->dash.items[walk->dash.count - 1];
    walk->dash.count = 1;
    TRY(walk_to(walk, to));
    dash.points = walk->dash.items;
    dash.count = walk->dash.count;
    return add_dash(walk, layer, dash, first);
}

static burin_status dash_path(dasher *walk, drawing_layer *layer, const burin_pen *pen) {
    vec2 pattern = pen_dash_pattern(pen);
    dash_array parts = pen_dash_array(pen);
    burin_path dash = *walk->path;
    double length = polyline_length(dash.points, dash.count), period = pattern.x + pattern.y;
    double count = dashes_along(length, pattern);
    if (count < 2)
        return add_dash(walk, layer, dash, 0);
    double stretch = length / (count * period - pattern.y);
    for (int i = 0; i < count; i++) {
        double end = i * period + pattern.x, dot = end + parts.lengths[1];
        TRY(add_part(walk, layer, i * period * stretch, end * stretch));
        if (pen->dot > 0 && i + 1 < count)
            TRY(add_part(walk, layer, dot * stretch, (dot + parts.lengths[2]) * stretch));
    }
    return BURIN_OK;
}

static burin_status check_count(burin_context *context, const drawing_layer *strokes,
                                vec2 pattern) {
    double count = 0;
    for (size_t i = 0; i < strokes->paths.count; i++) {
        const burin_path *path = &strokes->paths.items[i];
        count += dashes_along(polyline_length(path->points, path->count), pattern);
    }
    if (count <= MOST_DASHES)
        return BURIN_OK;
    return FAIL(context, BURIN_ERROR_LIMIT,
                "a pen's dashes are too short to draw: a layer would have over %d", MOST_DASHES);
}

burin_status layer_add_dashes(burin_context *context, drawing_layer *layer,
                              const drawing_layer *strokes, const burin_pen *pen) {
    TRY(check_count(context, strokes, pen_dash_pattern(pen)));
    dasher walk = {.context = context, .strokes = strokes};
    burin_status status = BURIN_OK;
    for (size_t i = 0; status == BURIN_OK && i < strokes->paths.count; i++) {
        walk.path = &strokes->paths.items[i];
        walk.next = 1;
        walk.passed = 0;
        status = dash_path(&walk, layer, pen);
    }
    ARRAY_FREE(&walk.dash);
    return status;
}
