/* Joins the edges between each two surfaces into runs, and finds the line or circle of each. */
#include "base/context.h"
#include "base/radix_sort.h"
#include "base/sets.h"
#include "scene/surfaces/steps.h"

/* Faces round one point. A run ends at a larger fan. */
enum { MOST_STEPS = 1 << 12 };

typedef struct tracer {
    burin_context *context;
    const burin_mesh *mesh;
    const uint32_t *ring;
    mesh_surfaces *made;
    ARRAY(keyed) edges; /* corners, by run */
    uint32_t *runs;     /* disjoint sets of those */
} tracer;

typedef struct run {
    const burin_mesh *mesh;
    const keyed *edges;
    size_t count;
    double tolerance;
    const surface *sides[2]; /* the second may be NULL */
} run;

static uint32_t far_surface(const tracer *job, uint32_t corner) {
    uint32_t twin = ring_twin(job->ring, corner);
    return twin == BURIN_NONE ? BURIN_NONE : surfaces_number(job->made, twin / 3);
}

/* A run is followed on the side of its lower-numbered surface. */
static bool carries_curve(const tracer *job, uint32_t corner) {
    return job->ring[corner] != BURIN_NONE && surfaces_edge(job->made, corner) != EDGE_INSIDE &&
           surfaces_number(job->made, corner / 3) < far_surface(job, corner);
}

/* Turns about `point` within the surface, from one edge of its outline to the next. */
static uint32_t next_on_outline(const tracer *job, uint32_t corner, uint32_t point) {
    for (int step = 0; step < MOST_STEPS; step++) {
        corner =
            job->mesh->corners[corner] == point ? corner_previous(corner) : corner_next(corner);
        uint32_t twin = ring_twin(job->ring, corner);
        if (twin == BURIN_NONE ||
            surfaces_number(job->made, twin / 3) != surfaces_number(job->made, corner / 3))
            return corner;
        corner = twin;
    }
    return BURIN_NONE;
}

static void join_edges(const tracer *job) {
    sets_init(job->runs, job->edges.count);
    for (uint32_t i = 0; i < job->edges.count; i++) {
        uint32_t corner = job->edges.items[i].value;
        uint32_t next = next_on_outline(job, corner, job->mesh->corners[corner_next(corner)]);
        if (next != BURIN_NONE && job->made->edge_curves[next] != BURIN_NONE &&
            far_surface(job, next) == far_surface(job, corner))
            sets_unite(job->runs, i, job->made->edge_curves[next]);
    }
}

/* Both ends of each edge in turn. */
static vec3 run_point(const run *edges, size_t number) {
    uint32_t corner = edges->edges[number / 2].value;
    return mesh_corner_point(edges->mesh, number % 2 ? corner_next(corner) : corner);
}

static double distance_from(const curve *path, vec3 point) {
    vec3 away = vec3_sub(point, path->origin);
    double across = vec3_length(vec3_cross(away, path->axis));
    return path->kind == CURVE_LINE
               ? across
               : vec2_length((vec2){across - path->radius, vec3_dot(away, path->axis)});
}

static vec3 farthest_from(const run *edges, const curve *path) {
    vec3 farthest = run_point(edges, 0);
    double most = -1;
    for (size_t i = 0; i < 2 * edges->count; i++) {
        double distance = distance_from(path, run_point(edges, i));
        if (distance > most) {
            most = distance;
            farthest = run_point(edges, i);
        }
    }
    return farthest;
}

static bool passes_all_points(const run *edges, const curve *path) {
    for (size_t i = 0; i < 2 * edges->count; i++)
        if (!(distance_from(path, run_point(edges, i)) <= 2 * edges->tolerance))
            return false;
    return true;
}

/* The corners of a hexagon lie on a circle too, but its arcs leave the flats beside it. */
static bool is_circle_of(const run *edges, const curve *circle) {
    if (!(circle->radius > edges->tolerance) || !passes_all_points(edges, circle))
        return false;
    vec3 middle = vec3_mix(run_point(edges, 0), run_point(edges, 1), 0.5);
    vec3 on_arc =
        vec3_step(circle->origin, vec3_unit(vec3_sub(middle, circle->origin)), circle->radius);
    double allowed = greater(2 * edges->tolerance, vec3_distance(middle, on_arc) / 8);
    for (size_t k = 0; k < 2; k++)
        if (edges->sides[k] && fabs(surface_offset_of(edges->sides[k], on_arc).distance) > allowed)
            return false;
    return true;
}

static curve circle_about(vec3 origin, vec3 axis, vec3 point) {
    vec3 centre = vec3_step(origin, axis, vec3_dot(vec3_sub(point, origin), axis));
    return (curve){.kind = CURVE_CIRCLE,
                   .origin = centre,
                   .axis = axis,
                   .radius = vec3_distance(centre, point)};
}

static curve circle_through(vec3 a, vec3 b, vec3 c) {
    return circle_about(circumcentre(a, b, c), vec3_unit(triangle_normal(a, b, c)), a);
}

static curve tube_circle(const surface *torus, vec3 point) {
    vec3 outward =
        vec3_unit(vec3_sub(point, circle_about(torus->origin, torus->axis, point).origin));
    vec3 centre =
        vec3_step(torus->origin, outward, torus->minor_radius < 0 ? -torus->radius : torus->radius);
    return circle_about(centre, vec3_cross(torus->axis, outward), point);
}

/* A surface's own circles are more exact than one through a few points, and need only two. */
static bool find_own_circle(const run *edges, const surface *shape, curve *circle) {
    if (!shape || !surface_has_axis(shape))
        return false;
    *circle = circle_about(shape->origin, shape->axis, run_point(edges, 0));
    if (shape->kind == BURIN_SURFACE_CYLINDER)
        circle->radius = shape->radius;
    if (is_circle_of(edges, circle))
        return true;
    if (shape->kind != BURIN_SURFACE_TORUS)
        return false;
    *circle = tube_circle(shape, run_point(edges, 0));
    return is_circle_of(edges, circle);
}

static bool is_of_kind(const surface *shape, burin_surface_kind kind) {
    return shape && shape->kind == kind;
}

/* Three points always have a circle, so need a sphere to vouch for it. */
static bool may_be_any_circle(const run *edges) {
    const surface *near = edges->sides[0], *far = edges->sides[1];
    if (is_of_kind(near, BURIN_SURFACE_SPHERE) || is_of_kind(far, BURIN_SURFACE_SPHERE))
        return edges->count >= 2;
    return edges->count >= 4 &&
           (near->kind != BURIN_SURFACE_PLANE || (far && far->kind != BURIN_SURFACE_PLANE));
}

static curve curve_of(const run *edges) {
    curve found;
    if (find_own_circle(edges, edges->sides[0], &found) ||
        find_own_circle(edges, edges->sides[1], &found))
        return found;
    vec3 first = run_point(edges, 0);
    curve at_first = {.kind = CURVE_CIRCLE, .origin = first, .axis = {0, 0, 1}};
    vec3 second = farthest_from(edges, &at_first);
    curve line = {.kind = CURVE_LINE, .origin = first, .axis = vec3_unit(vec3_sub(second, first))};
    if (passes_all_points(edges, &line))
        return line;
    if (!may_be_any_circle(edges))
        return (curve){.kind = CURVE_OTHER};
    found = circle_through(first, second, farthest_from(edges, &line));
    return is_circle_of(edges, &found) ? found : (curve){.kind = CURVE_OTHER};
}

static void add_curve(const tracer *job, const keyed *edges, size_t count) {
    mesh_surfaces *made = job->made;
    uint32_t number = edges->key, near = surfaces_number(made, edges->value / 3);
    uint32_t far = far_surface(job, edges->value);
    run all = {job->mesh,
               edges,
               count,
               made->tolerance,
               {&made->surfaces[near], far == BURIN_NONE ? NULL : &made->surfaces[far]}};
    made->curves[number] = curve_of(&all);
    made->curves[number].surfaces[0] = near;
    made->curves[number].surfaces[1] = far;
    for (size_t i = 0; i < count; i++) {
        uint32_t twin = ring_twin(job->ring, edges[i].value);
        made->edge_curves[edges[i].value] = number;
        if (twin != BURIN_NONE)
            made->edge_curves[twin] = number;
    }
}

static burin_status trace(tracer *job) {
    for (uint32_t corner = 0; corner < 3 * job->mesh->triangle_count; corner++)
        if (carries_curve(job, corner)) {
            job->made->edge_curves[corner] = (uint32_t)job->edges.count;
            TRY(ARRAY_PUSH(job->context, &job->edges, (keyed){0, corner}));
        }
    keyed *edges = job->edges.items;
    size_t count = job->edges.count;
    TRY(ALLOCATE(job->context, job->runs, count));
    join_edges(job);
    job->made->curve_count = sets_number(job->runs, count);
    TRY(ALLOCATE(job->context, job->made->curves, job->made->curve_count));
    for (size_t i = 0; i < count; i++)
        edges[i].key = job->runs[i];
    TRY(radix_sort(job->context, edges, count));
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && edges[end].key == edges[first].key)
            end++;
        add_curve(job, edges + first, end - first);
    }
    return BURIN_OK;
}

burin_status surfaces_trace_curves(burin_context *context, const burin_mesh *mesh,
                                   const uint32_t *ring, mesh_surfaces *made) {
    tracer job = {.context = context, .mesh = mesh, .ring = ring, .made = made};
    burin_status status = trace(&job);
    ARRAY_FREE(&job.edges);
    memory_free(job.runs);
    return status;
}
