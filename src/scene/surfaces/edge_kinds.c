/* Tells sharp edges from tangent ones, by the true normals on their two sides. */
#include "base/parallel.h"
#include "scene/surfaces/steps.h"

enum { GRAIN = 1 << 13 };

/* The sine of a degree and a half. Modellers leave up to a degree between tangent faces. */
static const double TANGENT_SINE = 0.026;

typedef struct edge_job {
    const burin_mesh *mesh;
    const uint32_t *ring;
    const mesh_surfaces *made;
} edge_job;

/* Where two faces leave an edge on the same side, their normals are in line at a knife edge. */
static bool doubles_back(const edge_job *job, uint32_t corner, uint32_t twin) {
    vec3 from = mesh_corner_point(job->mesh, corner);
    vec3 along = vec3_unit(vec3_sub(mesh_corner_point(job->mesh, corner_next(corner)), from));
    vec3 near =
        vec3_cross(along, vec3_sub(mesh_corner_point(job->mesh, corner_previous(corner)), from));
    vec3 far =
        vec3_cross(along, vec3_sub(mesh_corner_point(job->mesh, corner_previous(twin)), from));
    return lesser(vec3_length(near), vec3_length(far)) > job->made->tolerance &&
           vec3_dot(vec3_unit(near), vec3_unit(far)) > 0.7;
}

static edge_kind kind_between(const edge_job *job, uint32_t corner, uint32_t twin) {
    const surface *near = surfaces_at(job->made, corner / 3),
                  *far = surfaces_at(job->made, twin / 3);
    if (!near || !far)
        return EDGE_UNKNOWN;
    if (near == far)
        return EDGE_INSIDE;
    if (doubles_back(job, corner, twin))
        return EDGE_SHARP;
    if (surfaces_coincide(near, far, job->made->tolerance, box_diagonal(job->mesh->bounds)))
        return EDGE_INSIDE;
    if (near->kind == BURIN_SURFACE_PLANE && far->kind == BURIN_SURFACE_PLANE)
        return EDGE_SHARP;
    vec3 a = vec3_add(surfaces_normal(job->made, corner),
                      surfaces_normal(job->made, corner_next(corner)));
    vec3 b =
        vec3_add(surfaces_normal(job->made, twin), surfaces_normal(job->made, corner_next(twin)));
    if (vec3_dot(a, a) == 0 || vec3_dot(b, b) == 0)
        return EDGE_SHARP;
    return vec3_length(vec3_cross(vec3_unit(a), vec3_unit(b))) > TANGENT_SINE ? EDGE_SHARP
                                                                              : EDGE_TANGENT;
}

static burin_status classify_corners(void *argument, chunk part) {
    const edge_job *job = argument;
    for (uint32_t corner = (uint32_t)part.begin; corner < part.end; corner++) {
        uint32_t twin = ring_twin(job->ring, corner);
        if (twin != BURIN_NONE && corner < twin)
            job->made->edge_kinds[corner] = job->made->edge_kinds[twin] =
                (uint8_t)kind_between(job, corner, twin);
    }
    return BURIN_OK;
}

burin_status surfaces_classify_edges(burin_context *context, const burin_mesh *mesh,
                                     const uint32_t *ring, mesh_surfaces *made) {
    edge_job job = {mesh, ring, made};
    return parallel_for(context, 3 * (size_t)mesh->triangle_count, GRAIN, classify_corners, &job);
}
