/* The wide surfaces share out the narrow fillets between them, each taking what is nearest to its
 * tangent edges. The borders of that Voronoi diagram run along the fillets' middles and meet at
 * rounded corners, whatever surfaces the fillets are made of. */
#include "drawing/lines/fillets.h"

/* Three faces meet at a usual corner. A fillet has few facets across it, and claims cross several
 * in a sweep. */
enum { CLAIMS = 3, MOST_SWEEPS = 16 };

typedef struct claim {
    double distance;
    uint32_t surface;
    uint32_t corner; /* of that surface's nearest tangent edge */
    size_t made_at;  /* by the job's clock */
} claim;

typedef struct point_claims {
    claim nearest[CLAIMS]; /* in order, and of different surfaces */
    int count;
    size_t changed_at;
} point_claims;

typedef struct middle_job {
    const draw_model *model;
    const bool *is_narrow;
    index_array triangles; /* of the narrow fillets */
    uint32_t *slots;       /* by point: into `claims`, from 1 */
    ARRAY(point_claims) claims;
    size_t clock; /* counts the visits to triangles; those before the sweeps are at 0 */
    bool has_changed;
} middle_job;

static point_claims *claims_at(const middle_job *job, uint32_t corner) {
    return &job->claims.items[job->slots[job->model->mesh->corners[corner]] - 1];
}

static double distance_to_edge(segment3 edge, vec3 point) {
    vec3 run = vec3_sub(edge.b, edge.a);
    double at = vec3_dot(run, vec3_sub(point, edge.a)) / vec3_dot(run, run);
    return vec3_distance(point, segment3_part(edge, (interval){clamp(at, 0, 1), 1}).a);
}

/* Or the count, if it has none. */
static int rank_of(const point_claims *own, uint32_t number) {
    int rank = 0;
    while (rank < own->count && own->nearest[rank].surface != number)
        rank++;
    return rank;
}

static void offer(middle_job *job, uint32_t corner, claim offered) {
    point_claims *own = claims_at(job, corner);
    int rank = rank_of(own, offered.surface);
    if (rank < own->count && own->nearest[rank].corner == offered.corner)
        return;
    offered.distance = distance_to_edge(model_edge(job->model, offered.corner),
                                        mesh_corner_point(job->model->mesh, corner));
    rank -= rank == CLAIMS;
    if (rank == own->count)
        own->count++;
    else if (!(offered.distance < own->nearest[rank].distance))
        return;
    for (; rank > 0 && offered.distance < own->nearest[rank - 1].distance; rank--)
        own->nearest[rank] = own->nearest[rank - 1];
    own->changed_at = offered.made_at = job->clock;
    own->nearest[rank] = offered;
    job->has_changed = true;
}

static burin_status add_triangle(middle_job *job, uint32_t triangle) {
    const draw_model *model = job->model;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        uint32_t *slot = &job->slots[model->mesh->corners[corner]];
        if (*slot == 0) {
            TRY(ARRAY_PUSH(model->context, &job->claims, (point_claims){0}));
            *slot = (uint32_t)job->claims.count;
        }
    }
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        uint32_t beside = surfaces_number(model->surfaces, model->ring[corner] / 3);
        if (has_tangent_edge(model, corner) && beside != BURIN_NONE && !job->is_narrow[beside]) {
            offer(job, corner, (claim){.surface = beside, .corner = corner});
            offer(job, corner_next(corner), (claim){.surface = beside, .corner = corner});
        }
    }
    return ARRAY_PUSH(model->context, &job->triangles, triangle);
}

/* Just those that were made since the triangle's last visit began. */
static void pass_on_claims(middle_job *job, uint32_t triangle, size_t since) {
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        const point_claims *own = claims_at(job, corner);
        for (int i = 0; own->changed_at >= since && i < own->count; i++)
            if (own->nearest[i].made_at >= since) {
                offer(job, corner_next(corner), own->nearest[i]);
                offer(job, corner_previous(corner), own->nearest[i]);
            }
    }
}

/* Each sweep goes back the way that the last came. */
static void sweep_triangles(middle_job *job, int sweep) {
    size_t count = job->triangles.count, start = job->clock;
    job->has_changed = false;
    for (size_t i = 0; i < count; i++) {
        job->clock++;
        pass_on_claims(job, job->triangles.items[sweep % 2 ? count - 1 - i : i],
                       sweep == 0 ? 0 : start - i);
    }
}

/* How much further a point is from another surface's edge than from that of its own surface. */
static double lead_over(const middle_job *job, uint32_t corner, claim other) {
    const point_claims *own = claims_at(job, corner);
    int rank = rank_of(own, other.surface);
    double distance = rank < own->count
                          ? own->nearest[rank].distance
                          : distance_to_edge(model_edge(job->model, other.corner),
                                             mesh_corner_point(job->model->mesh, corner));
    return greater(distance - own->nearest[0].distance, 0);
}

/* A modeller may split one surface into several faces. */
static bool are_one_surface(const draw_model *model, uint32_t first, uint32_t second) {
    const mesh_surfaces *all = model->surfaces;
    return first == second || surfaces_coincide(&all->surfaces[first], &all->surfaces[second],
                                                all->tolerance, box_diagonal(model->mesh->bounds));
}

/* Where a border between two surfaces' shares crosses the edge from `corner`. */
static bool find_crossing(const middle_job *job, uint32_t corner, vec3 *crossing) {
    uint32_t next = corner_next(corner);
    const point_claims *from = claims_at(job, corner), *to = claims_at(job, next);
    if (from->count == 0 || to->count == 0 ||
        are_one_surface(job->model, from->nearest[0].surface, to->nearest[0].surface))
        return false;
    double first = lead_over(job, corner, to->nearest[0]);
    double second = lead_over(job, next, from->nearest[0]);
    segment3 edge = model_edge(job->model, corner);
    *crossing = vec3_mix(edge.a, edge.b, first + second > 0 ? first / (first + second) : 0.5);
    return true;
}

/* Three borders meet at the crossing opposite the longest way between two. */
static int hub_of(const vec3 crossings[3]) {
    vec3 sides = {vec3_distance(crossings[1], crossings[2]),
                  vec3_distance(crossings[2], crossings[0]),
                  vec3_distance(crossings[0], crossings[1])};
    return sides.x == vec3_largest(sides) ? 0 : sides.y == vec3_largest(sides) ? 1 : 2;
}

static burin_status add_borders(const middle_job *job, uint32_t triangle,
                                surface_segment_array *found) {
    vec3 crossings[3];
    int count = 0;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
        count += find_crossing(job, corner, &crossings[count]);
    int hub = count == 3 ? hub_of(crossings) : 0;
    for (int i = 0; i < count; i++)
        if (!vec3_equal(crossings[hub], crossings[i]))
            TRY(ARRAY_PUSH(
                job->model->context, found,
                (surface_segment){
                    {crossings[hub], crossings[i]}, 3 * triangle, LINE_FILLET, NOISE_NEVER}));
    return BURIN_OK;
}

static burin_status add_middles(middle_job *job, surface_segment_array *found) {
    const draw_model *model = job->model;
    TRY(ALLOCATE_ZEROED(model->context, job->slots, model->mesh->point_count));
    for (uint32_t t = 0; t < model->mesh->triangle_count; t++) {
        uint32_t number = surfaces_number(model->surfaces, t);
        if (number != BURIN_NONE && job->is_narrow[number] && model_has_triangle(model, t))
            TRY(add_triangle(job, t));
    }
    for (int sweep = 0; sweep < MOST_SWEEPS && job->has_changed; sweep++) {
        TRY(context_poll(model->context));
        sweep_triangles(job, sweep);
    }
    for (size_t i = 0; i < job->triangles.count; i++)
        TRY(add_borders(job, job->triangles.items[i], found));
    return BURIN_OK;
}

burin_status add_fillet_middles(const draw_model *model, const bool *is_narrow,
                                surface_segment_array *found) {
    middle_job job = {.model = model, .is_narrow = is_narrow};
    burin_status status = add_middles(&job, found);
    ARRAY_FREE(&job.triangles);
    ARRAY_FREE(&job.claims);
    memory_free(job.slots);
    return status;
}
