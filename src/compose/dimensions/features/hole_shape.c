#include "compose/dimensions/features/hole_shape.h"

#include "drawing/drawing_arcs.h"

enum { MOST_SIDES = 64, REFITS = 3 };

/* Of a wall's area. The rest may be slivers that a boolean left, or the sides of a slit. */
static const double LEAST_FITTING = 0.9;

static double area_of(const hole_wall *wall, size_t index) {
    return vec3_length(solid_normal(wall->solid, wall->triangles[index]));
}

static size_t largest_facet(const hole_wall *wall) {
    size_t largest = 0;
    for (size_t i = 1; i < wall->count; i++)
        largest = area_of(wall, i) > area_of(wall, largest) ? i : largest;
    return largest;
}

static bool is_on_cone(const measured_solid *solid, uint32_t triangle, const surface *cone) {
    const surface *shape = surfaces_at(solid->surfaces, triangle);
    return shape &&
           (shape == cone || surfaces_coincide(shape, cone, FITTING_SLACK * solid->tolerance,
                                               box_diagonal(solid->bounds)));
}

static double cone_radius(const hole_wall *wall, const surface *cone, double at) {
    vec3 origin = into_frame(&wall->solid->frame, cone->origin);
    double sense = vec3_dot(cone->axis, wall->solid->frame.axes[wall->axis]);
    return cone->radius +
           (at - vec3_axis(origin, wall->axis)) * sense * cone->side.y / cone->side.x;
}

static void add_cone_facet(const hole_wall *wall, const surface *cone, uint32_t triangle,
                           cylinder *hole) {
    const measured_solid *solid = wall->solid;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        double at = vec3_axis(solid_corner(solid, corner), wall->axis);
        vec3 middle = vec3_mix(mesh_corner_point(solid->mesh, corner),
                               mesh_corner_point(solid->mesh, corner_next(corner)), 0.5);
        hole->span = (interval){lesser(hole->span.from, at), greater(hole->span.to, at)};
        hole->sag = greater(hole->sag, -surface_offset_of(cone, middle).distance);
    }
}

static bool fit_cone(const hole_wall *wall, cylinder *hole) {
    const measured_solid *solid = wall->solid;
    uint32_t largest = wall->triangles[largest_facet(wall)];
    const surface *cone = surfaces_at(solid->surfaces, largest);
    if (!cone || cone->kind != BURIN_SURFACE_CONE ||
        frame_axis_of(&solid->frame, cone->axis) != wall->axis)
        return false;
    cylinder taper = *hole;
    double fitting = 0;
    taper.span = (interval){INFINITY, -INFINITY};
    for (size_t i = 0; i < wall->count; i++) {
        if (is_on_cone(solid, wall->triangles[i], cone)) {
            fitting += area_of(wall, i);
            add_cone_facet(wall, cone, wall->triangles[i], &taper);
        }
    }
    double low = cone_radius(wall, cone, taper.span.from);
    double high = cone_radius(wall, cone, taper.span.to);
    taper.centre = solid_axis_near(solid, cone, largest, wall->axis);
    taper.radius = lesser(low, high);
    taper.taper = fabs(high - low);
    if (fitting < LEAST_FITTING * wall->area || taper.radius <= solid->tolerance)
        return false;
    *hole = taper;
    return true;
}

/* From the axis, through the facet. */
static vec2 facing_of(const hole_wall *wall, size_t index) {
    vec3 normal = solid_normal(wall->solid, wall->triangles[index]);
    return vec2_scale(vec2_unit(across_axis(normal, wall->axis)), -1);
}

static vec2 corner_of(const hole_wall *wall, size_t index, uint32_t corner) {
    return across_axis(solid_corner(wall->solid, 3 * wall->triangles[index] + corner), wall->axis);
}

/* How far the facet lies from the line that touches the circle along `way`. */
static double miss_of(const hole_wall *wall, size_t index, circle2 inside, vec2 way) {
    double most = 0;
    for (uint32_t corner = 0; corner < 3; corner++)
        most = greater(most,
                       fabs(vec2_dot(way, vec2_sub(corner_of(wall, index, corner), inside.centre)) -
                            inside.radius));
    return most;
}

/* A circle nearer to touching the facets' planes, by least squares in which those that miss this
 * one count less. Their corners would not do, since a boolean leaves some in the middle of a side.
 */
static circle2 refit_circle(const hole_wall *wall, circle2 inside, double slack) {
    vec3 rows[3] = {{0}}, sums = {0}, found = {0};
    for (size_t i = 0; i < wall->count; i++) {
        vec2 way = facing_of(wall, i);
        double miss = 1 + miss_of(wall, i, inside, way) / slack;
        vec3 terms = {way.x, way.y, 1},
             weighted = vec3_scale(terms, area_of(wall, i) / (miss * miss));
        for (int row = 0; row < 3; row++)
            rows[row] = vec3_step(rows[row], weighted, vec3_axis(terms, row));
        sums = vec3_step(sums, weighted,
                         vec2_dot(way, vec2_sub(corner_of(wall, i, 0), inside.centre)));
    }
    for (int row = 0; row < 3; row++)
        found = vec3_step(found, vec3_cross(rows[(row + 1) % 3], rows[(row + 2) % 3]),
                          vec3_axis(sums, row));
    found = vec3_scale(found, 1 / vec3_dot(rows[0], vec3_cross(rows[1], rows[2])));
    return (circle2){vec2_add(inside.centre, (vec2){found.x, found.y}), found.z};
}

/* A slit may have taken one side in eight. */
static bool is_polygon(const hole_wall *wall, circle2 inside, int sides, double first_side) {
    double step = 360.0 / sides, slack = FITTING_SLACK * wall->solid->tolerance, stray = 0;
    uint64_t seen = 0;
    for (size_t i = 0; i < wall->count; i++) {
        int side = (int)round((vec2_angle(facing_of(wall, i)) - first_side) / step);
        if (miss_of(wall, i, inside, vec2_at_angle(first_side + side * step)) <= slack)
            seen |= UINT64_C(1) << (side + 2 * sides) % sides;
        else
            stray += area_of(wall, i);
        if (stray > (1 - LEAST_FITTING) * wall->area)
            return false;
    }
    return __builtin_popcountll(seen) >= sides - sides / 8;
}

static bool fit_prism(const hole_wall *wall, cylinder *hole) {
    circle2 inside = refit_circle(wall, (circle2){corner_of(wall, 0, 0), 0}, INFINITY);
    for (int i = 0; i < REFITS; i++)
        inside = refit_circle(wall, inside, wall->solid->tolerance);
    hole->centre = from_across_axis(inside.centre, wall->axis);
    hole->radius = inside.radius;
    hole->first_side = vec2_angle(facing_of(wall, largest_facet(wall)));
    for (hole->sides = 3; hole->sides <= MOST_SIDES && inside.radius > 0; hole->sides++)
        if (is_polygon(wall, inside, hole->sides, hole->first_side))
            return true;
    return false;
}

bool fit_hole(const hole_wall *wall, cylinder *hole) {
    return fit_cone(wall, hole) || fit_prism(wall, hole);
}
