/* A corner's normal is the mean over the faces round its point that lie within the crease angle of
 * its own, whichever way they wind. Faces count by angle times area: the angle makes the result
 * independent of how a face was cut up, and the area keeps a flat side flat beside a fillet. */
#include "pixels/meshes/smoothing.h"

#include "base/context.h"
#include "base/parallel.h"
#include "pixels/meshes/packing.h"
#include "scene/surfaces/surfaces.h"

#include <float.h>

/* Round a point with more faces than FAN_CAPACITY, an even sample of them stands for all. */
enum { FAN_CAPACITY = 32 };

enum { POINTS_AHEAD = 16, PACK_CORNERS = 3 * LANES, POINT_GRAIN = 1 << 10, PACK_GRAIN = 1 << 8 };

/* Past this many triangles, finding surfaces would take longer than the picture. */
enum { MOST_SEARCHED = 1 << 16 };

typedef struct smoothing {
    const mesh_surfaces *surfaces;
    double crease;
    float flat_edge;
    pack_normals *normals;
    cached next; /* for another angle, length or use of surfaces */
} smoothing;

typedef struct smoother {
    const clustered_mesh *prepared;
    const mesh_surfaces *surfaces; /* NULL: by angle alone */
    double crease;
    float flat_edge;
    double least_cosine;       /* between faces that are smoothed together */
    double sure_cosine;        /* faces this close to one face are smoothed together */
    ARRAY(const pack *) packs; /* those that are smoothed */
    /* Corners are numbered by their place in the result, where neighbours lie close together. Each
     * holds first its point, then the next corner at that point, and at last its normal's code. */
    uint32_t *links;
    float *weights;
    uint32_t *first_corners; /* by point */
    index_array points;      /* in the order in which the packs use them */
} smoother;

typedef struct wedge {
    vec3 normal;
    double weight;
} wedge;

typedef struct fan {
    wedge wedges[FAN_CAPACITY];
    size_t count;
    bool is_whole;
} fan;

static inline const pack *pack_at(const smoother *work, size_t corner) {
    return work->packs.items[corner / PACK_CORNERS];
}

static inline quad normal_at(const smoother *work, uint32_t corner) {
    const triple *normals = &pack_at(work, corner)->normal;
    return (quad){normals->x[corner % LANES], normals->y[corner % LANES],
                  normals->z[corner % LANES], 0};
}

static wedge wedge_at(const smoother *work, uint32_t corner) {
    return (wedge){triple_get(&pack_at(work, corner)->normal, corner % LANES),
                   work->weights[corner]};
}

/* Each time the fan fills, every other wedge is dropped. */
static void gather_fan(const smoother *work, uint32_t corner, fan *around) {
    size_t count = 0, stride = 1;
    for (size_t number = 0; corner != BURIN_NONE; corner = work->links[corner], number++) {
        if (number & (stride - 1))
            continue;
        if (count == FAN_CAPACITY) {
            count /= 2;
            stride *= 2;
            for (size_t i = 0; i < count; i++)
                around->wedges[i] = around->wedges[2 * i];
        }
        around->wedges[count++] = wedge_at(work, corner);
    }
    around->count = count;
    around->is_whole = stride == 1;
}

/* `least` gets the cosine of the face that is farthest from `normal`. */
static vec3 mean_normal(const smoother *work, const fan *around, vec3 normal, double *least) {
    vec3 sum = {0, 0, 0};
    *least = 1;
    for (size_t i = 0; i < around->count; i++) {
        const wedge *other = &around->wedges[i];
        double cosine = vec3_dot(normal, other->normal);
        *least = lesser(*least, cosine);
        if (fabs(cosine) >= work->least_cosine)
            sum = vec3_step(sum, other->normal, copysign(other->weight, cosine));
    }
    return vec3_dot(sum, normal) > 0 ? vec3_unit(sum) : normal;
}

static uint32_t encode_component(double value) {
    return (uint32_t)(NORMAL_SCALE * clamp(value, -1, 1) + (NORMAL_SCALE + 0.5));
}

static uint32_t encode(vec3 normal) {
    return encode_component(normal.x) | encode_component(normal.y) << NORMAL_BITS |
           encode_component(normal.z) << 2 * NORMAL_BITS;
}

static void smooth_point(const smoother *work, uint32_t first) {
    fan around;
    gather_fan(work, first, &around);
    bool is_whole = around.is_whole, all_alike = false;
    uint32_t code = 0;
    for (uint32_t corner = first, number = 0; corner != BURIN_NONE; number++) {
        if (!all_alike) {
            wedge own = is_whole ? around.wedges[number] : wedge_at(work, corner);
            double least;
            code = encode(mean_normal(work, &around, own.normal, &least));
            all_alike = is_whole && least >= work->sure_cosine;
        }
        uint32_t next = work->links[corner];
        work->links[corner] = code;
        corner = next;
    }
}

/* Most points of a fine mesh have all their faces close to the first, and so one normal for all. */
static bool smooth_gentle_point(const smoother *work, uint32_t first) {
    const quad lead = normal_at(work, first);
    quad sum = quad_all(0), farthest = quad_all(0);
    for (uint32_t corner = first; corner != BURIN_NONE; corner = work->links[corner]) {
        const quad normal = normal_at(work, corner);
        sum += normal * work->weights[corner];
        farthest = quad_max(farthest, quad_abs(normal - lead));
    }
    const vec3 mean = {sum[0], sum[1], sum[2]}, gap = {farthest[0], farthest[1], farthest[2]};
    if (vec3_dot(gap, gap) > 2 * (1 - work->sure_cosine) || vec3_dot(mean, mean) == 0)
        return false;
    const uint32_t code = encode(vec3_unit(mean));
    for (uint32_t corner = first, next; corner != BURIN_NONE; corner = next) {
        next = work->links[corner];
        work->links[corner] = code;
    }
    return true;
}

__attribute__((always_inline)) static inline void fetch_point(const smoother *work,
                                                              uint32_t point) {
    const triple *normals = &pack_at(work, work->first_corners[point])->normal;
    __builtin_prefetch(&normals->x);
    __builtin_prefetch(&normals->z);
}

static burin_status smooth_points(void *job, chunk part) {
    const smoother *work = job;
    for (size_t i = part.begin; i < part.end; i++) {
        const uint32_t first = work->first_corners[work->points.items[i]];
        if (i + POINTS_AHEAD < part.end)
            fetch_point(work, work->points.items[i + POINTS_AHEAD]);
        if (!smooth_gentle_point(work, first))
            smooth_point(work, first);
    }
    return BURIN_OK;
}

/* Of half a pack. Areas are scaled up, so that no product of tiny lengths underflows. */
static void weigh_corners(const pack *triangles, size_t half, float *weights) {
    const float scale = 0x1p20F;
    quad normal[3], edges[3][3], cross[3];
    triple_half(&triangles->normal, half, normal);
    pack_half_edges(triangles, half, edges);
    for (size_t i = 0; i < 9; i++)
        edges[i / 3][i % 3] *= scale;
    for (size_t i = 0; i < 3; i++)
        cross[i] = edges[0][(i + 1) % 3] * edges[1][(i + 2) % 3] -
                   edges[0][(i + 2) % 3] * edges[1][(i + 1) % 3];
    const quad area = quad_max(quad_dot(cross, normal), quad_all(0));
    for (size_t k = 0; k < 3; k++) {
        const quad against = quad_dot(edges[k], edges[(k + 2) % 3]);
        const quad quarter_turns =
            1 + against / (quad_abs(against) + area + FLT_MIN); /* within 5 degrees */
        const quad weight = area * quarter_turns;
        memcpy(&weights[k * LANES + half * LANES / 2], &weight, sizeof weight);
    }
}

static void describe_pack(const smoother *work, size_t number) {
    const pack *triangles = work->packs.items[number];
    for (size_t lane = 0, first = number * PACK_CORNERS; lane < LANES; lane++, first++) {
        const uint32_t *points =
            &work->prepared->mesh->corners[3 * (size_t)triangles->triangles[lane]];
        const uint32_t unused = pack_draws(triangles, lane) ? 0 : BURIN_NONE;
        for (size_t k = 0; k < 3; k++)
            work->links[first + k * LANES] = points[k] | unused;
    }
    for (size_t half = 0; half < 2; half++)
        weigh_corners(triangles, half, &work->weights[number * PACK_CORNERS]);
}

static burin_status describe_corners(void *job, chunk part) {
    for (size_t number = part.begin; number < part.end; number++)
        describe_pack(job, number);
    return BURIN_OK;
}

static void link_corners(smoother *work) {
    const uint32_t end = (uint32_t)work->packs.count * PACK_CORNERS;
    for (uint32_t corner = 0; corner < end; corner++) {
        uint32_t point = work->links[corner];
        if (point == BURIN_NONE)
            continue;
        uint32_t next = work->links[corner] = work->first_corners[point];
        work->first_corners[point] = corner;
        work->points.items[work->points.count] = point;
        work->points.count += next == BURIN_NONE;
    }
}

/* Zero where it is not known. */
static vec3 known_normal(const smoother *work, uint32_t corner) {
    if (work->surfaces)
        return surfaces_normal(work->surfaces, corner);
    const float *own = work->prepared->mesh->normals[corner];
    return (vec3){own[0], own[1], own[2]};
}

static burin_status use_known_normals(void *job, chunk part) {
    const smoother *work = job;
    for (size_t corner = part.begin * PACK_CORNERS; corner < part.end * PACK_CORNERS; corner++) {
        const pack *triangles = pack_at(work, corner);
        const size_t k = corner % PACK_CORNERS / LANES, lane = corner % LANES;
        vec3 given = known_normal(work, 3 * triangles->triangles[lane] + (uint32_t)k);
        double side = vec3_dot(given, triple_get(&triangles->normal, lane));
        if (side != 0)
            work->links[corner] = encode(vec3_scale(given, copysign(1, side)));
    }
    return BURIN_OK;
}

/* A cluster's packs are all smoothed, or none. Small faces would weigh little. */
static burin_status list_packs(burin_context *context, smoother *work) {
    const clustered_mesh *prepared = work->prepared;
    if (prepared->pack_count >= BURIN_NONE / PACK_CORNERS)
        return FAIL(context, BURIN_ERROR_LIMIT, "a mesh has too many triangles to shade");
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    TRY(ARRAY_RESERVE(context, &work->packs, prepared->pack_count));
    for (size_t i = 0; i < prepared->cluster_count; i++) {
        const cluster *group = &prepared->clusters[i];
        for (size_t k = 0; k < group->pack_count && group->longest_edge > work->flat_edge; k++)
            work->packs.items[work->packs.count++] = &prepared->packs[group->first_pack + k];
    }
    return BURIN_OK;
}

static burin_status smooth(burin_context *context, smoother *work, smoothing *made) {
    const burin_mesh *mesh = work->prepared->mesh;
    TRY(list_packs(context, work));
    const size_t packs = work->packs.count;
    TRY(ALLOCATE(context, made->normals, packs));
    work->links = (uint32_t *)made->normals;
    TRY(ALLOCATE(context, work->first_corners, mesh->point_count));
    TRY(ALLOCATE(context, work->points.items, (size_t)mesh->point_count + 1));
    TRY(ALLOCATE(context, work->weights, packs * PACK_CORNERS));
    TRY(parallel_for(context, packs, PACK_GRAIN, describe_corners, work));
    memset(work->first_corners, 0xFF, mesh->point_count * sizeof *work->first_corners);
    link_corners(work);
    TRY(parallel_for(context, work->points.count, POINT_GRAIN, smooth_points, work));
    return parallel_for(context, mesh->normals || work->surfaces ? packs : 0, PACK_GRAIN,
                        use_known_normals, work);
}

static burin_status build_smoothing(burin_context *context, const void *source, void *value) {
    smoother work = *(const smoother *)source;
    smoothing *made = value;
    made->surfaces = work.surfaces;
    made->crease = work.crease;
    made->flat_edge = work.flat_edge;
    burin_status status = smooth(context, &work, made);
    ARRAY_FREE(&work.packs);
    memory_free(work.first_corners);
    memory_free(work.weights);
    ARRAY_FREE(&work.points);
    return status;
}

static void clear_smoothing(void *value) {
    smoothing *made = value;
    cached_drop(&made->next);
    memory_free(made->normals);
}

/* A picture that gives up shadows or smooth edges for speed does not wait for a search either. */
static burin_status surfaces_to_follow(burin_context *context, const burin_mesh *mesh,
                                       const burin_render_options *options,
                                       const mesh_surfaces **surfaces) {
    *surfaces = NULL;
    const burin_mesh *source = mesh_original(mesh);
    bool may_search =
        options->shadows && options->aa > 1 && source->triangle_count <= MOST_SEARCHED;
    if (mesh->normals || options->exact || options->by_angle ||
        options->crease != burin_render_defaults().crease ||
        !(source->given_surfaces || may_search))
        return BURIN_OK;
    TRY(mesh_get_surfaces(context, mesh, surfaces));
    *surfaces = (*surfaces)->surface_count > 0 ? *surfaces : NULL;
    return BURIN_OK;
}

burin_status smoothing_get(burin_context *context, const clustered_mesh *prepared,
                           const burin_render_options *options, float flat_edge,
                           const pack_normals **normals) {
    static const cache_recipe recipe = {"normals", sizeof(smoothing), build_smoothing,
                                        clear_smoothing};
    /* Winding is ignored, so no two faces are more than a right angle apart. The half degree keeps
     * a regular prism whose sides meet at just the crease angle from being decided by rounding. */
    double degrees = lesser(round(options->crease) + 0.5, 89.5);
    smoother work = {.prepared = prepared,
                     .crease = degrees,
                     .flat_edge = flat_edge,
                     .least_cosine = cos(radians(degrees)),
                     .sure_cosine = cos(radians(degrees / 2))};
    TRY(surfaces_to_follow(context, prepared->mesh, options, &work.surfaces));
    for (const cached *slot = &prepared->smoothing;;) {
        burin_status status;
        const smoothing *kept = cached_get(context, slot, &recipe, &work, &status);
        if (!kept)
            return status;
        if (kept->crease == degrees && kept->flat_edge == flat_edge &&
            kept->surfaces == work.surfaces) {
            *normals = kept->normals;
            return BURIN_OK;
        }
        slot = &kept->next;
    }
}
