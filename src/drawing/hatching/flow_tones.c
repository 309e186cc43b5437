/* Shadow rays start from one sample in eight. They start from those between, in two more rounds,
 * only where the earlier answers round them disagree. */
#include "drawing/hatching/flow.h"

#include "base/context.h"
#include "base/parallel.h"
#include "drawing/lighting/surface_kinds.h"

enum { GRAIN = 1 << 10, ROUNDS = 3 };

typedef struct tone_job {
    const sample_grid *samples;
    const uint32_t *parents;
    const quad *flow;
    const paint_scale *scale;
    quad *dark;
    unsigned round;
} tone_job;

/* The ray starts a little above the surface, clear of a scan's roughness and of the facets that
 * would shadow each other in a staircase. */
static bool is_shadowed(const tone_job *job, uint32_t number) {
    const double least_lift = 0.5, facet_share = 0.12, most_lift = 3; /* in cells */
    const double rough_share = 0.007, sure_shade = -0.3;
    const sample_grid *samples = job->samples;
    const draw_model *model = samples->model;
    const sample *own = &samples->items[number];
    vec3 normal = vec3_from_quad(samples->normals[number]);
    if (!model->options.shadows)
        return false;
    if (job->flow[job->parents[number]][FLOW_TONE] < 0 ||
        vec3_dot(normal, vec3_unit(viewpoint_toward(model->light, own->point))) < sure_shade)
        return true;
    double roughness = is_sculpted(model, own->triangle) ? rough_share * samples->figure_size : 0;
    double lift = greater(lesser(least_lift + facet_share * own->face_size, most_lift), roughness) *
                  samples->grid.cell * model_pixel_size(model, own->point);
    lit_face face = {.model = model, .triangle = own->triangle};
    return lit_face_is_shadowed(&face, vec3_step(own->point, normal, lift));
}

/* The first two rounds are a chessboard on every second sample of every second row. */
static unsigned round_of(const sample *own) {
    return (own->column | own->row) % 2 == 1 ? 2 : (own->column ^ own->row) / 2U % 2;
}

static uint32_t earlier_sample(const tone_job *job, uint32_t number, unsigned k) {
    const sample *own = &job->samples->items[number];
    uint32_t(*beside)[SIDE_COUNT] = job->samples->beside;
    if (job->round == 1)
        return beside[beside[number][k]][k];
    uint32_t level = own->column % 2 ? beside[number][SIDE_LEFT + k % 2] : number;
    return own->row % 2 ? beside[level][SIDE_ABOVE + k / 2] : level;
}

/* A bit for each answer of the earlier rounds round a sample; both where one is missing. */
static unsigned answers_around(const tone_job *job, uint32_t number) {
    unsigned answers = 0;
    for (unsigned k = 0; k < 4; k++) {
        uint32_t other = earlier_sample(job, number, k);
        if (round_of(&job->samples->items[other]) >= job->round)
            return 3;
        answers |= job->dark[other][DARK_SHADOW] > 0 ? 2 : 1;
    }
    return answers;
}

static burin_status cast_round(void *argument, chunk part) {
    const tone_job *job = argument;
    for (uint32_t i = (uint32_t)part.begin; i < part.end; i++) {
        const sample *own = &job->samples->items[i];
        if (round_of(own) != job->round)
            continue;
        unsigned answers = job->round == 0 ? 3 : answers_around(job, i);
        bool is_dark = answers == 3 ? is_shadowed(job, i) : answers == 2;
        job->dark[i] =
            (quad){is_dark, (float)paint_darkness(job->scale, own->triangle, own->point)};
    }
    return BURIN_OK;
}

burin_status find_shadows_and_paint(const coarse_grid *coarse, const quad *flow,
                                    const paint_scale *scale, quad *dark) {
    const sample_grid *samples = coarse->fine;
    tone_job job = {samples, coarse->parents, flow, .scale = scale};
    job.dark = dark;
    for (; job.round < ROUNDS; job.round++)
        TRY(parallel_for(samples->model->context, samples->count, GRAIN, cast_round, &job));
    return BURIN_OK;
}
