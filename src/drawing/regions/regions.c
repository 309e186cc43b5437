/* Lines and borders cut the picture into trapezoids, rays tell what they show, and those that
 * show the same are outlined together. */
#include "drawing/regions/regions.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/planar.h"
#include "drawing/casting/sliced_model.h"
#include "drawing/lighting/face_color.h"
#include "drawing/regions/borders.h"
#include "drawing/strokes/overlaps.h"

#include <stdlib.h>
#include <string.h>

enum { GRAIN = 1024 };

/* What a region shows: an object above a colour. */
typedef uint64_t region_key;
static const region_key no_region = UINT64_MAX;

typedef struct region_kind {
    burin_layer layer;
    burin_status (*find_borders)(const draw_model *model, segment2_array *found);
    region_key (*key_at)(const draw_model *model, surface_point seen);
    double least_area; /* of an outline, in a drawing that is not exact */
} region_kind;

typedef struct region_job {
    const draw_model *model;
    region_kind kind;
    bool is_tangled; /* so that most trapezoids are too small to see */
    segment2_array seen_lines, borders;
    ARRAY(planar_segment) segments;
    planar_map map;
    region_key *keys;          /* by trapezoid */
    ARRAY(region_key) palette; /* by label */
    uint32_t *labels;          /* by trapezoid; at first, the one whose ray stands for it */
    planar_outlines outlines;
} region_job;

static region_key make_key(uint32_t object, burin_color color) {
    return (region_key)object << 32 | (region_key)color.r << 16 | (region_key)color.g << 8 |
           color.b;
}

static burin_path path_for_key(region_key key) {
    return (burin_path){
        .object = (uint32_t)(key >> 32),
        .color = {(uint8_t)(key >> 16), (uint8_t)(key >> 8), (uint8_t)key, UINT8_MAX}};
}

static region_key shadow_key(const draw_model *model, surface_point seen) {
    lit_face face = light_face(model, seen.triangle);
    bool is_dark = lit_face_cosine(&face, seen.point) <= EDGE_OF_SHADE ||
                   lit_face_is_shadowed(&face, seen.point);
    return is_dark ? make_key(model_path_object(model, seen.triangle), (burin_color){0})
                   : no_region;
}

static region_key color_key(const draw_model *model, surface_point seen) {
    if (seen.triangle == GROUND)
        return no_region;
    lit_face face = light_face(model, seen.triangle);
    return make_key(model_path_object(model, seen.triangle),
                    shade_color(face_base_color(model, seen.triangle),
                                shade_band(lit_face_cosine(&face, seen.point))));
}

static burin_status find_slivers(void *argument, chunk part) {
    const region_job *job = argument;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++)
        job->labels[i] =
            planar_thickness(&job->map, i) < job->map.frame.sliver ? PLANAR_UNDECIDED : i;
    return BURIN_OK;
}

static burin_status look_at_trapezoids(void *argument, chunk part) {
    const region_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        surface_point seen;
        job->keys[i] =
            job->labels[i] == i && cast_eye_ray(job->model, planar_inside(&job->map, i), &seen)
                ? job->kind.key_at(job->model, seen)
                : no_region;
    }
    return BURIN_OK;
}

static int by_key(const void *first, const void *second) {
    region_key a = *(const region_key *)first, b = *(const region_key *)second;
    return (a > b) - (a < b);
}

/* A small cache lets few repeats through to the sort; those that do are never looked up. */
static burin_status gather_palette(region_job *job) {
    enum { CACHE_BITS = 10 };
    region_key recent[1 << CACHE_BITS];
    memset(recent, 0xff, sizeof recent);
    TRY(ARRAY_RESERVE(job->model->context, &job->palette, 1));
    for (size_t i = 0; i < job->map.count; i++) {
        region_key key = job->keys[i];
        region_key *slot = &recent[key * 0x9E3779B97F4A7C15U >> (64 - CACHE_BITS)];
        if (key != no_region && key != *slot)
            TRY(ARRAY_PUSH(job->model->context, &job->palette, *slot = key));
    }
    qsort(job->palette.items, job->palette.count, sizeof(region_key), by_key);
    return BURIN_OK;
}

static burin_status label_trapezoids(void *argument, chunk part) {
    const region_job *job = argument;
    for (size_t i = part.begin; i < part.end; i++) {
        if (job->labels[i] == PLANAR_UNDECIDED)
            continue;
        const region_key *found = bsearch(&job->keys[job->labels[i]], job->palette.items,
                                          job->palette.count, sizeof(region_key), by_key);
        job->labels[i] = found ? (uint32_t)(found - job->palette.items) : BURIN_NONE;
    }
    return BURIN_OK;
}

static double enclosed_area(const burin_path *ring) {
    double doubled = 0;
    for (size_t i = 1; i < ring->count; i++)
        doubled += vec2_cross(ring->points[i - 1], ring->points[i]);
    return fabs(doubled) / 2;
}

static burin_status add_outlines(const region_job *job, burin_drawing *drawing) {
    for (size_t i = 0; i < job->outlines.rings.count; i++) {
        const planar_ring *ring = &job->outlines.rings.items[i];
        burin_path path = path_for_key(job->palette.items[ring->label]);
        path.points = job->outlines.points.items + ring->first;
        path.count = ring->count;
        path.region = ring->region;
        if (job->model->options.exact || enclosed_area(&path) >= job->kind.least_area)
            TRY(layer_add_path(job->model->context, &drawing->layers[job->kind.layer], path));
    }
    return BURIN_OK;
}

/* A straight edge comes in runs, as its background comes and goes. */
static bool carries_on(const segment2 *last, const segment2 *next) {
    return vec2_equal(last->b, next->a) && last->source.kind != LINE_INTERSECTION &&
           last->source.corner != BURIN_NONE && last->source.corner == next->source.corner &&
           last->source.object == next->source.object && last->source.kind == next->source.kind;
}

static burin_status gather_seen_lines(region_job *job, const segment2_array *lines) {
    segment2_array *seen = &job->seen_lines;
    for (const segment2 *line = lines->items; line < lines->items + lines->count; line++) {
        if (line->layer == BURIN_LAYER_HIDDEN)
            continue;
        if (seen->count > 0 && carries_on(&seen->items[seen->count - 1], line))
            seen->items[seen->count - 1].b = line->b;
        else
            TRY(ARRAY_PUSH(job->model->context, seen, *line));
    }
    return BURIN_OK;
}

/* Empties `lines`. */
static burin_status take_segments(region_job *job, segment2_array *lines) {
    for (size_t i = 0; i < lines->count; i++)
        TRY(ARRAY_PUSH(job->model->context, &job->segments,
                       (planar_segment){lines->items[i].a, lines->items[i].b}));
    ARRAY_FREE(lines);
    return BURIN_OK;
}

/* Many borders are lines too, and a second copy would cut a sliver at every crossing. */
static burin_status build_map(region_job *job, const segment2_array *lines) {
    const draw_model *model = job->model;
    TRY(job->kind.find_borders(model, &job->borders));
    TRY(gather_seen_lines(job, lines));
    TRY(remove_covered(model->context, &job->borders, &job->seen_lines, view_size(&model->seen),
                       model->tolerance));
    TRY(take_segments(job, &job->seen_lines));
    TRY(take_segments(job, &job->borders));
    planar_frame frame = planar_picture_frame(view_size(&model->seen));
    frame.sliver = frame.gap = REGION_GAP_TOLERANCES * model->tolerance;
    burin_status status = planar_map_build(model->context, job->segments.items, job->segments.count,
                                           frame, &job->map);
    ARRAY_FREE(&job->segments);
    return status;
}

static burin_status find_regions(region_job *job, const segment2_array *lines,
                                 burin_drawing *drawing) {
    burin_context *context = job->model->context;
    TRY(build_map(job, lines));
    TRY(ALLOCATE(context, job->keys, job->map.count));
    TRY(ALLOCATE(context, job->labels, job->map.count));
    TRY(parallel_for(context, job->map.count, (size_t)16 * GRAIN, find_slivers, job));
    if (job->is_tangled)
        TRY(planar_share_labels(context, &job->map, REGION_RAY_TOLERANCES * job->model->tolerance,
                                job->labels));
    TRY(parallel_for(context, job->map.count, GRAIN, look_at_trapezoids, job));
    TRY(gather_palette(job));
    TRY(parallel_for(context, job->map.count, (size_t)16 * GRAIN, label_trapezoids, job));
    memory_free(job->keys);
    job->keys = NULL;
    TRY(planar_trace(context, &job->map, job->labels, &job->outlines));
    return add_outlines(job, drawing);
}

static burin_status fill(const draw_model *model, region_kind kind, const segment2_array *lines,
                         burin_drawing *drawing) {
    sliced_model sliced = {.model = *model};
    region_job job = {
        .model = &sliced.model, .kind = kind, .is_tangled = lines_are_tangled(model, lines->count)};
    burin_status status = slice_if_tangled(&sliced, lines->count);
    if (status == BURIN_OK)
        status = find_regions(&job, lines, drawing);
    sliced_model_clear(&sliced);
    ARRAY_FREE(&job.seen_lines);
    ARRAY_FREE(&job.borders);
    ARRAY_FREE(&job.segments);
    ARRAY_FREE(&job.palette);
    planar_map_free(&job.map);
    planar_outlines_free(&job.outlines);
    memory_free(job.keys);
    memory_free(job.labels);
    return status;
}

burin_status fill_shadow(const draw_model *model, const segment2_array *lines,
                         burin_drawing *drawing) {
    const region_kind kind = {BURIN_LAYER_SHADOW, find_shadow_borders, shadow_key, 3};
    return fill(model, kind, lines, drawing);
}

burin_status fill_faces(const draw_model *model, const segment2_array *lines,
                        burin_drawing *drawing) {
    const region_kind kind = {BURIN_LAYER_FACES, find_color_borders, color_key, 0};
    return fill(model, kind, lines, drawing);
}
