/* Nothing stands in front of a cut that faces the eye, so its outlines need only be clipped. */
#include "drawing/regions/section_layers.h"

#include "base/context.h"
#include "drawing/strokes/fill_lines.h"
#include "drawing/strokes/frustum.h"
#include "scene/scene.h"
#include "scene/sections/cut.h"

/* By a part's shade. Each time round, the lines are closer by the factor. */
static const double HATCH_ANGLES[] = {45, 135, 20, 110, 70, 160}, CLOSER_HATCH = 1.5;

/* Hatching is this share of the picture's diagonal apart, in the range of picture units given. */
static const double HATCH_SHARE = 1.0 / 180, CLOSEST_HATCH = 6, WIDEST_HATCH = 12;

/* Hatching is turned where it would run this close to most of the outline, in degrees. */
static const double LEAST_HATCH_ANGLE = 20, HATCH_TURN = 30, MOSTLY = 0.6;

typedef struct section_job {
    burin_context *context;
    const scene_cut *cut;
    const view *seen;
    burin_drawing *drawing;
    polygon_clipper polygon;
    drawing_layer part; /* the outlines being hatched */
} section_job;

static burin_status add_ring(section_job *job, const planar_outlines *outlines,
                             const planar_ring *ring, drawing_layer *layer) {
    for (size_t i = 0; i + 1 < ring->count; i++)
        TRY(ARRAY_PUSH(job->context, &job->polygon.corners,
                       cut_point(&job->cut->plane, outlines->points.items[ring->first + i])));
    burin_path style = {.object = job->cut->parts[ring->label].object, .region = ring->region};
    return layer_add_polygon(job->context, layer, job->seen, &job->polygon, style);
}

/* The share of the outlines' length that runs close to `angle`, or square to it. */
static double share_along(const drawing_layer *outlines, double angle) {
    vec2 way = vec2_at_angle(-angle);
    double along = 0, total = 0, closest = cos(radians(LEAST_HATCH_ANGLE));
    for (size_t i = 0; i < outlines->paths.count; i++) {
        const burin_path *path = &outlines->paths.items[i];
        for (size_t j = 1; j < path->count; j++) {
            vec2 run = vec2_sub(path->points[j], path->points[j - 1]);
            double length = vec2_length(run);
            total += length;
            if (greater(fabs(vec2_dot(run, way)), fabs(vec2_cross(run, way))) > closest * length)
                along += length;
        }
    }
    return total > 0 ? along / total : 0;
}

static ruling ruling_of_shade(size_t shade, double spacing, double turn) {
    for (; shade >= COUNT_OF(HATCH_ANGLES); shade -= COUNT_OF(HATCH_ANGLES))
        spacing /= CLOSER_HATCH;
    return (ruling){.angle = HATCH_ANGLES[shade] + turn, .spacing = spacing};
}

static burin_status hatch_parts(section_job *job, const planar_outlines *outlines, double turn) {
    const drawing_layer *faces = &job->drawing->layers[BURIN_LAYER_SECTION];
    vec2 size = job->drawing->size;
    double spacing = clamp(HATCH_SHARE * vec2_length(size), CLOSEST_HATCH, WIDEST_HATCH);
    turn += share_along(faces, HATCH_ANGLES[0]) > MOSTLY ? HATCH_TURN : 0;
    const planar_ring *rings = outlines->rings.items;
    for (size_t next = 0; next < outlines->rings.count;) {
        uint32_t part = rings[next].label;
        job->part.paths.count = job->part.points.count = 0;
        for (; next < outlines->rings.count && rings[next].label == part; next++)
            TRY(add_ring(job, outlines, &rings[next], &job->part));
        ruling lines = ruling_of_shade(job->cut->parts[part].shade, spacing, turn);
        lines.through = vec2_scale(size, 0.5);
        if (job->part.paths.count > 0)
            TRY(layer_add_fill_lines(job->context, &job->drawing->layers[BURIN_LAYER_SECTION_HATCH],
                                     job->part.paths.items, job->part.paths.count, lines));
    }
    return BURIN_OK;
}

static burin_status add_layers(section_job *job, const burin_draw_options *options) {
    const planar_outlines *faces = &cut_faces_for(job->cut, !options->by_object)->outlines;
    for (size_t i = 0; i < faces->rings.count; i++)
        TRY(add_ring(job, faces, &faces->rings.items[i],
                     &job->drawing->layers[BURIN_LAYER_SECTION]));
    /* The first part's lines cross those of shadows, so that the two are told apart. */
    bool is_rising =
        options->hatch != BURIN_HATCH_NONE && sin(radians(2 * options->hatch_angle)) > 0;
    return hatch_parts(job, &cut_faces_for(job->cut, options->merge_flush)->outlines,
                       is_rising ? 90 : 0);
}

burin_status section_add_layers(const draw_model *model, burin_drawing *drawing) {
    section_job job = {
        .context = model->context, .cut = model->cut, .seen = &model->seen, .drawing = drawing};
    burin_status status = add_layers(&job, &model->options);
    polygon_clipper_clear(&job.polygon);
    layer_clear(&job.part);
    return status;
}
