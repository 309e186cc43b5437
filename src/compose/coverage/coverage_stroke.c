/* A stroke is the union of its segments, each with round ends. */
#include "compose/coverage/coverage.h"

/* From a pixel's centre to its corner, rounded up. */
static const double PIXEL_REACH = 0.71;

typedef struct segment {
    vec2 start, way; /* `way` is a unit */
    double length, radius;
    double wide, narrow; /* a pixel's two sides, as measured across the segment */
} segment;

static segment segment_between(vec2 a, vec2 b, double radius) {
    double length = vec2_distance(a, b);
    vec2 way = length > 0 ? vec2_scale(vec2_sub(b, a), 1 / length) : (vec2){1, 0};
    return (segment){a,
                     way,
                     length,
                     radius,
                     greater(fabs(way.x), fabs(way.y)),
                     lesser(fabs(way.x), fabs(way.y))};
}

static double distance_to(const segment *line, vec2 point) {
    vec2 from_start = vec2_sub(point, line->start);
    double along = clamp(vec2_dot(from_start, line->way), 0, line->length);
    return vec2_length(vec2_step(from_start, line->way, -along));
}

/* The exact area of a pixel beyond a straight border that runs `offset` from its centre. Because it
 * is exact, a thin line has the same weight wherever it falls among the pixels. */
static double area_beyond(const segment *line, double offset) {
    double room = (line->wide + line->narrow) / 2 - fabs(offset);
    double area = room <= 0             ? 0
                  : room < line->narrow ? room * room / (2 * line->wide * line->narrow)
                                        : (room - line->narrow / 2) / line->wide;
    return offset < 0 ? 1 - area : area;
}

static uint8_t amount_at(const segment *line, vec2 centre, bool smooth) {
    double distance = distance_to(line, centre);
    if (!smooth)
        return distance < line->radius ? UINT8_MAX : 0;
    double area =
        area_beyond(line, distance - line->radius) - area_beyond(line, distance + line->radius);
    return (uint8_t)lesser(area * (UINT8_MAX + 1), UINT8_MAX);
}

/* The part of row `y` of `window` that lies within `reach` of the segment, and a little more. */
static pixel_window row_near(const vec2 ends[2], double reach, int y, pixel_window window) {
    if (fabs(ends[0].y - ends[1].y) < reach)
        return window;
    vec2 limits[2] = {{line_x_at(ends[0], ends[1], y + 0.5 - reach), y},
                      {line_x_at(ends[0], ends[1], y + 0.5 + reach), y}};
    return window_around(limits, 2, reach, window);
}

static void cover_by_distance(coverage *mask, const vec2 ends[2], double radius) {
    double reach = radius + PIXEL_REACH;
    pixel_window window = window_around(ends, 2, reach, mask->strip);
    if (window_is_empty(window))
        return;
    segment line = segment_between(ends[0], ends[1], radius);
    for (int y = window.top; y < window.bottom; y++) {
        pixel_window row = row_near(ends, reach, y, window);
        for (int x = row.left; x < row.right; x++)
            coverage_raise(mask, x, y, amount_at(&line, (vec2){x + 0.5, y + 0.5}, mask->smooth));
    }
}

static void cover_pixel(void *mask, line_pixel pixel) {
    coverage_raise(mask, pixel.x, pixel.y, UINT8_MAX);
}

static bool is_hairline(const coverage *mask, pixel_pen pen) {
    return !mask->smooth && pen.width == 1;
}

static void cover_segment(coverage *mask, vec2 a, vec2 b, pixel_pen pen) {
    if (is_hairline(mask, pen))
        trace_line(a, b, mask->strip, cover_pixel, mask);
    else
        cover_by_distance(mask, (vec2[]){a, b}, pen.width / 2);
}

/* A hairline that stays between four pixel centres would otherwise leave no mark. */
static void cover_start(coverage *mask, vec2 point, pixel_pen pen) {
    pixel_window dot = window_around(&point, 1, 0.5, mask->strip);
    if (!is_hairline(mask, pen))
        cover_segment(mask, point, point, pen);
    else if (!window_is_empty(dot))
        coverage_raise(mask, dot.left, dot.top, UINT8_MAX);
}

/* `travelled` is the length of the path before `a`. */
static void cover_dashes(coverage *mask, vec2 a, vec2 b, pixel_pen pen, double travelled) {
    if (window_is_empty(window_around((vec2[]){a, b}, 2, pen.width + 1, mask->strip)))
        return;
    segment line = segment_between(a, b, 0);
    double period = pen.dash + pen.gap, phase = fmod(travelled, period);
    for (size_t i = 0; (double)i * period - phase <= line.length; i++) {
        double start = (double)i * period - phase, end = lesser(start + pen.dash, line.length);
        if (end < 0)
            continue;
        if (start >= 0 && pen.dash < 2)
            cover_start(mask, vec2_step(a, line.way, start), pen);
        cover_segment(mask, vec2_step(a, line.way, greater(start, 0)), vec2_step(a, line.way, end),
                      pen);
    }
}

static void cover_dots(coverage *mask, vec2 a, vec2 b, pixel_pen pen, double travelled) {
    pixel_pen dots = {pen.width, pen.dot, .gap = pen.dash + pen.gap - pen.dot};
    cover_dashes(mask, a, b, dots, travelled + (pen.gap + pen.dot) / 2);
}

static vec2 path_point(const coverage *mask, const burin_path *path, size_t index) {
    vec2 point = placed(mask->where, path->points[index]);
    return mask->smooth ? point : pixel_untied(point);
}

static bool is_dot(const coverage *mask, const burin_path *path) {
    for (size_t i = 1; i < path->count; i++)
        if (vec2_distance(path->points[0], path->points[i]) * mask->where.scale > 2 * PIXEL_REACH)
            return false;
    return true;
}

void coverage_stroke(coverage *mask, const burin_path *path, pixel_pen pen) {
    if (path->count == 0)
        return;
    if (!mask->smooth)
        pen.width = greater(round(pen.width), 1);
    vec2 from = path_point(mask, path, 0);
    if (is_dot(mask, path))
        cover_start(mask, from, pen);
    double travelled = 0;
    for (size_t i = 1; i < path->count; i++) {
        vec2 to = path_point(mask, path, i);
        if (pen.gap > 0) {
            cover_dashes(mask, from, to, pen, travelled);
            if (pen.has_dot)
                cover_dots(mask, from, to, pen, travelled);
            travelled += vec2_distance(from, to);
        } else {
            cover_segment(mask, from, to, pen);
        }
        from = to;
    }
}
