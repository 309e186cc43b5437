/* Each corner joins a list at the lower-numbered end of its edge. Sorting a point's short list then
 * brings the corners of one edge together, whatever order the threads added them in. */
#include "scene/meshes/edges.h"

#include "base/array.h"
#include "base/context.h"
#include "base/parallel.h"
#include "base/sets.h"

#include <stdlib.h>
#include <string.h>

enum { GRAIN = 1 << 10, SHORT_LIST = 24 };

typedef struct listed_corner {
    uint32_t far_end, opposite, corner;
} listed_corner;

typedef ARRAY(listed_corner) corner_list;

typedef struct edge_job {
    burin_context *context;
    const burin_mesh *mesh;
    uint32_t *ring; /* holds the lists' links until it holds the rings */
    bool *is_paired;
    _Atomic uint32_t *heads;
    _Atomic uint64_t borders, junctions, doubled_corners;
} edge_job;

typedef struct edge_tally {
    uint64_t borders, junctions, doubled_corners;
} edge_tally;

static burin_status list_corners(void *argument, chunk part) {
    const edge_job *job = argument;
    for (size_t t = part.begin; t < part.end; t++) {
        const uint32_t *point = job->mesh->corners + 3 * t;
        bool collapsed = point[0] == point[1] || point[1] == point[2] || point[2] == point[0];
        job->is_paired[t] = false;
        for (size_t k = 0; k < 3; k++) {
            uint32_t from = point[k], to = point[(k + 1) % 3];
            job->ring[3 * t + k] =
                collapsed ? BURIN_NONE
                          : atomic_exchange_explicit(&job->heads[from < to ? from : to],
                                                     (uint32_t)(3 * t + k), memory_order_relaxed);
        }
    }
    return BURIN_OK;
}

static int by_edge(const void *first, const void *second) {
    const listed_corner *a = first, *b = second;
    if (a->far_end != b->far_end)
        return a->far_end < b->far_end ? -1 : 1;
    if (a->opposite != b->opposite)
        return a->opposite < b->opposite ? -1 : 1;
    return (a->corner > b->corner) - (a->corner < b->corner);
}

static void sort_corners(listed_corner *corners, size_t count) {
    if (count > SHORT_LIST) {
        qsort(corners, count, sizeof *corners, by_edge);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        listed_corner moving = corners[i];
        size_t place = i;
        for (; place > 0 && by_edge(&moving, &corners[place - 1]) < 0; place--)
            corners[place] = corners[place - 1];
        corners[place] = moving;
    }
}

/* A doubled triangle is found at each of its three edges, and the earliest copy stays at all. */
static void link_edge(const edge_job *job, listed_corner *corners, size_t count,
                      edge_tally *tally) {
    uint32_t *ring = job->ring;
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        listed_corner last = corners[kept - 1];
        if (corners[i].opposite != last.opposite) {
            corners[kept++] = corners[i];
            continue;
        }
        ring[corners[i].corner] = BURIN_NONE;
        if (last.corner % 3 == 0)
            job->is_paired[last.corner / 3] ^= true;
    }
    if (kept > 2) {
        for (size_t i = 0; i < kept; i++)
            corners[i].opposite = 0;
        sort_corners(corners, kept);
    }
    for (size_t i = 0; i < kept; i++)
        ring[corners[i].corner] = corners[i + 1 < kept ? i + 1 : 0].corner;
    tally->borders += kept == 1;
    tally->junctions += kept > 2;
    tally->doubled_corners += count - kept;
}

static burin_status link_point(const edge_job *job, uint32_t point, corner_list *list,
                               edge_tally *tally) {
    const uint32_t *points = job->mesh->corners;
    list->count = 0;
    for (uint32_t c = atomic_load_explicit(&job->heads[point], memory_order_relaxed);
         c != BURIN_NONE; c = job->ring[c])
        TRY(ARRAY_PUSH(job->context, list,
                       (listed_corner){points[c] ^ points[corner_next(c)] ^ point,
                                       points[corner_previous(c)], c}));
    sort_corners(list->items, list->count);
    for (size_t first = 0, end = 0; first < list->count; first = end) {
        while (end < list->count && list->items[end].far_end == list->items[first].far_end)
            end++;
        link_edge(job, list->items + first, end - first, tally);
    }
    return BURIN_OK;
}

static burin_status link_points(void *argument, chunk part) {
    edge_job *job = argument;
    corner_list list = {0};
    edge_tally tally = {0};
    burin_status status = BURIN_OK;
    for (size_t point = part.begin; point < part.end && status == BURIN_OK; point++)
        status = link_point(job, (uint32_t)point, &list, &tally);
    ARRAY_FREE(&list);
    job->borders += tally.borders;
    job->junctions += tally.junctions;
    job->doubled_corners += tally.doubled_corners;
    return status;
}

static burin_status build_edges(burin_context *context, const void *source, void *value) {
    const burin_mesh *mesh = source;
    mesh_edges *edges = value;
    TRY(ALLOCATE(context, edges->ring, 3 * (size_t)mesh->triangle_count));
    TRY(ALLOCATE(context, edges->is_paired, mesh->triangle_count));
    void *heads = memory_alloc(context, mesh->point_count, sizeof(uint32_t));
    if (!heads)
        return BURIN_ERROR_MEMORY;
    memset(heads, 0xff, mesh->point_count * sizeof(uint32_t));

    edge_job job = {.context = context,
                    .mesh = mesh,
                    .ring = edges->ring,
                    .is_paired = edges->is_paired,
                    .heads = heads};
    burin_status status = parallel_for(context, mesh->triangle_count, GRAIN, list_corners, &job);
    if (status == BURIN_OK)
        status = parallel_for(context, mesh->point_count, GRAIN / 2, link_points, &job);
    memory_free(heads);
    edges->borders = job.borders;
    edges->junctions = job.junctions;
    edges->doubled_triangles = job.doubled_corners / 3;
    return status;
}

static void clear_edges(void *value) {
    mesh_edges *edges = value;
    memory_free(edges->ring);
    memory_free(edges->is_paired);
}

burin_status mesh_get_edges(burin_context *context, const burin_mesh *mesh,
                            const mesh_edges **edges) {
    static const cache_recipe recipe = {"edges", sizeof(mesh_edges), build_edges, clear_edges};
    burin_status status;
    *edges = cached_get(context, &mesh->edges, &recipe, mesh, &status);
    return status;
}

void mesh_label_shells(const burin_mesh *mesh, uint32_t *point_shells, uint32_t *shell_count) {
    sets_init(point_shells, mesh->point_count);
    for (size_t c = 0; c < 3 * (size_t)mesh->triangle_count; c += 3) {
        sets_unite(point_shells, mesh->corners[c], mesh->corners[c + 1]);
        sets_unite(point_shells, mesh->corners[c], mesh->corners[c + 2]);
    }
    *shell_count = sets_number(point_shells, mesh->point_count);
}
