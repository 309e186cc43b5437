/* Finds the surfaces of a bare mesh, whose points lie on them to within the file's rounding. */
#include "base/context.h"
#include "scene/surfaces/finding/regions.h"

#include <string.h>

typedef struct finder {
    facets facets;
    partition parts;
    uint32_t *numbers; /* by region: its surface */
} finder;

static burin_status divide(burin_context *context, finder *job) {
    partition *parts = &job->parts;
    *parts =
        (partition){.facets = &job->facets,
                    .modelling_error = MODELLING_ERROR * box_diagonal(job->facets.mesh->bounds),
                    .faint_bend = FAINT_BEND * box_diagonal(job->facets.mesh->bounds),
                    .clear_cosine = (float)cos(radians(CLEAR_BEND)),
                    .widest_cosine = (float)cos(radians(WIDEST_FACET_BEND))};
    TRY(ALLOCATE(context, parts->regions, 2 * (size_t)job->facets.count));
    TRY(ALLOCATE(context, parts->owners, job->facets.count));
    memset(parts->owners, 0xFF, job->facets.count * sizeof *parts->owners);
    TRY(patches_find(context, &job->facets, parts->widest_cosine, &parts->patches));
    TRY(partition_find_curved(context, parts));
    TRY(partition_dissolve_chance_fits(context, parts));
    TRY(partition_absorb_remnants(context, parts));
    TRY(partition_find_planes(context, parts));
    return partition_drop_sculpts(context, parts);
}

static burin_status number_surfaces(burin_context *context, finder *job, mesh_surfaces *made) {
    const partition *parts = &job->parts;
    size_t regions = 2 * (size_t)job->facets.count;
    TRY(ALLOCATE(context, job->numbers, regions));
    memset(job->numbers, 0xFF, regions * sizeof *job->numbers);
    for (uint32_t rank = 0; rank < job->facets.count; rank++) {
        uint32_t owner = parts->owners[job->facets.by_width[rank]];
        if (owner != BURIN_NONE && job->numbers[owner] == BURIN_NONE)
            job->numbers[owner] = made->surface_count++;
    }
    if (made->surface_count == 0)
        return BURIN_OK;
    TRY(ALLOCATE(context, made->surfaces, made->surface_count));
    for (size_t r = 0; r < regions; r++)
        if (job->numbers[r] != BURIN_NONE)
            made->surfaces[job->numbers[r]] = parts->regions[r].shape;
    TRY(surfaces_allocate(context, job->facets.mesh->triangle_count, made));
    for (uint32_t t = 0; t < job->facets.mesh->triangle_count; t++) {
        uint32_t flat = job->facets.of_triangle[t];
        if (flat != BURIN_NONE && parts->owners[flat] != BURIN_NONE)
            made->triangle_surfaces[t] = job->numbers[parts->owners[flat]];
    }
    return BURIN_OK;
}

static burin_status find(burin_context *context, finder *job, const uint32_t *ring,
                         mesh_surfaces *made) {
    const burin_mesh *mesh = job->facets.mesh;
    bool is_scan;
    TRY(mesh_is_scan(context, mesh, ring, made->tolerance, &is_scan));
    if (is_scan || !(made->tolerance > 0))
        return BURIN_OK;
    TRY(facets_build(context, ring, &job->facets));
    TRY(divide(context, job));
    TRY(number_surfaces(context, job, made));
    if (made->surface_count == 0)
        return BURIN_OK;
    TRY(surfaces_fill_normals(context, mesh, made));
    TRY(surfaces_classify_edges(context, mesh, ring, made));
    partition_mark_free_form_edges(&job->parts, ring, made);
    TRY(surfaces_trace_curves(context, mesh, ring, made));
    return partition_drop_unseen_edges(context, &job->parts, made);
}

burin_status surfaces_find(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                           mesh_surfaces *made) {
    made->tolerance = mesh_rounding(mesh);
    finder job = {.facets = {.mesh = mesh, .tolerance = made->tolerance}};
    burin_status status = find(context, &job, ring, made);
    facets_free(&job.facets);
    patches_free(&job.parts.patches);
    memory_free(job.parts.regions);
    memory_free(job.parts.owners);
    memory_free(job.numbers);
    return status;
}
