/* Each facet grows from its widest triangle, whose plane the rounding has tilted least. */
#include "scene/surfaces/finding/facets.h"

#include "base/context.h"
#include "base/parallel.h"
#include "base/radix_sort.h"
#include "base/sets.h"
#include "scene/surfaces/finding/tolerances.h"

enum { GRAIN = 1 << 10, FAR_CORNER_SAMPLES = 16 };

/* In tolerances: a triangle this narrow has no direction of its own. */
static const double SLIVER = 2;
/* Two degrees. On a curve that is finer than the rounding, facets end here. */
static const double FLAT_COSINE = 0.9994;

typedef struct facet_job {
    facets *made;
    const uint32_t *ring;
    vec3 *normals;     /* by triangle: as long as twice its area, and zero for a sliver */
    bool *is_reversed; /* by triangle: wound against its facet */
    keyed *seeds;
    uint32_t *members; /* triangles, facet after facet */
    uint32_t member_count;
    /* By rank, which `of_triangle` holds at first. A facet's `first_side` is its first member, and
     * its `side_count` no less than the true one. */
    facet *grown;
} facet_job;

static double width_of(const burin_mesh *mesh, uint32_t triangle) {
    vec3 a = mesh_corner_point(mesh, 3 * triangle), b = mesh_corner_point(mesh, 3 * triangle + 1);
    vec3 c = mesh_corner_point(mesh, 3 * triangle + 2), normal = triangle_normal(a, b, c);
    vec3 u = vec3_sub(b, a), v = vec3_sub(c, b), w = vec3_sub(a, c);
    double longest = vec3_largest((vec3){vec3_dot(u, u), vec3_dot(v, v), vec3_dot(w, w)});
    return longest > 0 ? sqrt(vec3_dot(normal, normal) / longest) : 0;
}

static burin_status measure_triangles(void *argument, chunk part) {
    const facet_job *job = argument;
    const burin_mesh *mesh = job->made->mesh;
    for (uint32_t t = (uint32_t)part.begin; t < part.end; t++) {
        double width = width_of(mesh, t);
        job->normals[t] =
            width > SLIVER * job->made->tolerance ? mesh_triangle_normal(mesh, t) : (vec3){0, 0, 0};
        job->seeds[t] = (keyed){~float_key((float)(width / job->made->tolerance)), t};
        job->made->of_triangle[t] = BURIN_NONE;
    }
    return BURIN_OK;
}

/* -1 if the triangles at an edge are wound against each other. */
static double winding_across(const burin_mesh *mesh, uint32_t corner, uint32_t twin) {
    return mesh->corners[corner] == mesh->corners[twin] ? -1 : 1;
}

static double winding_in(const facet_job *job, const facet *flat, uint32_t triangle) {
    return vec3_dot(job->normals[triangle], flat->normal) < 0 ? -1 : 1;
}

static bool continues(const facet_job *job, const facet *flat, uint32_t corner, uint32_t twin) {
    const burin_mesh *mesh = job->made->mesh;
    vec3 apex = mesh_corner_point(mesh, corner_previous(twin)), normal = job->normals[twin / 3];
    if (fabs(vec3_dot(vec3_sub(apex, flat->centre), flat->normal)) > job->made->tolerance)
        return false;
    return vec3_dot(normal, flat->normal) * winding_in(job, flat, corner / 3) *
               winding_across(mesh, corner, twin) >=
           FLAT_COSINE * vec3_length(normal);
}

static void add_triangle(facet_job *job, facet *flat, uint32_t triangle) {
    const burin_mesh *mesh = job->made->mesh;
    vec3 normal = mesh_triangle_normal(mesh, triangle), sum = {0, 0, 0};
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
        sum = vec3_add(sum, mesh_corner_point(mesh, corner));
    double area = vec3_length(normal) / 2, side = vec3_dot(normal, flat->normal) < 0 ? -0.5 : 0.5;
    flat->normal = vec3_unit(vec3_step(vec3_scale(flat->normal, flat->area), normal, side));
    flat->area += area;
    flat->centre =
        vec3_mix(flat->centre, vec3_scale(sum, 1.0 / 3), flat->area > 0 ? area / flat->area : 1);
    flat->triangle_count++;
    job->made->of_triangle[triangle] = job->made->count;
    job->members[job->member_count++] = triangle;
}

static void grow_facet(facet_job *job, uint32_t seed) {
    facets *made = job->made;
    facet flat = {.triangle = seed, .first_side = job->member_count, .rank = made->count};
    uint32_t next = job->member_count;
    for (add_triangle(job, &flat, seed); next < job->member_count; next++)
        for (uint32_t k = 0; k < 3; k++) {
            uint32_t corner = 3 * job->members[next] + k, twin = ring_twin(job->ring, corner);
            if (twin != BURIN_NONE && made->of_triangle[twin / 3] == BURIN_NONE &&
                continues(job, &flat, corner, twin))
                add_triangle(job, &flat, twin / 3);
            else
                flat.side_count += twin == BURIN_NONE || made->of_triangle[twin / 3] != flat.rank;
        }
    for (uint32_t i = flat.first_side; i < job->member_count; i++)
        job->is_reversed[job->members[i]] = winding_in(job, &flat, job->members[i]) < 0;
    job->grown[made->count++] = flat;
}

/* Gives the room that the sides need. */
static uint32_t number_facets(const facet_job *job) {
    const facets *made = job->made;
    uint32_t number = 0, sides = 0;
    for (uint32_t t = 0; t < made->mesh->triangle_count; t++) {
        uint32_t rank = made->of_triangle[t];
        if (rank == BURIN_NONE || job->grown[rank].triangle != t)
            continue;
        made->by_width[rank] = number;
        facet *flat = &made->items[number++];
        *flat = job->grown[rank];
        flat->first_side = sides;
        sides += flat->side_count;
    }
    for (uint32_t t = 0; t < made->mesh->triangle_count; t++)
        if (made->of_triangle[t] != BURIN_NONE)
            made->of_triangle[t] = made->by_width[made->of_triangle[t]];
    return sides;
}

static void list_side(const facet_job *job, facet *flat, uint32_t corner) {
    const facets *made = job->made;
    uint32_t twin = ring_twin(job->ring, corner);
    facet_side side = {corner,
                       made->mesh->corners[corner],
                       made->mesh->corners[corner_next(corner)],
                       twin == BURIN_NONE ? BURIN_NONE : made->of_triangle[twin / 3],
                       -1,
                       0};
    if (side.beyond == made->of_triangle[corner / 3])
        return;
    if (side.beyond != BURIN_NONE) {
        const facet *other = &made->items[side.beyond];
        double sign = job->is_reversed[corner / 3] == job->is_reversed[twin / 3] ? 1 : -1;
        side.cosine = (float)(vec3_dot(flat->normal, other->normal) * sign *
                              winding_across(made->mesh, corner, twin));
    }
    side.length = (float)vec3_distance(side_start(made, &side), side_finish(made, &side));
    made->sides[flat->first_side + flat->side_count++] = side;
}

static burin_status list_sides(void *argument, chunk part) {
    const facet_job *job = argument;
    for (size_t f = part.begin; f < part.end; f++) {
        facet *flat = &job->made->items[f];
        const uint32_t *members = job->members + job->grown[flat->rank].first_side;
        flat->width = width_of(job->made->mesh, flat->triangle);
        flat->side_count = 0;
        for (uint32_t i = 0; i < flat->triangle_count; i++)
            for (uint32_t k = 0; k < 3; k++)
                list_side(job, flat, 3 * members[i] + k);
    }
    return BURIN_OK;
}

static burin_status grow_facets(burin_context *context, facet_job *job) {
    facets *made = job->made;
    size_t count = made->mesh->triangle_count;
    TRY(ALLOCATE(context, job->normals, count));
    TRY(ALLOCATE(context, job->is_reversed, count));
    TRY(ALLOCATE(context, job->seeds, count));
    TRY(ALLOCATE(context, job->members, count));
    TRY(ALLOCATE(context, made->of_triangle, count));
    TRY(ALLOCATE(context, job->grown, count));
    TRY(parallel_for(context, count, GRAIN, measure_triangles, job));
    TRY(radix_sort(context, job->seeds, count));
    for (size_t i = 0; i < count; i++) {
        size_t seed = job->seeds[i].value;
        if (made->of_triangle[seed] == BURIN_NONE && job->ring[3 * seed] != BURIN_NONE)
            grow_facet(job, (uint32_t)seed);
    }
    return BURIN_OK;
}

static burin_status build(burin_context *context, facet_job *job) {
    facets *made = job->made;
    TRY(grow_facets(context, job));
    memory_free(job->normals);
    job->normals = NULL;
    TRY(ALLOCATE(context, made->items, made->count));
    TRY(ALLOCATE(context, made->by_width, made->count));
    uint32_t side_count = number_facets(job);
    TRY(ALLOCATE(context, made->sides, side_count));
    return parallel_for(context, made->count, GRAIN, list_sides, job);
}

burin_status facets_build(burin_context *context, const uint32_t *ring, facets *made) {
    facet_job job = {.made = made, .ring = ring};
    burin_status status = build(context, &job);
    memory_free(job.normals);
    memory_free(job.is_reversed);
    memory_free(job.seeds);
    memory_free(job.members);
    memory_free(job.grown);
    return status;
}

void facets_free(facets *all) {
    memory_free(all->items);
    memory_free(all->by_width);
    memory_free(all->sides);
    memory_free(all->of_triangle);
}

uint32_t facets_label(const facets *all, float cosine, uint32_t *labels) {
    sets_init(labels, all->count);
    for (uint32_t f = 0; f < all->count; f++)
        FOR_EACH_SIDE(side, all, f) {
            if (side->beyond < f && side->cosine > cosine)
                sets_unite(labels, f, side->beyond);
        }
    return sets_number(labels, all->count);
}

vec3 facet_far_corner(const facets *all, uint32_t number, const facet_side *side,
                      double *distance) {
    vec3 from = side_start(all, side), along = vec3_sub(side_finish(all, side), from), far = from;
    uint32_t count = all->items[number].side_count;
    double most = 0;
    for (uint32_t i = 0; i < count; i += count / FAR_CORNER_SAMPLES + 1) {
        vec3 point = side_start(all, &facet_sides(all, number)[i]);
        vec3 across = vec3_cross(vec3_sub(point, from), along);
        if (vec3_dot(across, across) > most) {
            most = vec3_dot(across, across);
            far = point;
        }
    }
    *distance = sqrt(most / vec3_dot(along, along));
    return far;
}

bool facet_widths_are_alike(const facets *all, uint32_t number, const facet_side *side) {
    double near, far;
    facet_far_corner(all, number, side, &near);
    facet_far_corner(all, side->beyond, side, &far);
    return near < MOST_WIDTH_RATIO * far && far < MOST_WIDTH_RATIO * near;
}
