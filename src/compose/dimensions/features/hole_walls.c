/* A wall is a run of steep triangles that does not bend outward. It is a hole's if it faces inward
 * from all round. */
#include "compose/dimensions/features/hole_walls.h"

#include "base/context.h"
#include "compose/dimensions/features/hole_shape.h"
#include "scene/meshes/edges.h"

/* Sines. A wall that leans more is a chamfer, and one that bends outward more has ended. */
static const double MOST_LEAN = 0.26, MOST_OUTWARD_BEND = 0.26;

/* Of the part's size: a hole that is shallower or narrower is lettering, or a flaw. */
static const double LEAST_DEPTH = 0.04, LEAST_WIDTH = 0.02;

/* The sides of a triangle face a third of a turn apart, and those of a groove half a turn. */
enum { WIDEST_GAP = BEARINGS * 3 / 8 };

typedef struct wall_finder {
    const measured_solid *solid;
    const mesh_edges *edges;
    int axis;
    bool *is_free; /* by triangle: steep, and in no wall yet */
    uint32_t *triangles;
    size_t count;
} wall_finder;

static bool is_steep(const wall_finder *job, uint32_t triangle) {
    vec3 normal = solid_normal(job->solid, triangle);
    return job->edges->ring[3 * triangle] != BURIN_NONE &&
           fabs(vec3_axis(normal, job->axis)) < MOST_LEAN * vec3_length(normal);
}

static bool is_round(const wall_finder *job, uint32_t triangle, burin_surface_kind kind) {
    const surface *shape = surfaces_at(job->solid->surfaces, triangle);
    return shape && shape->kind == kind &&
           frame_axis_of(&job->solid->frame, shape->axis) == job->axis;
}

/* Where a taper ends, another hole starts. */
static bool is_rim_of_taper(const wall_finder *job, uint32_t corner, uint32_t other) {
    const curve *rim = surfaces_curve(job->solid->surfaces, corner);
    return rim && rim->kind == CURVE_CIRCLE &&
           (is_round(job, corner / 3, BURIN_SURFACE_CONE) ||
            is_round(job, other / 3, BURIN_SURFACE_CONE));
}

static bool wall_goes_on(const wall_finder *job, uint32_t corner, uint32_t other) {
    vec3 here = vec3_unit(solid_normal(job->solid, corner / 3));
    vec3 there = vec3_unit(solid_normal(job->solid, other / 3));
    vec3 onward = vec3_sub(solid_corner(job->solid, corner_previous(other)),
                           solid_corner(job->solid, corner));
    bool is_slight =
        vec3_dot(here, there) > 0 && vec3_length(vec3_cross(here, there)) < MOST_OUTWARD_BEND;
    return (is_slight || vec3_dot(here, onward) > 0) && !is_rim_of_taper(job, corner, other);
}

static void take(wall_finder *job, uint32_t triangle) {
    job->is_free[triangle] = false;
    job->triangles[job->count++] = triangle;
}

static void grow_wall(wall_finder *job, uint32_t seed) {
    job->count = 0;
    take(job, seed);
    for (size_t i = 0; i < job->count; i++)
        for (uint32_t corner = 3 * job->triangles[i]; corner < 3 * job->triangles[i] + 3;
             corner++) {
            uint32_t other = job->edges->ring[corner];
            if (job->is_free[other / 3] && wall_goes_on(job, corner, other))
                take(job, other / 3);
        }
}

/* Of bearings in a row that are not in the set. */
static int widest_gap(uint64_t bearings) {
    int widest = 0;
    for (int i = 0, gap = 0; i < 2 * BEARINGS; i++) {
        gap = bearings >> i % BEARINGS & 1 ? 0 : gap + 1;
        widest = gap > widest ? gap : widest;
    }
    return widest;
}

typedef struct wall_summary {
    box bounds;
    double area;
    uint64_t facing, cylinders_facing; /* bearings */
} wall_summary;

static wall_summary sum_up(const wall_finder *job) {
    wall_summary all = {.bounds = box_empty()};
    for (const uint32_t *one = job->triangles; one < job->triangles + job->count; one++) {
        vec3 normal = solid_normal(job->solid, *one);
        double angle = vec2_angle(across_axis(normal, job->axis));
        uint64_t bearing = UINT64_C(1) << (int)round((angle + 360) * BEARINGS / 360) % BEARINGS;
        all.area += vec3_length(normal);
        all.facing |= bearing;
        all.cylinders_facing |= is_round(job, *one, BURIN_SURFACE_CYLINDER) ? bearing : 0;
        for (uint32_t corner = 3 * *one; corner < 3 * *one + 3; corner++)
            all.bounds = box_with(all.bounds, solid_corner(job->solid, corner));
    }
    return all;
}

static bool faces_inward(const wall_finder *job, vec3 centre) {
    double outward = 0;
    for (const uint32_t *one = job->triangles; one < job->triangles + job->count; one++)
        outward +=
            vec2_dot(across_axis(solid_normal(job->solid, *one), job->axis),
                     across_axis(vec3_sub(solid_corner(job->solid, 3 * *one), centre), job->axis));
    return outward < 0;
}

/* A hole has one and a slot two, which are located. A pocket with round corners has more. */
static bool has_few_centres(const wall_finder *job) {
    vec3 centres[2];
    size_t count = 0;
    for (const uint32_t *one = job->triangles; one < job->triangles + job->count; one++) {
        if (!is_round(job, *one, BURIN_SURFACE_CYLINDER))
            continue;
        const surface *shape = surfaces_at(job->solid->surfaces, *one);
        vec3 centre = solid_axis_near(job->solid, shape, *one, job->axis);
        bool is_new = true;
        for (size_t i = 0; i < count; i++)
            is_new = is_new && vec3_distance(centre, centres[i]) > shape->radius / 2;
        if (is_new && count == COUNT_OF(centres))
            return false;
        if (is_new)
            centres[count++] = centre;
    }
    return true;
}

static double width_across(box b, int axis) {
    return vec3_largest(vec3_with(vec3_sub(b.high, b.low), axis, 0));
}

/* A closed cavity, or a groove round the inside of a bore, is open to no tool. */
static bool is_open(const wall_finder *job, vec3 centre) {
    return isinf(solid_clearance(job->solid, centre, job->axis, 1)) ||
           isinf(solid_clearance(job->solid, centre, job->axis, -1));
}

/* A wall whose cylinders go half way round is a hole or a slot that has its size already. */
static burin_status judge_wall(burin_context *context, const wall_finder *job,
                               cylinder_list *found) {
    const measured_solid *solid = job->solid;
    wall_summary all = sum_up(job);
    vec3 centre = box_centre(all.bounds);
    if (widest_gap(all.facing) > WIDEST_GAP ||
        (widest_gap(all.cylinders_facing) < BEARINGS / 2 && has_few_centres(job)) ||
        box_side(all.bounds, job->axis) < LEAST_DEPTH * box_side(solid->bounds, job->axis) ||
        !faces_inward(job, centre))
        return BURIN_OK;
    cylinder hole = cylinder_without_wall(job->axis, 0);
    hole.is_hollow = true;
    hole.span = box_range(all.bounds, job->axis);
    hole.bearings = (UINT64_C(1) << BEARINGS) - 1;
    if (fit_hole(&(hole_wall){solid, job->axis, job->triangles, job->count, all.area}, &hole))
        return hole.sides && !is_open(job, centre) ? BURIN_OK
                                                   : ARRAY_PUSH(context, &found->all, hole);
    found->uneven_holes += width_across(all.bounds, job->axis) >=
                               LEAST_WIDTH * width_across(solid->bounds, job->axis) &&
                           is_open(job, centre);
    return BURIN_OK;
}

static burin_status find_along_axis(burin_context *context, wall_finder *job,
                                    cylinder_list *found) {
    uint32_t count = job->solid->mesh->triangle_count;
    for (uint32_t triangle = 0; triangle < count; triangle++)
        job->is_free[triangle] = is_steep(job, triangle);
    for (uint32_t triangle = 0; triangle < count; triangle++) {
        if (!job->is_free[triangle])
            continue;
        grow_wall(job, triangle);
        TRY(judge_wall(context, job, found));
    }
    return context_poll(context);
}

burin_status find_other_holes(burin_context *context, const measured_solid *solid,
                              cylinder_list *found) {
    wall_finder job = {.solid = solid};
    TRY(mesh_get_edges(context, solid->mesh, &job.edges));
    TRY(ALLOCATE(context, job.is_free, solid->mesh->triangle_count));
    burin_status status = ALLOCATE(context, job.triangles, solid->mesh->triangle_count);
    for (job.axis = 0; job.axis < 3 && status == BURIN_OK; job.axis++)
        status = find_along_axis(context, &job, found);
    memory_free(job.is_free);
    memory_free(job.triangles);
    return status;
}
