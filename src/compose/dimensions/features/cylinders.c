#include "compose/dimensions/features/cylinders.h"

#include "base/context.h"
#include "compose/dimensions/features/hole_walls.h"

#include <stdlib.h>

static interval spanning(interval a, interval b) {
    return (interval){lesser(a.from, b.from), greater(a.to, b.to)};
}

/* Of a facet whose corners lie in these directions from the axis. */
static uint64_t bearings_between(const vec2 ways[3]) {
    const double slack = 1e-3, per_degree = BEARINGS / 360.0;
    double first = vec2_angle(ways[0]);
    interval turn = {0, 0};
    for (int i = 1; i < 3; i++) {
        double angle = vec2_angle((vec2){vec2_dot(ways[0], ways[i]), vec2_cross(ways[0], ways[i])});
        turn = spanning(turn, (interval){angle, angle});
    }
    uint64_t bits = 0;
    for (int i = (int)ceil((first + turn.from) * per_degree - slack);
         i <= (first + turn.to) * per_degree + slack; i++)
        bits |= UINT64_C(1) << (i + 2 * BEARINGS) % BEARINGS;
    return bits;
}

static void add_facet(const measured_solid *solid, uint32_t triangle, cylinder *wall) {
    vec2 ways[3];
    for (uint32_t i = 0; i < 3; i++) {
        vec3 point = vec3_sub(solid_corner(solid, 3 * triangle + i), wall->centre);
        double height = vec3_axis(point, wall->axis);
        wall->span = spanning(wall->span, (interval){height, height});
        ways[i] = across_axis(point, wall->axis);
    }
    for (int i = 0; i < 3; i++)
        wall->sag = greater(wall->sag,
                            wall->radius - vec2_length(vec2_mix(ways[i], ways[(i + 1) % 3], 0.5)));
    wall->bearings |= bearings_between(ways);
}

/* What is gathered for each of the mesh's surfaces. */
typedef struct gathered {
    cylinder wall; /* its axis is -1 if it is no cylinder along one */
    double facing; /* the sum of its facets' areas, those that face the axis counting less than 0 */
    vec3 normals;  /* the sum of their normals, each as long as its area */
} gathered;

static gathered start_gathering(const measured_solid *solid, const surface *shape) {
    int axis =
        shape->kind == BURIN_SURFACE_CYLINDER ? frame_axis_of(&solid->frame, shape->axis) : -1;
    return (gathered){.wall = cylinder_without_wall(axis, shape->radius)};
}

static void gather_facet(const measured_solid *solid, uint32_t triangle, gathered *into) {
    const surface *shape = surfaces_at(solid->surfaces, triangle);
    vec3 normal = mesh_triangle_normal(solid->mesh, triangle);
    meridian at = meridian_of(shape, mesh_corner_point(solid->mesh, 3 * triangle));
    into->facing += copysign(vec3_length(normal), solid->winding * vec3_dot(normal, at.outward));
    into->normals = vec3_add(into->normals, normal);
    cylinder *wall = &into->wall;
    if (wall->axis < 0)
        return;
    if (wall->span.from > wall->span.to)
        wall->centre = solid_axis_near(solid, shape, triangle, wall->axis);
    add_facet(solid, triangle, wall);
}

static void gather_rim(const measured_solid *solid, const curve *rim, gathered *by_surface) {
    if (rim->kind != CURVE_CIRCLE || rim->surfaces[1] == BURIN_NONE)
        return;
    for (int side = 0; side < 2; side++) {
        cylinder *wall = &by_surface[rim->surfaces[side]].wall;
        if (wall->axis < 0)
            continue;
        double height = vec3_dot(rim->origin, solid->frame.axes[wall->axis]);
        wall->rims = spanning(wall->rims, (interval){height, height});
        if (solid->surfaces->surfaces[rim->surfaces[!side]].kind == BURIN_SURFACE_PLANE)
            wall->faces = spanning(wall->faces, (interval){height, height});
    }
}

static burin_status gather(burin_context *context, const measured_solid *solid,
                           gathered *by_surface, cylinder_list *found) {
    const mesh_surfaces *all = solid->surfaces;
    if (!all->surfaces)
        return BURIN_OK;
    for (uint32_t i = 0; i < all->surface_count; i++)
        by_surface[i] = start_gathering(solid, &all->surfaces[i]);
    for (uint32_t triangle = 0; triangle < solid->mesh->triangle_count; triangle++) {
        const surface *shape = surfaces_at(all, triangle);
        if (shape && shape->kind == BURIN_SURFACE_CYLINDER)
            gather_facet(solid, triangle, &by_surface[surfaces_number(all, triangle)]);
    }
    for (uint32_t i = 0; i < all->curve_count; i++)
        gather_rim(solid, &all->curves[i], by_surface);
    /* The normals of half a turn add up to 2 / pi of its area, and those of more to less. */
    const double half_turn = 0.65;
    for (gathered *one = by_surface; one < by_surface + all->surface_count; one++) {
        one->wall.is_hollow = one->facing < 0;
        if (one->wall.axis < 0)
            found->has_slanted_holes |= vec3_length(one->normals) < -half_turn * one->facing;
        else if (one->wall.bearings && one->facing != 0)
            TRY(ARRAY_PUSH(context, &found->all, one->wall));
    }
    return BURIN_OK;
}

static int compare_numbers(double a, double b) { return (a > b) - (a < b); }

static int compare_pointed(const void *a, const void *b) {
    return compare_numbers(**(double *const *)a, **(double *const *)b);
}

/* Gives one value to the field at `offset`, wherever it is alike to within the tolerance. */
static void snap_field(cylinder_list *found, size_t offset, double tolerance, double **values) {
    for (size_t i = 0; i < found->all.count; i++)
        values[i] = (double *)((char *)&found->all.items[i] + offset);
    qsort(values, found->all.count, sizeof *values, compare_pointed);
    for (size_t first = 0, end = 0; first < found->all.count; first = end) {
        while (end < found->all.count && *values[end] - *values[first] <= tolerance)
            end++;
        double median = *values[(first + end) / 2];
        for (size_t i = first; i < end; i++)
            *values[i] = median;
    }
}

static burin_status snap(burin_context *context, double tolerance, cylinder_list *found) {
    double **values;
    TRY(ALLOCATE(context, values, found->all.count));
    snap_field(found, offsetof(cylinder, radius), tolerance, values);
    snap_field(found, offsetof(cylinder, centre.x), FITTING_SLACK * tolerance, values);
    snap_field(found, offsetof(cylinder, centre.y), FITTING_SLACK * tolerance, values);
    snap_field(found, offsetof(cylinder, centre.z), FITTING_SLACK * tolerance, values);
    memory_free(values);
    for (cylinder *wall = found->all.items; wall < found->all.items + found->all.count; wall++)
        wall->centre = vec3_with(wall->centre, wall->axis, 0);
    return BURIN_OK;
}

static int compare_cylinders(const void *first, const void *second) {
    const cylinder *a = first, *b = second;
    const double keys[][2] = {
        {a->axis, b->axis},           {a->centre.x, b->centre.x},
        {a->centre.y, b->centre.y},   {a->centre.z, b->centre.z},
        {a->radius, b->radius},       {a->is_hollow, b->is_hollow},
        {a->sides, b->sides},         {a->taper, b->taper},
        {a->span.from, b->span.from}, {(double)a->bearings, (double)b->bearings}};
    int order = 0;
    for (size_t i = 0; i < COUNT_OF(keys) && order == 0; i++)
        order = compare_numbers(keys[i][0], keys[i][1]);
    return order;
}

/* Radii on one axis get the slack too. Others do not, since many that differ a little would drift.
 */
static void sort_and_match_radii(double tolerance, cylinder_list *found) {
    cylinder *all = found->all.items;
    qsort(all, found->all.count, sizeof *all, compare_cylinders);
    for (size_t i = 1; i < found->all.count; i++)
        if (cylinders_are_coaxial(&all[i - 1], &all[i]) &&
            all[i].radius - all[i - 1].radius <= FITTING_SLACK * tolerance)
            all[i].radius = all[i - 1].radius;
    qsort(all, found->all.count, sizeof *all, compare_cylinders);
}

/* How far a drill could go on from the middle of a hole, up the axis or down it. */
static double drill_clearance(const measured_solid *solid, const cylinder *hole, double from,
                              double sense) {
    double least = INFINITY;
    for (int bearing = 1; bearing < BEARINGS; bearing += BEARINGS / 4)
        if (cylinder_covers(hole, bearing))
            least = lesser(least, solid_clearance(solid, cylinder_beside(hole, bearing, from),
                                                  hole->axis, sense));
    return least;
}

typedef bool joining_rule(const measured_solid *solid, const cylinder *lower,
                          const cylinder *upper);

static bool are_one_wall(const measured_solid *solid, const cylinder *lower,
                         const cylinder *upper) {
    return upper->span.from <= lower->span.to + solid->tolerance;
}

static bool are_in_line(const measured_solid *solid, const cylinder *lower, const cylinder *upper) {
    cylinder drill = *lower, both = {.bearings = lower->bearings | upper->bearings};
    if (!cylinder_is_full(lower) || !cylinder_is_full(upper))
        return !cylinder_is_full(&both) && lower->bearings & upper->bearings;
    drill.sag = greater(lower->sag, upper->sag);
    double from = mix(lower->span.from, lower->span.to, 0.5);
    return lower->is_hollow && from + drill_clearance(solid, &drill, from, 1) > upper->span.from;
}

static void join(const measured_solid *solid, joining_rule *belong_together, cylinder_list *found) {
    size_t kept = 1;
    for (size_t i = 1; i < found->all.count; i++) {
        cylinder *last = &found->all.items[kept - 1], next = found->all.items[i];
        if (!cylinders_are_coaxial(last, &next) || last->radius != next.radius ||
            last->is_hollow != next.is_hollow || last->sides != next.sides ||
            last->taper + next.taper > 0 || !belong_together(solid, last, &next)) {
            found->all.items[kept++] = next;
            continue;
        }
        last->span = spanning(last->span, next.span);
        last->rims = spanning(last->rims, next.rims);
        last->faces = spanning(last->faces, next.faces);
        last->sag = greater(last->sag, next.sag);
        last->bearings |= next.bearings;
    }
    found->all.count = kept;
}

/* A depth is plain only from a flat face, which is not the floor of a wider hole, to a level end.
 */
static bool has_plain_depth(const measured_solid *solid, const cylinder_list *found,
                            const cylinder *hole, bool opens_up) {
    double mouth = opens_up ? hole->span.to : hole->span.from;
    for (const cylinder *wider = hole + 1;
         wider < found->all.items + found->all.count && cylinders_are_coaxial(hole, wider); wider++)
        if (wider->is_hollow &&
            fabs((opens_up ? wider->span.from : wider->span.to) - mouth) <= solid->tolerance)
            return false;
    return fabs((opens_up ? hole->faces.to : hole->faces.from) - mouth) <= solid->tolerance &&
           fabs(hole->rims.from - hole->span.from) <= solid->tolerance &&
           fabs(hole->rims.to - hole->span.to) <= solid->tolerance;
}

static hole_end end_of(const measured_solid *solid, const cylinder_list *found,
                       const cylinder *hole) {
    double middle = mix(hole->span.from, hole->span.to, 0.5);
    double up = drill_clearance(solid, hole, middle, 1);
    double down = drill_clearance(solid, hole, middle, -1);
    if (isinf(up) && isinf(down))
        return HOLE_THROUGH;
    /* The point of a drill leaves a cone, which is a little deeper beside the wall. */
    bool has_floor = lesser(up, down) <= hole->span.to - middle + hole->radius / 8;
    return has_floor && isinf(up) != isinf(down) && has_plain_depth(solid, found, hole, isinf(up))
               ? HOLE_BLIND
               : HOLE_UNKNOWN;
}

burin_status find_cylinders(burin_context *context, const measured_solid *solid,
                            cylinder_list *found) {
    gathered *by_surface;
    TRY(ALLOCATE(context, by_surface, solid->surfaces->surface_count));
    burin_status status = gather(context, solid, by_surface, found);
    memory_free(by_surface);
    TRY(status);
    TRY(find_other_holes(context, solid, found));
    if (found->all.count == 0)
        return BURIN_OK;
    TRY(snap(context, solid->tolerance, found));
    sort_and_match_radii(solid->tolerance, found);
    join(solid, are_one_wall, found);
    join(solid, are_in_line, found);
    for (cylinder *hole = found->all.items; hole < found->all.items + found->all.count; hole++)
        if (hole->is_hollow && cylinder_is_full(hole) && !solid->scene->cut)
            hole->end = end_of(solid, found, hole);
    return BURIN_OK;
}
