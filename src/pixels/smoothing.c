/* A corner's normal is the mean over the faces round its point that lie within the crease angle of
 * its own, whichever way they wind. Faces count by angle times area: the angle makes the result
 * independent of how a face was cut up, and the area keeps a flat side flat beside a fillet. */
#include "pixels/smoothing.h"

#include "base/context.h"
#include "base/parallel.h"

/* Round a point with more faces than FAN_CAPACITY, an even sample of them stands for all. */
enum { FAN_CAPACITY = 32, PACK_CORNERS = 3 * LANES, POINT_GRAIN = 1 << 13, PACK_GRAIN = 1 << 11 };

typedef struct smoothing {
    double crease;
    pack_normals *normals;
    cached next; /* for another crease angle */
} smoothing;

typedef struct smoother {
    const model *prepared;
    double crease;
    double least_cosine; /* between faces that are smoothed together */
    double sure_cosine;  /* faces this close to one face are smoothed together */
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

static wedge wedge_at(const smoother *work, uint32_t corner) {
    return (wedge){triple_get(&work->prepared->packs[corner / PACK_CORNERS].normal, corner % LANES),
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

static burin_status smooth_points(void *job, chunk part) {
    const smoother *work = job;
    for (size_t i = part.begin; i < part.end; i++)
        smooth_point(work, work->first_corners[work->points.items[i]]);
    return BURIN_OK;
}

static void weigh_corners(const pack *triangles, size_t lane, float *weights) {
    vec3 edges[3];
    for (size_t k = 0; k < 3; k++)
        edges[k] = vec3_sub(triple_get(&triangles->corners[(k + 1) % 3], lane),
                            triple_get(&triangles->corners[k], lane));
    double area = vec3_dot(vec3_cross(edges[0], edges[1]), triple_get(&triangles->normal, lane));
    for (size_t k = 0; k < 3; k++) {
        double against = vec3_dot(edges[k], edges[(k + 2) % 3]);
        double quarter_turns = 1 + against / (fabs(against) + area); /* within 5 degrees */
        weights[k * LANES] = area > 0 ? (float)(area * quarter_turns) : 0;
    }
}

static burin_status describe_corners(void *job, chunk part) {
    const smoother *work = job;
    const model *prepared = work->prepared;
    for (size_t p = part.begin; p < part.end; p++) {
        const pack *triangles = &prepared->packs[p];
        for (size_t lane = 0, first = p * PACK_CORNERS; lane < LANES; lane++, first++) {
            const uint32_t *points =
                &prepared->mesh->corners[3 * (size_t)triangles->triangles[lane]];

            for (size_t k = 0; k < 3; k++)
                work->links[first + k * LANES] =
                    pack_draws(triangles, lane) ? points[k] : BURIN_NONE;
        }
        for (size_t lane = 0; lane < LANES; lane++)
            weigh_corners(triangles, lane, &work->weights[p * PACK_CORNERS + lane]);
    }
    return BURIN_OK;
}

static void link_corners(smoother *work, uint32_t corners) {
    memset(work->first_corners, 0xFF, work->prepared->mesh->point_count * sizeof(uint32_t));
    for (uint32_t corner = 0; corner < corners; corner++) {
        uint32_t point = work->links[corner];
        if (point == BURIN_NONE)
            continue;
        uint32_t next = work->links[corner] = work->first_corners[point];
        work->first_corners[point] = corner;
        work->points.items[work->points.count] = point;
        work->points.count += next == BURIN_NONE;
    }
}

static burin_status use_given_normals(void *job, chunk part) {
    const smoother *work = job;
    for (size_t corner = part.begin * PACK_CORNERS; corner < part.end * PACK_CORNERS; corner++) {
        const pack *triangles = &work->prepared->packs[corner / PACK_CORNERS];
        const size_t k = corner % PACK_CORNERS / LANES, lane = corner % LANES;
        const float *own =
            work->prepared->mesh->normals[3 * (size_t)triangles->triangles[lane] + k];
        vec3 given = {own[0], own[1], own[2]};
        double side = vec3_dot(given, triple_get(&triangles->normal, lane));
        if (side != 0)
            work->links[corner] = encode(vec3_scale(given, copysign(1, side)));
    }
    return BURIN_OK;
}

static burin_status smooth(burin_context *context, smoother *work) {
    const burin_mesh *mesh = work->prepared->mesh;
    const size_t packs = work->prepared->pack_count;
    if (packs >= BURIN_NONE / PACK_CORNERS)
        return FAIL(context, BURIN_ERROR_LIMIT, "a mesh has too many triangles to shade");
    TRY(ALLOCATE(context, work->first_corners, mesh->point_count));
    TRY(ALLOCATE(context, work->points.items, (size_t)mesh->point_count + 1));
    TRY(ALLOCATE(context, work->weights, packs * PACK_CORNERS));
    TRY(parallel_for(context, packs, PACK_GRAIN, describe_corners, work));
    link_corners(work, (uint32_t)packs * PACK_CORNERS);
    TRY(parallel_for(context, work->points.count, POINT_GRAIN, smooth_points, work));
    return parallel_for(context, mesh->normals ? packs : 0, PACK_GRAIN, use_given_normals, work);
}

static burin_status build_smoothing(burin_context *context, const void *source, void *value) {
    smoother work = *(const smoother *)source;
    smoothing *made = value;
    made->crease = work.crease;
    TRY(ALLOCATE(context, made->normals, work.prepared->pack_count));
    work.links = (uint32_t *)made->normals;
    burin_status status = smooth(context, &work);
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

burin_status smoothing_get(burin_context *context, const model *prepared, double crease,
                           const pack_normals **normals) {
    static const cache_recipe recipe = {"normals", sizeof(smoothing), build_smoothing,
                                        clear_smoothing};
    /* Winding is ignored, so no two faces are more than a right angle apart. The half degree keeps
     * a regular prism whose sides meet at just the crease angle from being decided by rounding. */
    double degrees = lesser(round(crease) + 0.5, 89.5);
    const smoother work = {.prepared = prepared,
                           .crease = degrees,
                           .least_cosine = cos(radians(degrees)),
                           .sure_cosine = cos(radians(degrees / 2))};
    for (const cached *slot = &prepared->smoothing;;) {
        burin_status status;
        const smoothing *kept = cached_get(context, slot, &recipe, &work, &status);
        if (!kept)
            return status;
        if (kept->crease == degrees) {
            *normals = kept->normals;
            return BURIN_OK;
        }
        slot = &kept->next;
    }
}
