/* The cuts of an object's triangles, linked as the triangles are. */
#include "base/context.h"
#include "base/sets.h"
#include "scene/meshes/edges.h"
#include "scene/sections/cut_steps.h"

#include <string.h>

typedef struct slitter {
    burin_context *context;
    const cut_plane *knife;
    const cut_object *source;
    cut_figure *figure;
    const uint32_t *ring;
    /* By triangle. */
    uint32_t *shells;      /* disjoint sets */
    uint32_t *body_number; /* at a shell's root, if the shell is cut */
    uint32_t *slit_number;
} slitter;

/* The corner across an edge that just two triangles share; otherwise BURIN_NONE. */
static uint32_t only_neighbour(const slitter *job, uint32_t corner) {
    uint32_t other = job->ring[corner];
    return other != BURIN_NONE && other != corner && job->ring[other] == corner ? other
                                                                                : BURIN_NONE;
}

/* Which end of its triangle's slit a cut edge holds. */
static uint32_t end_at(const slitter *job, uint32_t corner) {
    bool mirrored = transform_determinant(&job->source->object->transform) < 0;
    return corner_is_kept(job->source, corner) != mirrored;
}

static vec2 place_of(const slitter *job, uint32_t corner) {
    const burin_object *object = job->source->object;
    vec3 point = crossing_point(object->mesh, edge_crossing(job->source, corner));
    vec3 offset = vec3_sub(transform_point(&object->transform, point), job->knife->origin);
    return (vec2){vec3_dot(offset, job->knife->x_axis), vec3_dot(offset, job->knife->y_axis)};
}

static burin_status add_slit(slitter *job, uint32_t triangle) {
    cut_figure *figure = job->figure;
    uint32_t *body = &job->body_number[sets_root(job->shells, triangle)];
    if (*body == BURIN_NONE) {
        *body = (uint32_t)figure->bodies.count;
        TRY(ARRAY_PUSH(job->context, &figure->bodies,
                       (cut_body){.object = job->source->number, .bounds = box_empty()}));
    }
    uint32_t number = job->slit_number[triangle] = (uint32_t)figure->slits.count;
    slit added = {.partners = {BURIN_NONE, BURIN_NONE},
                  .body = *body,
                  .is_doubled = job->ring[3 * triangle] == BURIN_NONE};
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        if (!edge_is_cut(job->source, corner))
            continue;
        uint32_t end = end_at(job, corner), other = only_neighbour(job, corner);
        added.ends[end] = place_of(job, corner);
        if (other > corner)
            continue;
        uint32_t earlier = job->slit_number[other / 3];
        added.partners[end] = 2 * earlier + end_at(job, other);
        figure->slits.items[earlier].partners[end_at(job, other)] = 2 * number + end;
    }
    return ARRAY_PUSH(job->context, &figure->slits, added);
}

static void measure_bodies(slitter *job) {
    const burin_object *object = job->source->object;
    for (uint32_t corner = 0; corner < 3 * object->mesh->triangle_count; corner++) {
        uint32_t body = job->body_number[sets_root(job->shells, corner / 3)];
        if (body == BURIN_NONE)
            continue;
        box *bounds = &job->figure->bodies.items[body].bounds;
        *bounds = box_with(
            *bounds, transform_point(&object->transform, mesh_corner_point(object->mesh, corner)));
    }
}

static burin_status add_slits(slitter *job) {
    uint32_t count = job->source->object->mesh->triangle_count;
    TRY(ALLOCATE(job->context, job->shells, count));
    TRY(ALLOCATE(job->context, job->body_number, count));
    TRY(ALLOCATE(job->context, job->slit_number, count));
    memset(job->body_number, 0xFF, count * sizeof *job->body_number);
    sets_init(job->shells, count);
    for (uint32_t corner = 0; corner < 3 * count; corner++)
        if (only_neighbour(job, corner) < corner)
            sets_unite(job->shells, corner / 3, job->ring[corner] / 3);
    for (uint32_t triangle = 0; triangle < count; triangle++)
        if (edge_is_cut(job->source, 3 * triangle) || edge_is_cut(job->source, 3 * triangle + 1))
            TRY(add_slit(job, triangle));
    measure_bodies(job);
    return BURIN_OK;
}

burin_status cut_add_slits(burin_context *context, const cut_plane *knife, const cut_object *source,
                           cut_figure *figure) {
    const mesh_edges *edges;
    TRY(mesh_get_edges(context, source->object->mesh, &edges));
    slitter job = {.context = context,
                   .knife = knife,
                   .source = source,
                   .figure = figure,
                   .ring = edges->ring};
    burin_status status = add_slits(&job);
    memory_free(job.shells);
    memory_free(job.body_number);
    memory_free(job.slit_number);
    return status;
}
