#include "drawing/hatching/streamline_ink.h"

#include "base/clip.h"
#include "base/context.h"
#include "base/polyline.h"
#include "drawing/casting/casts.h"

enum { BISECTIONS = 3 };

/* In spacings. A shorter stroke reads as a speck, the more so in the light, and a shorter gap as a
 * fault. */
static const double shortest_in_shade = 1.5, shortest_in_light = 3, shortest_gap = 2;

/* The grid knows a rim to within a cell, and a ray knows it exactly. */
static bool is_on_surface(const sample_grid *samples, cursor at) {
    const sample *own = &samples->items[at.number];
    if (!sample_is_at_rim(samples, at.number))
        return true;
    vec2 place = grid_to_picture(&samples->grid, at.place);
    surface_point seen;
    return vec2_equal(place, vec2_clamp(place, (vec2){0, 0}, view_size(&samples->model->seen))) &&
           cast_eye_ray(samples->model, place, &seen) && seen.triangle != GROUND &&
           sample_continues(samples, own, seen.triangle, seen.point);
}

static vec2 find_rim(const sample_grid *samples, cursor inside, cursor outside) {
    for (int i = 0; i < BISECTIONS; i++) {
        cursor middle = outside;
        middle.place = vec2_mix(inside.place, outside.place, 0.5);
        *(is_on_surface(samples, middle) ? &inside : &outside) = middle;
    }
    return inside.place;
}

/* Where a stroke ends whose last dark point is `*end`; it is moved in, if that is off the surface.
 * `beyond` is the light point past it, or itself. */
static vec2 find_end(const streamline_ink *ink, const path_point **end, const path_point *other_end,
                     const path_point *beyond) {
    const path_point *outside = NULL;
    for (; *end != other_end && !is_on_surface(ink->samples, (*end)->at);
         *end += other_end > *end ? 1 : -1)
        outside = *end;
    if (outside)
        return find_rim(ink->samples, (*end)->at, outside->at);
    if (beyond == *end || sample_is_at_rim(ink->samples, beyond->at.number))
        return (*end)->at.place;
    double inside = (*end)->threshold - (*end)->tone, past = beyond->tone - beyond->threshold;
    return vec2_mix((*end)->at.place, beyond->at.place, inside / (inside + past));
}

static burin_status add_stroke(streamline_ink *ink, const point_path *path, const path_point *first,
                               const path_point *last) {
    const double tolerance = 0.04;
    const sample_grid *samples = ink->samples;
    const path_point *before = first > path->items ? first - 1 : first;
    const path_point *after = last + 1 < path->items + path->count ? last + 1 : last;
    TRY(ARRAY_RESERVE(samples->model->context, &ink->stroke, (size_t)(last - first) + 3));
    vec2 *points = ink->stroke.items;
    points[0] = find_end(ink, &first, last, before);
    vec2 end = find_end(ink, &last, first, after);
    size_t count = 1;
    for (const path_point *point = first; point <= last; point++)
        points[count++] = point->at.place;
    points[count++] = end;
    for (size_t i = 0; i < count; i++)
        points[i] = vec2_clamp(grid_to_picture(&samples->grid, points[i]), (vec2){0, 0},
                               view_size(&samples->model->seen));
    double shortest = first[(last - first) / 2].tone > 0 ? shortest_in_light : shortest_in_shade;
    if (first == last || polyline_length(points, count) < shortest * ink->spacing)
        return BURIN_OK;
    uint32_t object = model_path_object(samples->model, samples->items[first->at.number].triangle);
    return layer_add_path(
        samples->model->context, ink->layer,
        (burin_path){points, simplify_polyline(points, count, tolerance), .object = object});
}

burin_status ink_streamline(streamline_ink *ink, const point_path *path) {
    double gap = shortest_gap * ink->spacing / ink->samples->grid.cell;
    const path_point *first = NULL, *last = NULL;
    for (const path_point *point = path->items; point < path->items + path->count; point++) {
        if (!(point->tone < point->threshold))
            continue;
        if (last && last + 1 < point && vec2_distance(last->at.place, point->at.place) > gap) {
            TRY(add_stroke(ink, path, first, last));
            first = NULL;
        }
        first = first ? first : point;
        last = point;
    }
    return first != last ? add_stroke(ink, path, first, last) : BURIN_OK;
}
