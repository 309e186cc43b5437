/* The true normal at each corner. */
#include "base/parallel.h"
#include "scene/surfaces/steps.h"

enum { GRAIN = 1 << 12 };

typedef struct normal_job {
    const burin_mesh *mesh;
    const mesh_surfaces *made;
} normal_job;

/* A cone's apex has no one normal, and takes that of the facet's middle. */
static vec3 true_normal(const normal_job *job, const surface *shape, uint32_t corner) {
    vec3 point = mesh_corner_point(job->mesh, corner);
    if (shape->kind == BURIN_SURFACE_FREE_FORM) {
        const float *given = job->mesh->given_surfaces && job->mesh->normals
                                 ? job->mesh->normals[corner]
                                 : (const float[3]){0};
        return (vec3){given[0], given[1], given[2]};
    }
    if (surface_is_apex(shape, point, job->made->tolerance))
        point = vec3_mix(mesh_corner_point(job->mesh, corner_next(corner)),
                         mesh_corner_point(job->mesh, corner_previous(corner)), 0.5);
    return surface_offset_of(shape, point).normal;
}

static burin_status fill_triangles(void *argument, chunk part) {
    const normal_job *job = argument;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++) {
        const surface *shape = surfaces_at(job->made, t);
        if (!shape)
            continue;
        vec3 normals[3], sum = {0, 0, 0};
        for (uint32_t k = 0; k < 3; k++) {
            normals[k] = true_normal(job, shape, 3 * t + k);
            sum = vec3_add(sum, normals[k]);
        }
        double side = vec3_dot(sum, mesh_triangle_normal(job->mesh, t)) < 0 ? -1 : 1;
        for (uint32_t k = 0; k < 3; k++)
            surfaces_set_normal(job->made, 3 * t + k, vec3_scale(normals[k], side));
    }
    return BURIN_OK;
}

burin_status surfaces_fill_normals(burin_context *context, const burin_mesh *mesh,
                                   mesh_surfaces *made) {
    normal_job job = {mesh, made};
    return parallel_for(context, mesh->triangle_count, GRAIN, fill_triangles, &job);
}
