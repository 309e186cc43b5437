/* Tells a scan from a sample of its area. Designed parts have flats or rulings that are long or end
 * at a clear bend, and a scan has none, even if its triangles were subdivided. */
#include "base/context.h"
#include "base/parallel.h"
#include "scene/surfaces/finding/regions.h"

enum {
    SAMPLES = 128,
    FEWEST_SIGNS = 8,
    FEWEST_TRIANGLES = 2000,
    MOST_IN_FLAT = 96,
    GRAIN = 1 << 10
};

/* Of the mesh's diagonal; of a triangle's width; and the cosine of 60 degrees. */
static const double LONG_FLAT = 0.03, LONG_RULING = 12, CORNER_COSINE = 0.5;

typedef struct scan_job {
    const burin_mesh *mesh;
    const uint32_t *ring;
    double tolerance;
    double *areas; /* by chunk */
} scan_job;

static double area_of(const burin_mesh *mesh, size_t triangle) {
    return vec3_length(mesh_triangle_normal(mesh, (uint32_t)triangle));
}

static burin_status sum_areas(void *argument, chunk part) {
    const scan_job *job = argument;
    double sum = 0;
    for (size_t t = part.begin; t < part.end; t++)
        sum += area_of(job->mesh, t);
    job->areas[part.number] = sum;
    return BURIN_OK;
}

typedef struct flat {
    uint32_t triangles[MOST_IN_FLAT];
    size_t count;
    box bounds;
    bool has_corner;
} flat;

static void cross_edge(const scan_job *job, plane level, uint32_t corner, flat *found) {
    found->bounds = box_with(found->bounds, mesh_corner_point(job->mesh, corner));
    uint32_t twin = ring_twin(job->ring, corner);
    if (twin == BURIN_NONE) {
        found->has_corner = true;
        return;
    }
    if (fabs(plane_at(level, mesh_corner_point(job->mesh, corner_previous(twin)))) >
        job->tolerance) {
        vec3 normal = vec3_unit(mesh_triangle_normal(job->mesh, twin / 3));
        found->has_corner |= fabs(vec3_dot(normal, level.normal)) < CORNER_COSINE;
        return;
    }
    for (size_t i = 0; i < found->count; i++)
        if (found->triangles[i] == twin / 3)
            return;
    if (found->count < MOST_IN_FLAT)
        found->triangles[found->count++] = twin / 3;
}

static bool shows_design(const scan_job *job, uint32_t triangle) {
    vec3 normal = mesh_triangle_normal(job->mesh, triangle);
    plane level = plane_through(mesh_corner_point(job->mesh, 3 * triangle), vec3_unit(normal));
    flat found = {.triangles = {triangle}, .count = 1, .bounds = box_empty()};
    for (size_t next = 0; next < found.count; next++)
        for (uint32_t k = 0; k < 3; k++)
            cross_edge(job, level, 3 * found.triangles[next] + k, &found);
    double length = box_diagonal(found.bounds);
    if (found.count == 1)
        return length * length > LONG_RULING * vec3_length(normal);
    return found.has_corner || length > LONG_FLAT * box_diagonal(job->mesh->bounds);
}

static size_t count_signs(const scan_job *job, size_t chunks) {
    double total = 0;
    for (size_t i = 0; i < chunks; i++)
        total += job->areas[i];
    size_t signs = 0;
    double step = total / SAMPLES, ahead = step / 2;
    for (size_t i = 0; i < chunks && step > 0 && signs < FEWEST_SIGNS; i++) {
        if (job->areas[i] < ahead) {
            ahead -= job->areas[i];
            continue;
        }
        for (size_t t = i * GRAIN; t < (i + 1) * GRAIN && t < job->mesh->triangle_count; t++) {
            ahead -= area_of(job->mesh, t);
            while (ahead < 0) {
                signs += shows_design(job, (uint32_t)t);
                ahead += step;
            }
        }
    }
    return signs;
}

burin_status mesh_is_scan(burin_context *context, const burin_mesh *mesh, const uint32_t *ring,
                          double tolerance, bool *is_scan) {
    *is_scan = false;
    if (mesh->triangle_count < FEWEST_TRIANGLES)
        return BURIN_OK;
    scan_job job = {mesh, ring, tolerance, NULL};
    size_t chunks = chunk_count(mesh->triangle_count, GRAIN);
    TRY(ALLOCATE(context, job.areas, chunks));
    burin_status status = parallel_for(context, mesh->triangle_count, GRAIN, sum_areas, &job);
    *is_scan = status == BURIN_OK && count_signs(&job, chunks) < FEWEST_SIGNS;
    memory_free(job.areas);
    return status;
}
