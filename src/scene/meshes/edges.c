/* Corners are dealt into buckets by the lower-numbered end of their edges, and keep their order.
 * Each bucket's edges are then matched in a hash table that fits the cache. */
#include "scene/meshes/edges.h"

#include "base/array.h"
#include "base/context.h"
#include "base/parallel.h"
#include "base/radix_sort.h"
#include "base/sets.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKET_POINTS = 256, LEAST_GRAIN = 1 << 10, MOST_BUCKET_GRAIN = 16 };

typedef struct edge_job {
    burin_context *context;
    const burin_mesh *mesh;
    mesh_edges *edges;
    size_t bucket_count;
    uint32_t *places; /* by chunk of triangles, then by bucket: a count, then a place in `dealt` */
    const uint32_t *bucket_ends; /* the last chunk's places, once all is dealt */
    uint32_t *dealt;
    _Atomic uint64_t borders, junctions, doubled_corners;
} edge_job;

typedef struct half_edge {
    uint64_t ends; /* the lower point above the higher */
    uint32_t corner, opposite;
    uint32_t next;   /* round the ring, as a place in the bucket */
    bool is_tangled; /* it is its edge's third or later, or a copy of the first */
} half_edge;

typedef struct matcher {
    const edge_job *job;
    ARRAY(half_edge) halves;
    index_array table;      /* an edge's latest half, as a place in the bucket plus one */
    ARRAY(uint64_t) tangle; /* the opposite point above the corner */
    uint64_t borders, junctions, doubled_corners;
} matcher;

static inline uint32_t lower_point(uint32_t a, uint32_t b) { return a < b ? a : b; }

static inline bool is_collapsed(const uint32_t point[3]) {
    return point[0] == point[1] || point[1] == point[2] || point[2] == point[0];
}

static inline size_t bucket_of(const uint32_t point[3], size_t k) {
    return lower_point(point[k], point[(k + 1) % 3]) / BUCKET_POINTS;
}

static burin_status count_corners(void *argument, chunk part) {
    const edge_job *job = argument;
    uint32_t *counts = job->places + part.number * job->bucket_count;
    memset(counts, 0, job->bucket_count * sizeof *counts);
    memset(job->edges->is_paired + part.begin, false, part.end - part.begin);
    for (size_t t = part.begin; t < part.end; t++) {
        uint32_t point[3];
        memcpy(point, job->mesh->corners + 3 * t, sizeof point);
        if (is_collapsed(point))
            memset(job->edges->ring + 3 * t, 0xFF, 3 * sizeof(uint32_t));
        else
            for (size_t k = 0; k < 3; k++)
                counts[bucket_of(point, k)]++;
    }
    return BURIN_OK;
}

static burin_status deal_corners(void *argument, chunk part) {
    const edge_job *job = argument;
    uint32_t *places = job->places + part.number * job->bucket_count;
    for (size_t t = part.begin; t < part.end; t++) {
        uint32_t point[3];
        memcpy(point, job->mesh->corners + 3 * t, sizeof point);
        for (size_t k = 0; k < 3 && !is_collapsed(point); k++)
            job->dealt[places[bucket_of(point, k)]++] = (uint32_t)(3 * t + k);
    }
    return BURIN_OK;
}

static void load_halves(const uint32_t *points, const uint32_t *corners, uint32_t count,
                        half_edge *halves) {
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t corner = corners[i], *own = points + corner / 3 * 3;
        const uint32_t from = points[corner], to = own[(corner + 1) % 3];
        const uint32_t low = lower_point(from, to), both = from ^ to;
        halves[i] = (half_edge){(uint64_t)low << 32 | (both ^ low), corner,
                                own[0] ^ own[1] ^ own[2] ^ both, i, false};
    }
}

/* An edge's first half follows itself, as a branch here would be a coin toss. Meanwhile the memory
 * is fetched that this bucket will write and the next will read. */
static void join_halves(const matcher *work, const uint32_t *corners, uint32_t count,
                        unsigned table_bits) {
    const edge_job *job = work->job;
    const uint32_t *ring = job->edges->ring, *points = job->mesh->corners, *later = corners + count;
    const ptrdiff_t later_count = job->dealt + job->bucket_ends[job->bucket_count - 1] - later;
    half_edge *halves = work->halves.items;
    uint32_t *table = work->table.items;
    const size_t mask = ((size_t)1 << table_bits) - 1;
    memset(table, 0, (mask + 1) * sizeof *table);
    for (uint32_t i = 0; i < count; i++) {
        half_edge *own = &halves[i];
        __builtin_prefetch(&ring[own->corner], 1);
        if (i < (size_t)later_count)
            __builtin_prefetch(&points[later[i]]);
        size_t slot = (size_t)(own->ends * 0x9E3779B97F4A7C15U >> (64 - table_bits));
        uint32_t last;
        while (last = lower_point(table[slot] - 1, i), halves[last].ends != own->ends)
            slot = (slot + 1) & mask;
        table[slot] = i + 1;
        const uint32_t first = halves[last].next;
        own->is_tangled =
            (first != last) | ((last != i) & (halves[last].opposite == own->opposite));
        own->next = first;
        halves[last].next = i;
    }
}

static int ascending(const void *first, const void *second) {
    const uint64_t a = *(const uint64_t *)first, b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

/* A doubled triangle is found at each of its three edges, and the earliest copy stays at all.
 * Leaves just the corners that stay, in order, and counts them. */
static size_t drop_copies(const mesh_edges *edges, uint64_t *tangle, size_t count) {
    qsort(tangle, count, sizeof *tangle, ascending);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        const uint32_t original = (uint32_t)tangle[kept - 1];
        if (tangle[i] >> 32 != tangle[kept - 1] >> 32) {
            tangle[kept++] = tangle[i];
            continue;
        }
        edges->ring[(uint32_t)tangle[i]] = BURIN_NONE;
        if (original % 3 == 0)
            edges->is_paired[original / 3] ^= true;
    }
    for (size_t i = 0; i < kept; i++)
        tangle[i] = (uint32_t)tangle[i];
    qsort(tangle, kept, sizeof *tangle, ascending);
    return kept;
}

static burin_status untangle(matcher *work, uint32_t last) {
    work->tangle.count = 0;
    uint32_t place = last;
    do {
        const half_edge *half = &work->halves.items[place];
        TRY(ARRAY_PUSH(work->job->context, &work->tangle,
                       (uint64_t)half->opposite << 32 | half->corner));
        place = half->next;
    } while (place != last);
    const uint64_t *corners = work->tangle.items;
    const size_t kept = drop_copies(work->job->edges, work->tangle.items, work->tangle.count);
    for (size_t i = 0; i < kept; i++)
        work->job->edges->ring[corners[i]] = (uint32_t)corners[i + 1 < kept ? i + 1 : 0];
    work->borders += kept == 1;
    work->junctions += kept > 2;
    work->doubled_corners += work->tangle.count - kept;
    return BURIN_OK;
}

static burin_status match_bucket(matcher *work, const uint32_t *corners, uint32_t count) {
    unsigned table_bits = 1;
    while ((size_t)1 << (table_bits - 1) < count)
        table_bits++;
    TRY(ARRAY_RESERVE(work->job->context, &work->halves, count));
    TRY(ARRAY_RESERVE(work->job->context, &work->table, (size_t)1 << table_bits));
    half_edge *halves = work->halves.items;
    uint32_t *ring = work->job->edges->ring, borders = 0;
    load_halves(work->job->mesh->corners, corners, count, halves);
    join_halves(work, corners, count, table_bits);
    for (uint32_t i = 0; i < count; i++) {
        ring[corners[i]] = corners[halves[i].next];
        borders += halves[i].next == i;
        if (halves[i].is_tangled && halves[i].next < i)
            TRY(untangle(work, i));
    }
    work->borders += borders;
    return BURIN_OK;
}

static burin_status match_buckets(void *argument, chunk part) {
    edge_job *job = argument;
    matcher work = {.job = job};
    burin_status status = BURIN_OK;
    for (size_t bucket = part.begin; bucket < part.end && status == BURIN_OK; bucket++) {
        const uint32_t begin = bucket ? job->bucket_ends[bucket - 1] : 0;
        status = match_bucket(&work, job->dealt + begin, job->bucket_ends[bucket] - begin);
    }
    ARRAY_FREE(&work.halves);
    ARRAY_FREE(&work.table);
    ARRAY_FREE(&work.tangle);
    job->borders += work.borders;
    job->junctions += work.junctions;
    job->doubled_corners += work.doubled_corners;
    return status;
}

static burin_status link_corners(edge_job *job) {
    burin_context *context = job->context;
    const size_t triangles = job->mesh->triangle_count, buckets = job->bucket_count;
    const size_t grain = grain_to_share(triangles, LEAST_GRAIN, SIZE_MAX);
    const size_t chunks = chunk_count(triangles, grain);
    TRY(ALLOCATE(context, job->edges->ring, 3 * triangles));
    TRY(ALLOCATE(context, job->edges->is_paired, triangles));
    if (triangles == 0)
        return BURIN_OK;
    TRY(ALLOCATE(context, job->places, chunks * buckets));
    TRY(ALLOCATE(context, job->dealt, 3 * triangles));
    TRY(parallel_for(context, triangles, grain, count_corners, job));
    places_from_counts(job->places, chunks, buckets);
    TRY(parallel_for(context, triangles, grain, deal_corners, job));
    job->bucket_ends = job->places + (chunks - 1) * buckets;
    return parallel_for(context, buckets, grain_to_share(buckets, 2, MOST_BUCKET_GRAIN),
                        match_buckets, job);
}

static burin_status build_edges(burin_context *context, const void *source, void *value) {
    const burin_mesh *mesh = source;
    edge_job job = {context, mesh, value,
                    .bucket_count = chunk_count(mesh->point_count, BUCKET_POINTS)};
    burin_status status = link_corners(&job);
    memory_free(job.places);
    memory_free(job.dealt);
    job.edges->borders = job.borders;
    job.edges->junctions = job.junctions;
    job.edges->doubled_triangles = job.doubled_corners / 3;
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
