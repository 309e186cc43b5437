#include "job/sun_picture.h"

#include "base/band.h"
#include "base/context.h"
#include "compose/hours_legend.h"
#include "compose/line_work.h"
#include "job/frames.h"
#include "job/picture.h"
#include "job/sun_text.h"
#include "job/sun_times.h"
#include "scene/scene.h"
#include "scene/views/view.h"

#include <string.h>

/* A point that gets no sun and an empty pixel both have 0 hours, so it takes the objects to tell
 * them apart. */
typedef struct hours_band {
    burin_target colors;
    uint32_t *objects;
    hours_scale scale;
    view seen;
    vec3 up;
    bool has_ground;
} hours_band;

static bool shows_ground(const hours_band *band, int x, int y) {
    if (!band->has_ground)
        return false;
    vec3 point = view_unproject(&band->seen, (vec2){x + 0.5, y + 0.5}, 1);
    return vec3_dot(vec3_unit(viewpoint_toward(band->seen.origin, point)), band->up) >
           EDGE_ON_COSINE;
}

static burin_status color_rows(void *argument, chunk part) {
    const hours_band *band = argument;
    for (size_t row = part.begin; row < part.end; row++) {
        int y = band->colors.top + (int)row;
        burin_color *pixels = band_colors(&band->colors, y);
        const uint32_t *objects = band->objects + row * (size_t)band->seen.width;
        for (int x = 0; x < band->seen.width; x++) {
            float hours;
            memcpy(&hours, &pixels[x], sizeof hours);
            bool is_empty = hours == 0 && objects[x] == BURIN_NONE && !shows_ground(band, x, y);
            pixels[x] = is_empty ? WHITE : hours_color(&band->scale, hours);
        }
    }
    return BURIN_OK;
}

static burin_status color_band(burin_context *context, burin_job *job, int frame,
                               hours_band *band) {
    enum { ROWS_A_CHUNK = 16 };
    burin_target objects = burin_target_defaults();
    objects.top = band->colors.top;
    objects.rows = band->colors.rows;
    TRY(ALLOCATE(context, band->objects, (size_t)objects.rows * (size_t)band->seen.width));
    objects.object.data = band->objects;
    burin_status status = job_render_band(context, job, frame, &objects);
    if (status == BURIN_OK)
        status = parallel_for(context, (size_t)objects.rows, ROWS_A_CHUNK, color_rows, band);
    memory_free(band->objects);
    return status;
}

static burin_status add_outlines(burin_context *context, burin_job *job, const shot *taken,
                                 const burin_target *colors) {
    burin_render_options options = burin_render_defaults();
    options.crease = job->asked.draw.crease;
    options.exact = job->asked.draw.exact;
    if (!job->frame.outlines)
        TRY(line_work_create(context, job->shown, &taken->camera, NULL, &options,
                             &job->frame.outlines));
    return line_work_draw(context, job->frame.outlines, &options, colors);
}

burin_status job_color_sun_hours(burin_context *context, burin_job *job, int frame,
                                 const burin_target *band) {
    _Static_assert(sizeof(float) == sizeof(burin_color), "a colour takes the place of its hours");
    shot taken;
    sun_path path;
    hours_band hours = {.colors = burin_target_defaults(), .up = scene_up_axis(job->shown)};
    TRY(job_shot(context, job, frame, &taken));
    TRY(sun_path_of(context, job->shown, &job->asked.sun, &path));
    TRY(view_from_camera(context, &taken.camera, job->shown, &hours.seen));
    hours.has_ground = ground_is_seen(job->shown, &hours.seen);
    hours.colors.top = band->top;
    hours.colors.rows = band->rows;
    hours.colors.color =
        (burin_buffer){band->sun_hours.data, (size_t)hours.seen.width * sizeof(burin_color)};
    double most_hours;
    TRY(sun_daylight_hours(context, &job->asked, &most_hours));
    hours_scale_fill(&hours.scale, most_hours);
    TRY(color_band(context, job, frame, &hours));
    TRY(job_name_model(context, job, add_outlines(context, job, &taken, &hours.colors)));
    return hours_legend_paint(context, &taken.camera, &hours.scale,
                              sun_caption(&path, 0, path.minutes).text, &hours.colors);
}
