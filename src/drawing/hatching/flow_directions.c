/* Lines go round a free form, across the direction in which it bends least: see Hertzmann and
 * Zorin, "Illustrating Smooth Surfaces" (2000). That direction is averaged in space, and widely, so
 * that a limb has one axis and the lines still ride over every swelling on it. Where no direction
 * stands out, as on a ball, they are circles of latitude. On the lofts and blends of a part they
 * run the other way, as they do along its cylinders. */
#include "drawing/hatching/flow.h"

#include "base/context.h"
#include "base/parallel.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 10 };

/* An axis has no sense, so it is averaged as the tensor axis * axis, in two fields. */
typedef struct direction_job {
    const sample_grid *samples;
    const quad *normals;
    quad *squares, *products; /* xx, yy, zz; and yz, zx, xy */
    vec3 pole;
    vec3 meridian; /* away from the eye: it takes over on a level top, where the pole is no guide */
} direction_job;

static void add_axis(const direction_job *job, uint32_t number, vec3 axis, double weight) {
    job->squares[number] +=
        quad_from_vec3((vec3){axis.x * axis.x, axis.y * axis.y, axis.z * axis.z}) * (float)weight;
    job->products[number] +=
        quad_from_vec3((vec3){axis.y * axis.z, axis.z * axis.x, axis.x * axis.y}) * (float)weight;
}

static double tensor_between(const direction_job *job, uint32_t number, vec3 a, vec3 b) {
    return vec3_dot(vec3_from_quad(job->squares[number]), (vec3){a.x * b.x, a.y * b.y, a.z * b.z}) +
           vec3_dot(vec3_from_quad(job->products[number]),
                    (vec3){a.y * b.z + a.z * b.y, a.z * b.x + a.x * b.z, a.x * b.y + a.y * b.x});
}

/* The normal's change along a tangent, to a cell of length, from its slopes in the picture. */
static vec3 turn_along(const direction_job *job, uint32_t number, vec3 tangent) {
    const view *seen = &job->samples->model->seen;
    vec3 rightward = vec3_from_quad(field_slope(job->samples, job->normals, number, SIDE_LEFT));
    vec3 downward = vec3_from_quad(field_slope(job->samples, job->normals, number, SIDE_ABOVE));
    return vec3_step(vec3_scale(rightward, vec3_dot(tangent, seen->right)), downward,
                     -vec3_dot(tangent, seen->up));
}

/* The unit tangent along which the surface bends least. Gives, from 0 to 1, how much more it bends
 * across that than along it. */
static double find_axis(const direction_job *job, uint32_t number, vec3 normal, vec3 *axis) {
    const double slight_bend = 2; /* radians across the figure */
    vec3 u = vec3_across(normal), v = vec3_cross(normal, u);
    vec3 along_u = turn_along(job, number, u), along_v = turn_along(job, number, v);
    double uu = vec3_dot(along_u, along_u), vv = vec3_dot(along_v, along_v);
    vec2 doubled = {vv - uu, -2 * vec3_dot(along_u, along_v)};
    vec2 least = angle_halved(doubled, (vec2){1, 0});
    *axis = vec3_step(vec3_scale(u, least.x), v, least.y);
    double slight = slight_bend / job->samples->figure_size;
    return vec2_length(doubled) / (uu + vv + slight * slight);
}

/* NULL unless the sample's surface has an axis. */
static const surface *surface_with_axis(const draw_model *model, const sample *own) {
    const surface *shape = shaded_surface(model, own->triangle);
    return shape && surface_has_axis(shape) ? shape : NULL;
}

/* Smoothing flattens the normals beside an outline, so an oblique surface counts for less. So does
 * a sculpt's axis that lies across the pole, where lines would have to turn a corner. */
static burin_status find_axes(void *argument, chunk part) {
    const double pole_weight = 0.05, meridian_weight = 0.008;
    const direction_job *job = argument;
    const draw_model *model = job->samples->model;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        job->squares[i] = job->products[i] = quad_all(0);
        if (surface_with_axis(model, &job->samples->items[i]))
            continue;
        vec3 normal = vec3_unit(vec3_from_quad(job->normals[i])), axis;
        double certainty = find_axis(job, i, normal, &axis);
        if (!is_sculpted(model, job->samples->items[i].triangle))
            axis = vec3_cross(normal, axis);
        else
            certainty *= vec3_dot(axis, job->pole);
        add_axis(job, i, axis, certainty * certainty * fabs(vec3_dot(normal, model->seen.forward)));
        add_axis(job, i, job->pole, pole_weight);
        add_axis(job, i, job->meridian, meridian_weight);
    }
    return BURIN_OK;
}

static vec3 way_round(const direction_job *job, uint32_t number) {
    vec3 normal = vec3_unit(vec3_from_quad(job->normals[number]));
    vec3 u = vec3_across(normal), v = vec3_cross(normal, u);
    vec2 way =
        angle_halved((vec2){tensor_between(job, number, v, v) - tensor_between(job, number, u, u),
                            -2 * tensor_between(job, number, u, v)},
                     (vec2){1, 0});
    return vec3_step(vec3_scale(u, way.x), v, way.y);
}

static vec2 doubled_in_picture(const draw_model *model, vec3 point, vec3 way) {
    vec3 ahead = vec3_step(point, way, model_pixel_size(model, point));
    return angle_doubled(
        vec2_unit(vec2_sub(view_project(&model->seen, ahead), view_project(&model->seen, point))));
}

/* A cone is hatched along its rulings, and a fillet along its length. */
bool find_direction_by_axis(const draw_model *model, const sample *own, vec2 *doubled) {
    const surface *shape = surface_with_axis(model, own);
    if (!shape)
        return false;
    vec3 way = vec3_unit(vec3_cross(shape->axis, vec3_sub(own->point, shape->origin)));
    if (shape->kind != BURIN_SURFACE_TORUS)
        way = vec3_cross(way, surface_offset_of(shape, own->point).normal);
    *doubled = doubled_in_picture(model, own->point, way);
    return true;
}

/* The result takes the place of `squares`. */
static burin_status project_ways(void *argument, chunk part) {
    const direction_job *job = argument;
    const draw_model *model = job->samples->model;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        const sample *own = &job->samples->items[i];
        if (surface_with_axis(model, own))
            continue;
        vec2 doubled = doubled_in_picture(model, own->point, way_round(job, i));
        job->squares[i] = (quad){(float)doubled.x, (float)doubled.y};
    }
    return BURIN_OK;
}

static burin_status direct_flow(direction_job *job) {
    const double widths_to_a_figure = 8;
    const sample_grid *samples = job->samples;
    burin_context *context = samples->model->context;
    double width = samples->figure_size / widths_to_a_figure;
    TRY(parallel_for(context, samples->count, GRAIN, find_axes, job));
    TRY(fields_blur((field_blur[]){{samples, job->squares, width}, {samples, job->products, width}},
                    2));
    return parallel_for(context, samples->count, GRAIN, project_ways, job);
}

/* The model's own up axis, unless that points at the eye, where it would make a bull's-eye. */
static vec3 pole_for(const draw_model *model) {
    const double steepest_cosine = 0.65, tilt = 0.5;
    vec3 up = scene_up_axis(model->scene);
    double cosine = fabs(vec3_dot(up, model->seen.forward));
    return cosine < steepest_cosine && cosine > 0.2
               ? up
               : vec3_unit(vec3_step(model->seen.up, model->seen.forward, -tilt));
}

burin_status find_flow_directions(const sample_grid *samples, const quad *normals, quad *flow) {
    direction_job job = {.samples = samples, .normals = normals, .pole = pole_for(samples->model)};
    job.meridian = vec3_unit(vec3_cross(job.pole, samples->model->seen.right));
    job.squares = flow;
    TRY(ALLOCATE(samples->model->context, job.products, samples->count));
    burin_status status = direct_flow(&job);
    memory_free(job.products);
    return status;
}
