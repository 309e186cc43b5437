/* The axis comes from the normals, as in Pottmann and Randrup, "Rotational and Helical Surface
 * Approximation for Reverse Engineering" (1998). The profile about it is then a linear fit. */
#include "scene/surfaces/finding/fit.h"
#include "scene/surfaces/finding/least_squares.h"

static vec3 centroid(const fit_sample *sample) {
    vec3 sum = {0, 0, 0};
    for (size_t i = 0; i < sample->point_count; i++)
        sum = vec3_add(sum, sample->points[i]);
    return vec3_scale(sum, 1 / (double)sample->point_count);
}

/* The centre of the sphere through points near the origin, or with 2 dimensions the circle. */
static vec3 fit_round(const vec3 *points, size_t count, int dimensions, double *radius) {
    normal_equations system = {.count = dimensions + 1};
    for (size_t i = 0; i < count; i++)
        equations_add(&system, (const double[]){1, points[i].x, points[i].y, points[i].z},
                      vec3_dot(points[i], points[i]));
    double unknowns[4] = {0};
    equations_solve(&system, unknowns);
    vec3 centre = {unknowns[1] / 2, unknowns[2] / 2, unknowns[3] / 2};
    *radius = sqrt(unknowns[0] + vec3_dot(centre, centre));
    return centre;
}

static surface estimate_sphere(const fit_sample *sample) {
    surface shape = {.kind = BURIN_SURFACE_SPHERE, .origin = centroid(sample), .axis = {0, 0, 1}};
    vec3 places[MOST_FIT_POINTS];
    for (size_t i = 0; i < sample->point_count; i++)
        places[i] = vec3_sub(sample->points[i], shape.origin);
    shape.origin = vec3_add(shape.origin, fit_round(places, sample->point_count, 3, &shape.radius));
    return shape;
}

/* The direction in which the normals have no part, or with `about_mean` all the same part. */
static vec3 axis_of_normals(const fit_sample *sample, bool about_mean) {
    vec3 mean = {0, 0, 0};
    for (size_t i = 0; about_mean && i < sample->normal_count; i++)
        mean = vec3_step(mean, sample->normals[i].way, 1 / (double)sample->normal_count);
    symmetric3 spread = {0};
    for (size_t i = 0; i < sample->normal_count; i++) {
        vec3 way = vec3_sub(sample->normals[i].way, mean);
        symmetric3_add(&spread, way, way);
    }
    return symmetric3_least_direction(spread);
}

static surface estimate_cylinder(const fit_sample *sample) {
    surface shape = {.kind = BURIN_SURFACE_CYLINDER,
                     .origin = centroid(sample),
                     .axis = axis_of_normals(sample, false),
                     .side = {1, 0}};
    vec3 x = vec3_across(shape.axis), y = vec3_cross(shape.axis, x), places[MOST_FIT_POINTS];
    for (size_t i = 0; i < sample->point_count; i++) {
        vec3 away = vec3_sub(sample->points[i], shape.origin);
        places[i] = (vec3){vec3_dot(away, x), vec3_dot(away, y), 0};
    }
    vec3 centre = fit_round(places, sample->point_count, 2, &shape.radius);
    shape.origin = vec3_step(vec3_step(shape.origin, x, centre.x), y, centre.y);
    return shape;
}

/* In coordinates along the axis, a cone is x^2 + y^2 = a + bx + cy + dz + ez^2. */
static vec3 point_on_cone_axis(const fit_sample *sample, vec3 axis) {
    vec3 middle = centroid(sample), x = vec3_across(axis), y = vec3_cross(axis, x);
    normal_equations system = {.count = 5};
    for (size_t i = 0; i < sample->point_count; i++) {
        vec3 away = vec3_sub(sample->points[i], middle);
        vec3 p = {vec3_dot(away, x), vec3_dot(away, y), vec3_dot(away, axis)};
        equations_add(&system, (const double[]){1, p.x, p.y, p.z, p.z * p.z},
                      p.x * p.x + p.y * p.y);
    }
    double unknowns[5];
    equations_solve(&system, unknowns);
    return vec3_step(vec3_step(middle, x, unknowns[1] / 2), y, unknowns[2] / 2);
}

/* Each point's distance from the axis and height along it, less their means. */
static vec3 profile_of(const fit_sample *sample, const surface *shape, vec3 *places) {
    vec3 mean = {0, 0, 0};
    for (size_t i = 0; i < sample->point_count; i++) {
        vec3 away = vec3_sub(sample->points[i], shape->origin);
        places[i] =
            (vec3){vec3_length(vec3_cross(away, shape->axis)), vec3_dot(away, shape->axis), 0};
        mean = vec3_step(mean, places[i], 1 / (double)sample->point_count);
    }
    for (size_t i = 0; i < sample->point_count; i++)
        places[i] = vec3_sub(places[i], mean);
    return mean;
}

surface fit_estimate_cone_about(vec3 axis, const fit_sample *sample) {
    surface shape = {
        .kind = BURIN_SURFACE_CONE, .origin = point_on_cone_axis(sample, axis), .axis = axis};
    vec3 places[MOST_FIT_POINTS];
    shape.radius = profile_of(sample, &shape, places).x;
    vec2 side = {0, 0};
    for (size_t i = 0; i < sample->point_count; i++)
        side = vec2_step(side, (vec2){places[i].y, places[i].x}, places[i].y);
    shape.side = vec2_unit(side);
    return shape;
}

/* The line (way, moment) that all normals meet has way . their moments + moment . their ways = 0.
 * The best moment is linear in the way, which leaves an eigenproblem for that. */
static normal_line axis_met_by_normals(const fit_sample *sample) {
    vec3 middle = centroid(sample), moments[MOST_FIT_NORMALS], per_way[3];
    for (size_t i = 0; i < sample->normal_count; i++)
        moments[i] = vec3_cross(vec3_sub(sample->normals[i].point, middle), sample->normals[i].way);
    for (int k = 0; k < 3; k++) {
        normal_equations system = {.count = 3};
        for (size_t i = 0; i < sample->normal_count; i++) {
            vec3 way = sample->normals[i].way;
            equations_add(&system, (const double[]){way.x, way.y, way.z},
                          -vec3_axis(moments[i], k));
        }
        double unknowns[3];
        equations_solve(&system, unknowns);
        per_way[k] = (vec3){unknowns[0], unknowns[1], unknowns[2]};
    }
    symmetric3 misses = {0};
    for (size_t i = 0; i < sample->normal_count; i++) {
        vec3 way = sample->normals[i].way;
        vec3 miss =
            vec3_add(moments[i], (vec3){vec3_dot(per_way[0], way), vec3_dot(per_way[1], way),
                                        vec3_dot(per_way[2], way)});
        symmetric3_add(&misses, miss, miss);
    }
    vec3 way = symmetric3_least_direction(misses);
    vec3 moment =
        vec3_step(vec3_step(vec3_scale(per_way[0], way.x), per_way[1], way.y), per_way[2], way.z);
    return (normal_line){vec3_add(middle, vec3_cross(way, moment)), way};
}

static surface estimate_torus(const fit_sample *sample) {
    normal_line axis = axis_met_by_normals(sample);
    surface shape = {.kind = BURIN_SURFACE_TORUS, .origin = axis.point, .axis = axis.way};
    vec3 places[MOST_FIT_POINTS], mean = profile_of(sample, &shape, places);
    vec3 centre = vec3_add(mean, fit_round(places, sample->point_count, 2, &shape.minor_radius));
    shape.origin = vec3_step(shape.origin, shape.axis, centre.y);
    shape.radius = fabs(centre.x);
    shape.minor_radius = copysign(shape.minor_radius, centre.x);
    return shape;
}

surface fit_estimate(burin_surface_kind kind, const fit_sample *sample) {
    switch (kind) {
    case BURIN_SURFACE_CYLINDER:
        return estimate_cylinder(sample);
    case BURIN_SURFACE_CONE:
        return fit_estimate_cone_about(axis_of_normals(sample, true), sample);
    case BURIN_SURFACE_SPHERE:
        return estimate_sphere(sample);
    default:
        return estimate_torus(sample);
    }
}
