/* The cuts of an object's triangles, linked as the triangles are. */
#include "base/context.h"
#include "base/sets.h"
#include "scene/meshes/edges.h"
#include "scene/sections/cut_steps.h"

#include <string.h>

typedef struct segment_job {
    burin_context *context;
    const cut_plane *cutting;
    const cut_object *source;
    cut_contours *contours;
    const uint32_t *ring;
    /* By triangle. */
    uint32_t *shells;      /* disjoint sets */
    uint32_t *body_number; /* at a shell's root, if the shell is cut */
    uint32_t *segment_number;
} segment_job;

/* Which end of its triangle's segment a cut edge holds. */
static uint32_t end_at(const segment_job *job, uint32_t corner) {
    bool mirrored = transform_determinant(&job->source->object->transform) < 0;
    return corner_is_kept(job->source, corner) != mirrored;
}

static vec2 place_of(const segment_job *job, uint32_t corner) {
    const burin_object *object = job->source->object;
    vec3 point = crossing_point(object->mesh, edge_crossing(job->source, corner));
    vec3 offset = vec3_sub(transform_point(&object->transform, point), job->cutting->origin);
    return (vec2){vec3_dot(offset, job->cutting->x_axis), vec3_dot(offset, job->cutting->y_axis)};
}

static burin_status add_segment(segment_job *job, uint32_t triangle) {
    cut_contours *contours = job->contours;
    uint32_t *body = &job->body_number[sets_root(job->shells, triangle)];
    if (*body == BURIN_NONE) {
        *body = (uint32_t)contours->bodies.count;
        TRY(ARRAY_PUSH(job->context, &contours->bodies,
                       (cut_body){.object = job->source->number,
                                  .bounds = box_empty(),
                                  .assembly_part = (uint32_t)job->source->object->part,
                                  .is_named = *job->source->object->name != '\0'}));
    }
    uint32_t number = job->segment_number[triangle] = (uint32_t)contours->segments.count;
    cut_segment added = {.partners = {BURIN_NONE, BURIN_NONE},
                         .body = *body,
                         .is_doubled = job->ring[3 * triangle] == BURIN_NONE};
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        if (!edge_is_cut(job->source, corner))
            continue;
        uint32_t end = end_at(job, corner), other = ring_twin(job->ring, corner);
        added.ends[end] = place_of(job, corner);
        if (other > corner)
            continue;
        uint32_t earlier = job->segment_number[other / 3];
        added.partners[end] = 2 * earlier + end_at(job, other);
        contours->segments.items[earlier].partners[end_at(job, other)] = 2 * number + end;
    }
    return ARRAY_PUSH(job->context, &contours->segments, added);
}

static void measure_bodies(segment_job *job) {
    const burin_object *object = job->source->object;
    for (uint32_t corner = 0; corner < 3 * object->mesh->triangle_count; corner++) {
        uint32_t body = job->body_number[sets_root(job->shells, corner / 3)];
        if (body == BURIN_NONE)
            continue;
        box *bounds = &job->contours->bodies.items[body].bounds;
        *bounds = box_with(
            *bounds, transform_point(&object->transform, mesh_corner_point(object->mesh, corner)));
    }
}

static burin_status add_segments(segment_job *job) {
    uint32_t count = job->source->object->mesh->triangle_count;
    TRY(ALLOCATE(job->context, job->shells, count));
    TRY(ALLOCATE(job->context, job->body_number, count));
    TRY(ALLOCATE(job->context, job->segment_number, count));
    memset(job->body_number, 0xFF, count * sizeof *job->body_number);
    sets_init(job->shells, count);
    for (uint32_t corner = 0; corner < 3 * count; corner++)
        if (ring_twin(job->ring, corner) < corner)
            sets_unite(job->shells, corner / 3, job->ring[corner] / 3);
    for (uint32_t triangle = 0; triangle < count; triangle++)
        if (edge_is_cut(job->source, 3 * triangle) || edge_is_cut(job->source, 3 * triangle + 1))
            TRY(add_segment(job, triangle));
    measure_bodies(job);
    return BURIN_OK;
}

burin_status cut_add_segments(burin_context *context, const cut_plane *cutting,
                              const cut_object *source, cut_contours *contours) {
    const mesh_edges *edges;
    TRY(mesh_get_edges(context, source->object->mesh, &edges));
    segment_job job = {.context = context,
                       .cutting = cutting,
                       .source = source,
                       .contours = contours,
                       .ring = edges->ring};
    burin_status status = add_segments(&job);
    memory_free(job.shells);
    memory_free(job.body_number);
    memory_free(job.segment_number);
    return status;
}
