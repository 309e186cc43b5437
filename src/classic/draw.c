/* Outlines and fills only ever add black, so strips need no order among their faces. */
#include "base/band.h"
#include "base/context.h"
#include "base/stats.h"
#include "classic/classic.h"
#include "classic/seed_fill.h"
#include "classic/visible.h"

enum { STRIP_ROWS = 32 };

typedef struct band_job {
    burin_context *context;
    const classic_frame *frame;
    visible_faces visible;
    const burin_target *band;
    stencil *stencils; /* one for each worker */
} band_job;

static burin_status shade_face(const band_job *job, stencil *mask, uint32_t triangle) {
    const burin_target *visible = job->visible.passes;
    classic_source source = classic_source_of(job->frame, triangle);
    vec2 corners[4];
    TRY(stencil_cover(job->context, mask, corners, classic_project(job->frame, triangle, corners)));
    for (size_t i = 0; i < mask->marked.count; i++) {
        pixel_span span = mask->marked.items[i];
        const uint32_t *faces = band_row(visible, visible->face, span.y);
        const uint32_t *objects = band_row(visible, visible->object, span.y);
        for (int x = span.left; x < span.right; x++)
            if (pattern_inks(BURIN_PATTERN_HATCH, x, span.y) && faces[x] == source.face &&
                objects[x] == source.object)
                band_colors(job->band, span.y)[x] = BLACK;
    }
    stencil_wipe(mask);
    return BURIN_OK;
}

typedef struct side_job {
    const band_job *job;
    vec3 ends[2];
    vec2 places[2];
} side_job;

static vec3 point_on_side(const side_job *side, vec2 place) {
    const view *seen = &side->job->frame->seen;
    vec2 run = vec2_sub(side->places[1], side->places[0]);
    double share = vec2_dot(vec2_sub(place, side->places[0]), run) / vec2_dot(run, run);
    double near = (1 - share) / perspective_divisor(seen, side->ends[0]);
    double far = share / perspective_divisor(seen, side->ends[1]);
    return vec3_mix(side->ends[0], side->ends[1], far / (near + far));
}

/* A line passes between two pixels, and one of them may well show the face that it bounds. */
static void ink_if_visible(void *data, line_pixel pixel) {
    const side_job *side = data;
    vec3 point = point_on_side(side, pixel.place);
    if (!visible_hides(side->job->visible, pixel.x, pixel.y, point) ||
        !visible_hides(side->job->visible, pixel.other_x, pixel.other_y, point))
        band_colors(side->job->band, pixel.y)[pixel.x] = BLACK;
}

static void outline_side(const band_job *job, pixel_window strip, uint32_t corner) {
    const burin_mesh *mesh = job->frame->whole->mesh;
    side_job side = {
        .job = job,
        .ends = {mesh_corner_point(mesh, corner), mesh_corner_point(mesh, corner_next(corner))}};
    if (!classic_clip(&job->frame->seen, side.ends))
        return;
    for (int end = 0; end < 2; end++)
        side.places[end] = pixel_untied(view_project(&job->frame->seen, side.ends[end]));
    trace_line(side.places[0], side.places[1], strip, ink_if_visible, &side);
}

static burin_status draw_strip(void *data, chunk part) {
    const band_job *job = data;
    const classic_frame *frame = job->frame;
    stencil *mask = &job->stencils[part.worker];
    mask->window = band_strip(job->band, frame->seen.width, part);
    mask->stride = (size_t)frame->seen.width;
    if (!mask->pixels)
        TRY(ALLOCATE_ZEROED(job->context, mask->pixels, STRIP_ROWS * mask->stride));
    for (size_t i = 0; i < frame->faces.count; i++) {
        classic_face face = frame->faces.items[i];
        if (face.bottom <= mask->window.top || face.top >= mask->window.bottom)
            continue;
        if (face.shaded)
            TRY(shade_face(job, mask, face.triangle));
        for (uint32_t side = 0; side < 3; side++)
            if (face.outlined >> side & 1)
                outline_side(job, mask->window, 3 * face.triangle + side);
    }
    visible_ink_piercings(job->visible, frame->crease_cosine, mask->window, job->band);
    return BURIN_OK;
}

burin_status classic_draw(burin_context *context, const classic_frame *frame,
                          const burin_target *visible, const burin_target *band) {
    band_job job = {
        .context = context, .frame = frame, .visible = {&frame->seen, visible}, .band = band};
    TRY(ALLOCATE_ZEROED(context, job.stencils, worker_count(context)));
    stage timer = stage_begin(context, "outlines and fills");
    burin_status status = parallel_for(context, (size_t)band->rows, STRIP_ROWS, draw_strip, &job);
    for (size_t i = 0; i < worker_count(context); i++) {
        memory_free(job.stencils[i].pixels);
        ARRAY_FREE(&job.stencils[i].marked);
    }
    memory_free(job.stencils);
    return stage_end(context, &timer, status);
}
