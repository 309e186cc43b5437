/* The outlines of the cut faces, the seams in them, and the cuts of open surfaces. */
#include "base/context.h"
#include "scene/sections/cut_steps.h"

typedef struct outliner {
    burin_context *context;
    const cut_contours *contours;
    const planar_map *map;
    uint32_t *labels;
    const scene_cut *cut;
} outliner;

static burin_status add_line(const outliner *job, cut_faces *faces, const vec2 ends[2],
                             uint32_t object) {
    const cut_plane *cutting = &job->cut->plane;
    return ARRAY_PUSH(job->context, &faces->lines,
                      (cut_line){cut_point(cutting, ends[0]), cut_point(cutting, ends[1]), object});
}

static burin_status outline_faces(const outliner *job, cut_faces *faces) {
    TRY(planar_trace(job->context, job->map, job->labels, &faces->outlines));
    for (size_t i = 0; i < faces->outlines.rings.count; i++) {
        const planar_ring *ring = &faces->outlines.rings.items[i];
        for (size_t j = 0; j + 1 < ring->count; j++)
            TRY(add_line(job, faces, faces->outlines.points.items + ring->first + j,
                         job->cut->parts[ring->label].object));
    }
    for (size_t i = 0; i < job->contours->segments.count; i++) {
        const cut_segment *cut = &job->contours->segments.items[i];
        if (segment_is_open(cut))
            TRY(add_line(job, faces, cut->ends, segment_object(job->contours, cut)));
    }
    return BURIN_OK;
}

/* Solids that share a whole face are welded into one part. The face's two copies leave a sliver
 * between them, with solid on both sides. */
static bool is_inner_wall(const outliner *job, size_t index) {
    const trapezoid *shape = &job->map->trapezoids[index];
    if (shape->beside == BURIN_NONE || job->labels[shape->beside] == BURIN_NONE ||
        shape->right >= job->contours->segments.count ||
        planar_thickness(job->map, index) >= job->map->frame.sliver)
        return false;
    const cut_segment *left = &job->contours->segments.items[shape->left];
    const cut_segment *right = &job->contours->segments.items[shape->right];
    return left->loop == right->loop && (!job->contours->loops.items[left->loop].is_wound ||
                                         segment_falls(left) != segment_falls(right));
}

static burin_status add_seams(const outliner *job, cut_faces *faces) {
    for (size_t i = 0; i < job->map->count; i++) {
        if (!is_inner_wall(job, i))
            continue;
        grid_point corners[4];
        planar_corners(job->map, i, corners);
        vec2 ends[2] = {planar_point(job->map, corners[0]), planar_point(job->map, corners[3])};
        uint32_t part = job->labels[job->map->trapezoids[i].beside];
        TRY(add_line(job, faces, ends, job->cut->parts[part].object));
    }
    return BURIN_OK;
}

burin_status cut_outline(burin_context *context, const cut_contours *contours,
                         const planar_map *map, uint32_t *labels, scene_cut *cut, bool with_seams) {
    const outliner job = {context, contours, map, labels, cut};
    TRY(outline_faces(&job, with_seams ? &cut->apart : &cut->merged));
    return with_seams ? add_seams(&job, &cut->apart) : BURIN_OK;
}
