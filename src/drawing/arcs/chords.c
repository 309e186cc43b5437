#include "drawing/arcs/chords.h"

#include "base/radix_sort.h"
#include "drawing/arcs/circles.h"
#include "drawing/arcs/doubled_rims.h"

/* A chord's ends lie within this share of the radius from the circle, as the coarsest facets do. */
static const double FARTHEST_CHORD = 0.15;

/* A smaller circle is lost in the width of its own line. In tolerances. */
static const double SMALLEST_RADIUS = 10;

typedef struct chord_finder {
    const draw_model *model;
    drawing_arcs *arcs;
    ARRAY(circle2) circles; /* by chord */
    ARRAY(keyed) members;   /* by chord of a line: its circle, and the line */
    keyed *order;
} chord_finder;

static bool is_near_circle(circle2 circle, vec2 point) {
    return fabs(vec2_distance(point, circle.centre) - circle.radius) <=
           FARTHEST_CHORD * circle.radius;
}

static bool is_chord_of(const draw_model *model, const segment2 *line, circle3 circle,
                        circle2 *shown) {
    return circle_project(&model->seen, circle, model->tolerance, shown) &&
           shown->radius > SMALLEST_RADIUS * model->tolerance && is_near_circle(*shown, line->a) &&
           is_near_circle(*shown, line->b) &&
           is_near_circle(*shown, vec2_mix(line->a, line->b, 0.5));
}

static burin_status add_chord(chord_finder *job, const segment2 *line, circle2 circle) {
    TRY(ARRAY_PUSH(job->model->context, &job->circles, circle));
    return ARRAY_PUSH(job->model->context, &job->arcs->chords, (chord2){line->a, line->b, 0});
}

/* The world lists a mirrored triangle's corners backward, which swaps its first two edges. */
static uint32_t world_corner(const draw_model *model, line_source source) {
    uint32_t own = source.corner;
    if (own % 3 < 2 &&
        transform_determinant(&model->scene->instances.items[source.object].object.transform) < 0)
        own = own % 3 == 0 ? own + 1 : own - 1;
    return 3 * model->whole->first_triangles[source.object] + own;
}

/* Seen from the side, a torus's top and bottom are silhouettes too, and straight. */
static bool is_rim_of_torus(const chord_finder *job, const surface *shape, segment3 edge) {
    const double near_top = 0.95;
    if (shape->kind != BURIN_SURFACE_TORUS)
        return false;
    double height = vec3_dot(shape->axis, vec3_sub(edge.a, shape->origin));
    double rise = vec3_dot(shape->axis, vec3_sub(edge.b, edge.a));
    return fabs(height) > near_top * fabs(shape->minor_radius) &&
           fabs(rise) <= job->model->surfaces->tolerance;
}

/* Seen end-on, any line on a cylinder is on its outline. */
static circle3 outline_at(const chord_finder *job, uint32_t corner, line_kind kind) {
    const surface *shape = surfaces_at(job->model->surfaces, corner / 3);
    segment3 edge = model_edge(job->model, corner);
    if (!shape || (kind != LINE_SILHOUETTE && shape->kind != BURIN_SURFACE_CYLINDER) ||
        is_rim_of_torus(job, shape, edge))
        return (circle3){0};
    return surface_outline(shape, job->model->seen.origin, vec3_mix(edge.a, edge.b, 0.5));
}

static bool follows_edge(line_kind kind) {
    return kind == LINE_BORDER || kind == LINE_SHARP || kind == LINE_SILHOUETTE ||
           kind == LINE_SEAM || kind == LINE_TANGENT;
}

static bool find_circle(const chord_finder *job, const segment2 *line, circle2 *shown) {
    const draw_model *model = job->model;
    line_kind kind = line->source.kind;
    if (kind == LINE_NONE || line->source.corner == BURIN_NONE || vec2_equal(line->a, line->b))
        return false;
    uint32_t corner = world_corner(model, line->source), twin = model->ring[corner];
    if (!follows_edge(kind))
        return is_chord_of(model, line, outline_at(job, corner, kind), shown);
    const curve *own =
        line->source.curve == BURIN_NONE ? NULL : &model->surfaces->curves[line->source.curve];
    return (own && own->kind == CURVE_CIRCLE &&
            is_chord_of(model, line, (circle3){own->origin, own->axis, own->radius}, shown)) ||
           is_chord_of(model, line, outline_at(job, corner, kind), shown) ||
           (twin != BURIN_NONE && is_chord_of(model, line, outline_at(job, twin, kind), shown));
}

static burin_status add_cut_chords(chord_finder *job, const scene_cut *cut) {
    const draw_model *model = job->model;
    plane cutting = plane_through(cut->plane.origin, cut->plane.normal);
    for (uint32_t corner = 0; corner < 3 * model->mesh->triangle_count; corner++) {
        const surface *shape = surfaces_at(job->model->surfaces, corner / 3);
        segment3 edge = model_edge(model, corner);
        if (!shape || shape->kind == BURIN_SURFACE_PLANE || !cut_holds(cut, edge.a, edge.b) ||
            !frustum_clip_segment(&model->seen, &edge))
            continue;
        segment2 line = segment_projected(&model->seen, edge, (segment2){0});
        circle2 shown;
        if (is_chord_of(model, &line,
                        surface_section(shape, cutting, vec3_mix(edge.a, edge.b, 0.5)), &shown))
            TRY(add_chord(job, &line, shown));
    }
    return BURIN_OK;
}

/* Along a direction that no row of holes follows, so that few circles have nearly the same. */
static double sweep_place(circle2 circle) {
    return 0.83 * circle.centre.x + 0.47 * circle.centre.y + 0.29 * circle.radius;
}

/* The latest of the circles kept so far that is the same as this one, or their count. */
static size_t find_same_circle(const drawing_arcs *arcs, circle2 circle) {
    for (size_t i = arcs->circles.count; i-- > 0;) {
        circle2 kept = arcs->circles.items[i];
        if (sweep_place(circle) - sweep_place(kept) > 2 * arcs->tolerance)
            break;
        if (vec2_distance(circle.centre, kept.centre) + fabs(circle.radius - kept.radius) <=
            arcs->tolerance)
            return i;
    }
    return arcs->circles.count;
}

/* The two rims of a hole are one circle in the picture. */
static burin_status number_circles(chord_finder *job) {
    burin_context *context = job->model->context;
    drawing_arcs *arcs = job->arcs;
    TRY(ALLOCATE(context, job->order, job->circles.count));
    for (uint32_t i = 0; i < job->circles.count; i++)
        job->order[i] = (keyed){float_key((float)sweep_place(job->circles.items[i])), i};
    TRY(radix_sort(context, job->order, job->circles.count));
    for (size_t i = 0; i < job->circles.count; i++) {
        circle2 circle = job->circles.items[job->order[i].value];
        size_t number = find_same_circle(arcs, circle);
        arcs->chords.items[job->order[i].value].circle = (uint32_t)number;
        if (number == arcs->circles.count)
            TRY(ARRAY_PUSH(context, &arcs->circles, circle));
    }
    return BURIN_OK;
}

static burin_status gather_chords(chord_finder *job, segment2_array *lines) {
    const draw_model *model = job->model;
    for (size_t i = 0; i < lines->count; i++) {
        circle2 shown;
        if (!find_circle(job, &lines->items[i], &shown))
            continue;
        TRY(add_chord(job, &lines->items[i], shown));
        TRY(ARRAY_PUSH(model->context, &job->members, (keyed){0, (uint32_t)i}));
    }
    if (model->scene->cut)
        TRY(add_cut_chords(job, model->scene->cut));
    TRY(number_circles(job));
    for (size_t i = 0; i < job->members.count; i++)
        job->members.items[i].key = job->arcs->chords.items[i].circle;
    return drop_doubled_rims(model->context, job->arcs->circles.items, job->members.items,
                             job->members.count, lines);
}

burin_status find_chords(const draw_model *model, segment2_array *lines, drawing_arcs *arcs) {
    chord_finder job = {.model = model, .arcs = arcs};
    arcs->tolerance = model->tolerance;
    burin_status status = gather_chords(&job, lines);
    ARRAY_FREE(&job.circles);
    ARRAY_FREE(&job.members);
    memory_free(job.order);
    return status;
}
