#include "compose/dimensions/features/solid.h"

#include "base/context.h"
#include "scene/sections/cut.h"
#include "scene/seen_points.h"
#include "scene/world.h"

/* Of the diagonal: more than the facets of a twelve-sided cylinder fall short of it. */
static const double MOST_BULGE = 0.02;
/* Of the diagonal: more than a fitted centre or radius is off by in a file of floats. */
static const double LEAST_TOLERANCE = 2e-6;

static void include_point(measured_solid *solid, vec3 point) {
    for (int axis = 0; axis < 3; axis++) {
        interval range = box_range(solid->bounds, axis);
        double beyond[2] = {range.from - vec3_axis(point, axis), vec3_axis(point, axis) - range.to};
        for (int end = 0; end < 2; end++) {
            box *touching = &solid->ends[axis][end];
            if (beyond[end] >= -solid->tolerance)
                *touching =
                    box_with(beyond[end] > solid->tolerance ? box_empty() : *touching, point);
        }
    }
    solid->bounds = box_with(solid->bounds, point);
}

/* The farthest point along `way` of the circle that an edge is a chord of, if the edge spans it. */
static void include_arc(measured_solid *solid, uint32_t corner, vec3 way) {
    const curve *circle = surfaces_curve(solid->surfaces, corner);
    if (!circle || circle->kind != CURVE_CIRCLE)
        return;
    vec3 outward = vec3_step(way, circle->axis, -vec3_dot(way, circle->axis));
    if (vec3_length(outward) <= MOST_TILT)
        return;
    outward = vec3_scale(vec3_unit(outward), circle->radius);
    vec3 a = vec3_sub(mesh_corner_point(solid->mesh, corner), circle->origin);
    vec3 b = vec3_sub(mesh_corner_point(solid->mesh, corner_next(corner)), circle->origin);
    if (vec3_dot(outward, vec3_add(a, b)) > vec3_dot(a, vec3_add(a, b)))
        include_point(solid, into_frame(&solid->frame, vec3_add(circle->origin, outward)));
}

/* The point of a surface, near `point`, at which it faces along `way`. False if there is none. */
static bool find_crest(const surface *shape, vec3 point, vec3 way, vec3 *crest) {
    if (vec3_dot(surface_offset_of(shape, point).normal, way) < M_SQRT1_2)
        return false;
    if (shape->kind == BURIN_SURFACE_SPHERE) {
        *crest = vec3_step(shape->origin, way, shape->radius);
        return true;
    }
    meridian at = meridian_of(shape, point);
    double slope = vec3_dot(way, shape->axis);
    if (shape->kind == BURIN_SURFACE_CYLINDER) {
        *crest = vec3_step(vec3_step(shape->origin, shape->axis, at.height), way, shape->radius);
        return fabs(slope) <= MOST_TILT;
    }
    vec3 across = vec3_step(way, shape->axis, -slope);
    vec3 outward = vec3_length(across) <= MOST_TILT ? at.outward : vec3_unit(across);
    vec3 core = vec3_step(shape->origin, outward, copysign(shape->radius, shape->minor_radius));
    *crest = vec3_step(core, way, fabs(shape->minor_radius));
    return shape->kind == BURIN_SURFACE_TORUS;
}

static bool lies_over(box facet, vec3 point, int axis, double slack) {
    vec3 outside = vec3_max(vec3_sub(facet.low, point), vec3_sub(point, facet.high));
    return vec3_largest(vec3_with(outside, axis, 0)) <= slack;
}

static void include_bulge(measured_solid *solid, uint32_t triangle, box facet, int axis,
                          double sense) {
    const surface *shape = surfaces_at(solid->surfaces, triangle);
    vec3 way = vec3_scale(solid->frame.axes[axis], sense), crest;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
        include_arc(solid, corner, way);
        if (!find_crest(shape, mesh_corner_point(solid->mesh, corner), way, &crest))
            continue;
        crest = into_frame(&solid->frame, crest);
        if (lies_over(facet, crest, axis, solid->tolerance))
            include_point(solid, crest);
    }
}

/* A mesh need not have a point where a round surface reaches farthest. */
static void include_bulges(measured_solid *solid) {
    double near = MOST_BULGE * box_diagonal(solid->bounds);
    for (uint32_t triangle = 0; triangle < solid->mesh->triangle_count; triangle++) {
        const surface *shape = surfaces_at(solid->surfaces, triangle);
        if (!shape || shape->kind == BURIN_SURFACE_PLANE)
            continue;
        box facet = box_empty();
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
            facet = box_with(facet, solid_corner(solid, corner));
        for (int axis = 0; axis < 3; axis++) {
            if (vec3_axis(vec3_sub(facet.low, solid->bounds.low), axis) < near)
                include_bulge(solid, triangle, facet, axis, -1);
            if (vec3_axis(vec3_sub(solid->bounds.high, facet.high), axis) < near)
                include_bulge(solid, triangle, facet, axis, 1);
        }
    }
}

/* By the sign of its volume, which a mesh with few borders has too. */
static double winding_of(const burin_mesh *mesh) {
    double volume = 0;
    for (uint32_t triangle = 0; triangle < mesh->triangle_count; triangle++)
        volume +=
            vec3_dot(mesh_triangle_normal(mesh, triangle),
                     vec3_sub(mesh_corner_point(mesh, 3 * triangle), box_centre(mesh->bounds)));
    return volume < 0 ? -1 : 1;
}

burin_status solid_measure(burin_context *context, const burin_scene *scene,
                           const part_frame *frame, measured_solid *solid) {
    const world *whole;
    point_set seen;
    TRY(scene_get_world(context, scene, &whole));
    *solid = (measured_solid){scene, whole->mesh, .frame = *frame, .bounds = box_empty()};
    TRY(scene_get_surfaces(context, scene, &solid->surfaces));
    TRY(mesh_get_tree(context, solid->mesh, &solid->tree));
    TRY(mesh_get_seen_points(context, solid->mesh, &seen));
    solid->winding = winding_of(solid->mesh);
    solid->tolerance =
        greater(2 * solid->surfaces->tolerance, LEAST_TOLERANCE * box_diagonal(seen.bounds));
    for (size_t i = 0; i < seen.count; i++)
        include_point(solid, into_frame(frame, seen.points[i]));
    include_bulges(solid);
    return BURIN_OK;
}

vec3 solid_axis_near(const measured_solid *solid, const surface *shape, uint32_t triangle,
                     int axis) {
    double height = meridian_of(shape, mesh_corner_point(solid->mesh, 3 * triangle)).height;
    return vec3_with(into_frame(&solid->frame, vec3_step(shape->origin, shape->axis, height)), axis,
                     0);
}

double solid_clearance(const measured_solid *solid, vec3 from, int axis, double sense) {
    ray probe = {out_of_frame(&solid->frame, from), vec3_scale(solid->frame.axes[axis], sense), 0,
                 INFINITY};
    tree_nearest_hit(solid->tree, solid->mesh, &probe);
    return probe.far;
}

bool solid_keeps(const measured_solid *solid, vec3 point) {
    const scene_cut *cut = solid->scene->cut;
    return !cut || cut_height(&cut->plane, out_of_frame(&solid->frame, point)) <= 0;
}
