/* Shadow rays start from every second sample of every second row, and from the others only where
 * those round them disagree. */
#include "drawing/hatching/flow.h"

#include "base/context.h"
#include "base/parallel.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 11 };

typedef struct tone_job {
    const sample_grid *samples;
    const paint_scale *scale;
    quad *dark;
} tone_job;

/* The ray starts a little above the surface, clear of a scan's roughness and of the facets that
 * would shadow each other in a staircase. */
static bool is_shadowed(const sample_grid *samples, uint32_t number) {
    const double least_lift = 0.5, facet_share = 0.12, most_lift = 3; /* in cells */
    const double rough_share = 0.007, sure_shade = -0.3;
    const draw_model *model = samples->model;
    const sample *own = &samples->items[number];
    vec3 normal = vec3_from_quad(samples->normals[number]);
    if (!model->options.shadows)
        return false;
    if (vec3_dot(normal, vec3_unit(viewpoint_toward(model->light, own->point))) < sure_shade)
        return true;
    double roughness = is_sculpted(model, own->triangle) ? rough_share * samples->figure_size : 0;
    double lift = greater(lesser(least_lift + facet_share * own->face_size, most_lift), roughness) *
                  samples->grid.cell * model_pixel_size(model, own->point);
    lit_face face = {.model = model, .triangle = own->triangle};
    return lit_face_is_shadowed(&face, vec3_step(own->point, normal, lift));
}

static bool casts_first(const sample *own) { return (own->column | own->row) % 2 == 0; }

static burin_status cast_first(void *argument, chunk part) {
    const tone_job *job = argument;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        const sample *own = &job->samples->items[i];
        job->dark[i] = quad_all(0);
        job->dark[i][DARK_SHADOW] = casts_first(own) && is_shadowed(job->samples, i) ? 1.0F : 0;
        job->dark[i][DARK_PAINT] = (float)paint_darkness(job->scale, own->triangle, own->point);
    }
    return BURIN_OK;
}

/* A bit for each answer among the first rays round a sample; both where one is missing. */
static unsigned answers_around(const tone_job *job, uint32_t number) {
    const sample *items = job->samples->items;
    uint32_t *const *beside = job->samples->beside;
    unsigned answers = 0;
    for (unsigned k = 0; k < 4; k++) {
        uint32_t other = items[number].column % 2 ? beside[SIDE_LEFT + k % 2][number] : number;
        other = items[number].row % 2 ? beside[SIDE_ABOVE + k / 2][other] : other;
        if (!casts_first(&items[other]))
            return 3;
        answers |= job->dark[other][DARK_SHADOW] > 0 ? 2 : 1;
    }
    return answers;
}

static burin_status cast_rest(void *argument, chunk part) {
    const tone_job *job = argument;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        if (casts_first(&job->samples->items[i]))
            continue;
        unsigned answers = answers_around(job, i);
        bool is_dark = answers == 3 ? is_shadowed(job->samples, i) : answers == 2;
        job->dark[i][DARK_SHADOW] = is_dark ? 1.0F : 0;
    }
    return BURIN_OK;
}

burin_status find_shadows_and_paint(const sample_grid *samples, const paint_scale *scale,
                                    quad *dark) {
    tone_job job = {.samples = samples, .scale = scale};
    job.dark = dark;
    TRY(parallel_for(samples->model->context, samples->count, GRAIN, cast_first, &job));
    return parallel_for(samples->model->context, samples->count, GRAIN, cast_rest, &job);
}
