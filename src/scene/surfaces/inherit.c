/* A cut mesh has the surfaces of the whole: its new points lie on facets, and would fit none. */
#include "base/context.h"
#include "scene/surfaces/steps.h"
#include "scene/surfaces/surfaces.h"

typedef struct heir {
    const burin_mesh *piece;
    const uint32_t *ring, *whole_ring;
    const mesh_surfaces *whole;
    mesh_surfaces *made;
} heir;

static void inherit_edge(const heir *job, uint32_t corner) {
    uint32_t twin = ring_twin(job->ring, corner);
    if (twin == BURIN_NONE)
        return;
    uint32_t near = job->piece->whole_triangles[corner / 3];
    uint32_t far = job->piece->whole_triangles[twin / 3];
    if (near == far && surfaces_at(job->whole, near))
        job->made->edge_kinds[corner] = EDGE_INSIDE;
    for (uint32_t source = 3 * near; source < 3 * near + 3; source++)
        if (ring_twin(job->whole_ring, source) / 3 == far) {
            job->made->edge_kinds[corner] = job->whole->edge_kinds[source];
            job->made->edge_curves[corner] = job->whole->edge_curves[source];
        }
}

static vec3 interpolated_normal(const heir *job, uint32_t corner) {
    const burin_mesh *whole = job->piece->whole;
    uint32_t triangle = job->piece->whole_triangles[corner / 3];
    vec3 point = mesh_corner_point(job->piece, corner), sum = {0, 0, 0};
    for (uint32_t c = 3 * triangle; c < 3 * triangle + 3; c++) {
        vec3 opposite = triangle_normal(point, mesh_corner_point(whole, corner_next(c)),
                                        mesh_corner_point(whole, corner_previous(c)));
        sum = vec3_step(sum, surfaces_normal(job->whole, c), vec3_length(opposite));
    }
    return vec3_unit(sum);
}

static burin_status copy_shapes(burin_context *context, const mesh_surfaces *whole,
                                mesh_surfaces *made) {
    made->surfaces =
        memory_copy(context, whole->surfaces, whole->surface_count, sizeof *whole->surfaces);
    made->curves = memory_copy(context, whole->curves, whole->curve_count, sizeof *whole->curves);
    made->surface_count = whole->surface_count;
    made->curve_count = whole->curve_count;
    made->tolerance = whole->tolerance;
    return made->surfaces && made->curves ? BURIN_OK : BURIN_ERROR_MEMORY;
}

burin_status surfaces_inherit(burin_context *context, const burin_mesh *piece, const uint32_t *ring,
                              mesh_surfaces *made) {
    heir job = {.piece = piece, .ring = ring, .made = made};
    TRY(mesh_get_surfaces(context, piece->whole, &job.whole));
    if (job.whole->surface_count == 0)
        return BURIN_OK;
    const mesh_edges *whole_edges;
    TRY(mesh_get_edges(context, piece->whole, &whole_edges));
    job.whole_ring = whole_edges->ring;
    TRY(surfaces_allocate(context, piece->triangle_count, made));
    TRY(copy_shapes(context, job.whole, made));
    for (uint32_t t = 0; t < piece->triangle_count; t++)
        made->triangle_surfaces[t] = surfaces_number(job.whole, piece->whole_triangles[t]);
    for (uint32_t corner = 0; corner < 3 * piece->triangle_count; corner++) {
        inherit_edge(&job, corner);
        surfaces_set_normal(made, corner, interpolated_normal(&job, corner));
    }
    return BURIN_OK;
}
