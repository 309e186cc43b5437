#include "pixels/meshes/watertight.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/sets.h"

enum { CLUSTER_GRAIN = 512, TRIANGLE_GRAIN = 1 << 15, VOLUME_SAMPLES = 4096 };

typedef struct watertight_job {
    const clustered_mesh *prepared;
    watertightness *made;
    _Atomic uint64_t imbalance; /* zero if every edge has a twin that runs the other way */
} watertight_job;

static inline uint64_t scrambled(uint32_t high, uint32_t low) {
    uint64_t bits = ((uint64_t)high << 32 | low) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9U;
    return bits ^ bits >> 32;
}

static inline bool is_opaque(const clustered_mesh *prepared, size_t triangle) {
    return triangle_material(prepared, (uint32_t)triangle)->alpha == BURIN_ALPHA_OPAQUE;
}

/* Each edge adds a hash of its two ends, which its twin takes away again. */
static burin_status balance_edges(void *job, chunk part) {
    watertight_job *work = job;
    uint64_t sum = 0;
    for (size_t triangle = part.begin; triangle < part.end; triangle++) {
        const uint32_t *points = &work->prepared->mesh->corners[3 * triangle];
        if (is_opaque(work->prepared, triangle))
            for (int k = 0; k < 3; k++)
                sum += scrambled(points[k], points[(k + 1) % 3]) -
                       scrambled(points[(k + 1) % 3], points[k]);
    }
    work->imbalance += sum;
    return BURIN_OK;
}

/* The same point by point: where it is closed, those that come before a point in its triangles are
 * those that come after it. */
static void balance_points(const clustered_mesh *prepared, uint32_t *balances) {
    const burin_mesh *mesh = prepared->mesh;
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        const uint32_t *points = &mesh->corners[3 * triangle];
        if (is_opaque(prepared, triangle))
            for (int k = 0; k < 3; k++)
                balances[points[k]] += (uint32_t)(scrambled(1, points[(k + 1) % 3]) -
                                                  scrambled(1, points[(k + 2) % 3]));
    }
}

/* An open edge joins two unbalanced points, so each hole's border lies within one set. */
static void join_borders(const burin_mesh *mesh, const uint32_t *balances, uint32_t *parents) {
    sets_init(parents, mesh->point_count);
    for (size_t corner = 0; corner < 3 * (size_t)mesh->triangle_count; corner++) {
        const uint32_t from = mesh->corners[corner];
        if (balances[from] && balances[mesh->corners[corner_next((uint32_t)corner)]])
            sets_unite(parents, from, mesh->corners[corner_next((uint32_t)corner)]);
    }
}

/* The last box takes all the holes that are left. */
static burin_status find_holes(burin_context *context, const clustered_mesh *prepared,
                               box boxes[LANES]) {
    const burin_mesh *mesh = prepared->mesh;
    uint32_t *marks; /* by point: first its balance, and later its box */
    TRY(ALLOCATE_ZEROED(context, marks, 2 * (size_t)mesh->point_count));
    uint32_t *parents = marks + mesh->point_count, next_box = FIRST_HOLE;
    balance_points(prepared, marks);
    join_borders(mesh, marks, parents);
    for (uint32_t point = 0; point < mesh->point_count; point++) {
        if (!marks[point])
            continue;
        const uint32_t root = sets_root(parents, point);
        marks[point] = root < point ? marks[root] : next_box;
        next_box += root == point && next_box + 1 < LANES;
        boxes[marks[point]] =
            box_with(boxes[marks[point]], clustered_point(prepared, mesh->points[point]));
    }
    memory_free(marks);
    return BURIN_OK;
}

static burin_status find_boxes(burin_context *context, watertight_job *work) {
    const clustered_mesh *prepared = work->prepared;
    const burin_mesh *mesh = prepared->mesh;
    box boxes[LANES];
    boxes[WHOLE_BOX] = (box){clustered_point(prepared, mesh->bounds.low),
                             clustered_point(prepared, mesh->bounds.high)};
    for (size_t i = FIRST_HOLE; i < LANES; i++)
        boxes[i] = box_empty();
    TRY(parallel_for(context, mesh->triangle_count, TRIANGLE_GRAIN, balance_edges, work));
    if (work->imbalance != 0)
        TRY(find_holes(context, prepared, boxes));
    bvh_node_fill(&work->made->boxes, boxes, LANES);
    return BURIN_OK;
}

/* Only speed depends on it, so a sample of the faces will do. */
static bool has_negative_volume(const clustered_mesh *prepared) {
    const size_t step = chunk_count(prepared->pack_count, VOLUME_SAMPLES);
    double volume = 0;
    for (size_t i = 0; i < prepared->pack_count; i += step) {
        const triple *corners = prepared->packs[i].corners;
        for (size_t lane = 0; lane < LANES; lane++)
            volume +=
                vec3_dot(triple_get(&corners[0], lane),
                         vec3_cross(triple_get(&corners[1], lane), triple_get(&corners[2], lane)));
    }
    return volume < 0;
}

static plane_range range_of_planes(const pack *packs, size_t count) {
    float low[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    float high[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (const pack *own = packs; own < packs + count; own++)
        for (size_t lane = 0; lane < LANES; lane++) {
            const float terms[4] = {own->normal.x[lane], own->normal.y[lane], own->normal.z[lane],
                                    own->offset[lane]};
            if (!pack_draws(own, lane))
                continue;
            for (int i = 0; i < 4; i++) {
                low[i] = terms[i] < low[i] ? terms[i] : low[i];
                high[i] = terms[i] > high[i] ? terms[i] : high[i];
            }
        }
    plane_range range = {{0}, {0}};
    for (int i = 0; i < 4 && low[i] <= high[i]; i++) {
        range.middle[i] = (high[i] + low[i]) / 2;
        range.half[i] = (high[i] - low[i]) / 2;
    }
    return range;
}

static burin_status range_clusters(void *job, chunk part) {
    const watertight_job *work = job;
    for (size_t i = part.begin; i < part.end; i++) {
        const cluster *group = &work->prepared->clusters[i];
        work->made->planes[i] =
            range_of_planes(&work->prepared->packs[group->first_pack], group->pack_count);
    }
    return BURIN_OK;
}

static burin_status build_watertightness(burin_context *context, const void *source, void *value) {
    watertight_job work = {source, value, 0};
    work.made->is_inside_out = has_negative_volume(work.prepared);
    TRY(find_boxes(context, &work));
    TRY(ALLOCATE(context, work.made->planes, work.prepared->cluster_count));
    return parallel_for(context, work.prepared->cluster_count, CLUSTER_GRAIN, range_clusters,
                        &work);
}

static void clear_watertightness(void *value) { memory_free(((watertightness *)value)->planes); }

burin_status watertightness_get(burin_context *context, const clustered_mesh *prepared,
                                const watertightness **found) {
    static const cache_recipe recipe = {"enclosure", sizeof(watertightness), build_watertightness,
                                        clear_watertightness};
    burin_status status;
    *found = cached_get(context, &prepared->watertightness, &recipe, prepared, &status);
    return status;
}
