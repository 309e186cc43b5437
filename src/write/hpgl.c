/* The five instructions that every HP-GL plotter and cutter knows: IN, PA, SP, PU and PD. */
#include "base/context.h"
#include "base/pixel_window.h"
#include "write/vector_formats.h"

enum { STEPS_A_MILLIMETRE = 40, POINTS_IN_AN_INSTRUCTION = 16 }; /* old plotters buffer little */

/* Millimetres. An A4 plotter reaches 11040 x 7721 steps, and not the paper's edges. */
static const vec2 A4 = {297, 210}, A4_REACH = {276, 193};
static const double HALF_STEP = 0.5 / STEPS_A_MILLIMETRE;

typedef struct hpgl_file {
    vector_job *job;
    bool is_turned; /* a plotter's x runs along the paper's long side */
    vec2 origin;    /* from the paper's corner, in millimetres */
} hpgl_file;

static vec2 plotter_place(const hpgl_file *file, vec2 point) {
    vec2 at = file->is_turned ? vec2_scale((vec2){point.y, point.x}, file->job->drawing->unit)
                              : paper_place(file->job, point);
    return vec2_sub(at, file->origin);
}

static void find_ink(const hpgl_file *file, vec2 *low, vec2 *high) {
    const vector_job *job = file->job;
    *low = (vec2){INFINITY, INFINITY};
    *high = (vec2){-INFINITY, -INFINITY};
    for (size_t i = 0; i < job->groups.count; i++) {
        const point_array *points = &job->drawing->layers[job->groups.items[i].layer].points;
        for (size_t j = 0; j < points->count; j++)
            bounds_extend(low, high, (vec2[]){plotter_place(file, points->items[j])}, 1);
    }
}

static void warn_of_reach(const hpgl_file *file, vec2 farthest) {
    if (farthest.x > A4_REACH.x + HALF_STEP || farthest.y > A4_REACH.y + HALF_STEP)
        context_warn(file->job->out.context,
                     "%s: it runs to %.1f x %.1f mm, and an A4 plotter reaches %.0f x %.0f: widen "
                     "the margin",
                     burin_output_name(file->job->out.output), farthest.x, farthest.y, A4_REACH.x,
                     A4_REACH.y);
}

/* Each side of a full sheet is taken to lose as much as A4's long one. The origin moves in from the
 * corner only as far as brings the ink within what is left. Smaller paper is all in reach. */
static void choose_origin(hpgl_file *file) {
    vec2 size = vec2_scale(file->job->drawing->size, file->job->drawing->unit), low, high;
    vec2 paper = {greater(size.x, size.y), lesser(size.x, size.y)};
    vec2 reach = vec2_step(paper, (vec2){1, 1}, A4_REACH.x - A4.x);
    file->is_turned = size.y > size.x + HALF_STEP;
    if (paper.x <= A4_REACH.x && paper.y <= A4_REACH.y)
        return;
    find_ink(file, &low, &high);
    file->origin = vec2_max(vec2_min(vec2_sub(high, reach), low), (vec2){0, 0});
    if (vec2_distance(paper, A4) < HALF_STEP)
        warn_of_reach(file, vec2_sub(high, file->origin));
}

static void put_point(const hpgl_file *file, const char *before, vec2 point) {
    vec2 steps = vec2_scale(plotter_place(file, point), STEPS_A_MILLIMETRE);
    print_format(&file->job->out, "%s%ld,%ld", before, lround(steps.x), lround(steps.y));
}

static void put_stroke(const hpgl_file *file, const burin_path *path) {
    put_point(file, "PU", path->points[0]);
    for (size_t i = 1; i < path->count; i++)
        put_point(file, (i - 1) % POINTS_IN_AN_INSTRUCTION == 0 ? ";PD" : ",", path->points[i]);
    print_text(&file->job->out, ";\n");
}

burin_status write_hpgl(vector_job *job) {
    hpgl_file file = {.job = job};
    if (job->drawing->on_paper)
        choose_origin(&file);
    print_text(&job->out, "IN;PA;\n");
    for (size_t i = 0; i < job->groups.count; i++) {
        const path_group *group = &job->groups.items[i];
        if (i == 0 || changes_pen(job, i))
            print_format(&job->out, "PU;SP%d;\n", layer_pen(job, group->layer)->number);
        for (size_t j = 0; j < group->count; j++)
            put_stroke(&file, group_path(job, group, j));
    }
    print_text(&job->out, "PU;SP0;\n");
    return BURIN_OK;
}
