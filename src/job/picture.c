#include "job/picture.h"

#include "base/context.h"
#include "compose/render_request.h"
#include "job/assembly_frames.h"
#include "job/assembly_pixels.h"
#include "job/frames.h"
#include "job/linework.h"
#include "job/page.h"
#include "job/sky.h"
#include "job/sun_times.h"

static burin_render_options render_options(const settings *asked, const burin_camera *camera) {
    burin_render_options options = asked->render;
    options.look = asked->look == LOOK_DRAWING ? BURIN_LOOK_SHADED : (burin_look)asked->look;
    options.exact = asked->draw.exact;
    options.crease = asked->draw.crease;
    options.hatch_angle = asked->draw.hatch_angle;
    options.hatch_spacing = page_hatch_spacing(asked, camera);
    options.detail = asked->draw.detail;
    options.tangents = asked->draw.tangents;
    options.by_angle = asked->draw.by_angle;
    options.sky = job_has_sky(asked);
    return options;
}

static burin_raster_options raster_options(const settings *asked, picture_size pixels) {
    burin_raster_options options = burin_raster_defaults();
    options.width = pixels.width;
    options.height = pixels.height;
    options.background = asked->render.background;
    options.finish = asked->render.one_bit   ? BURIN_FINISH_ONE_BIT
                     : asked->render.aa == 1 ? BURIN_FINISH_CRISP
                                             : BURIN_FINISH_SMOOTH;
    return options;
}

static burin_status rasterize_drawing(burin_context *context, burin_job *job, picture_size pixels,
                                      const burin_target *target) {
    if (!job->frame.drawing)
        TRY(job_draw_frame(context, job, job->frame.number, &job->frame.drawing));
    burin_raster_options options = raster_options(&job->asked, pixels);
    burin_target colors = {
        .size = sizeof colors, .top = target->top, .rows = target->rows, .color = target->color};
    return burin_drawing_rasterize(context, job->frame.drawing, &options, &colors);
}

static burin_status run_renderer(burin_context *context, burin_job *job,
                                 const burin_target *target) {
    if (!job->renderer)
        TRY(burin_renderer_create(context, &job->renderer));
    if (!job->frame.is_begun) {
        shot taken;
        TRY(job_shot(context, job, job->frame.number, &taken));
        burin_render_options options = render_options(&job->asked, &taken.camera);
        TRY(burin_renderer_begin(context, job->renderer, job->shown, &taken.camera, &taken.light,
                                 &options));
        TRY(job_begin_overlay(context, job, &taken, &options));
        job->frame.is_begun = true;
    }
    TRY(burin_renderer_draw(context, job->renderer, target));
    return job_draw_overlay(context, job, target);
}

static burin_status give_suns(burin_context *context, burin_job *job, burin_target *band) {
    if (job->frame.suns.count == 0)
        TRY(sun_hours_lights(context, &job->asked, job->shown, &job->frame.suns));
    band->suns = job->frame.suns.items;
    band->sun_count = job->frame.suns.count;
    return BURIN_OK;
}

burin_status job_render_band(burin_context *context, burin_job *job, int frame,
                             const burin_target *target) {
    picture_size pixels;
    burin_target band;
    TRY(page_pixels(context, &job->asked, &job->first.camera, &pixels));
    TRY(render_target_read(context, target, pixels.width, pixels.height, &band));
    if (target_has_data_pass(&band) && burin_job_is_on_paper(job))
        return FAIL(context, BURIN_ERROR_ARGUMENT, "data passes cannot be laid out on paper");
    if (given(&job->asked, OPTION_NORMALS))
        band.smooth_normals = job->asked.smooth_normals;
    if (given(&job->asked, OPTION_NORMAL_SPACE))
        band.normal_space = job->asked.normal_space;
    TRY(job_pose_parts(context, job, frame));
    if (frame != job->frame.number)
        job_drop_frame(job);
    job->frame.number = frame;
    if (band.sun_hours.data && !band.suns)
        TRY(give_suns(context, job, &band));
    if (job->asked.look == LOOK_DRAWING && band.color.data) {
        TRY(rasterize_drawing(context, job, pixels, &band));
        band.color.data = NULL;
    }
    if (!band.color.data && !target_has_data_pass(&band))
        return BURIN_OK;
    return job_name_model(context, job, run_renderer(context, job, &band));
}

static burin_status set_up_for_pixels(burin_context *context, burin_job *job) {
    format_id format = job_format(job, FORMAT_PNG);
    return job_set_up_frames(context, job,
                             file_formats[format].about.is_vector ? FORMAT_PNG : format);
}

burin_status burin_job_pixel_size(burin_context *context, burin_job *job, int *width, int *height) {
    REQUIRE(context, job);
    REQUIRE(context, width);
    REQUIRE(context, height);
    picture_size pixels;
    TRY(set_up_for_pixels(context, job));
    TRY(page_pixels(context, &job->asked, &job->first.camera, &pixels));
    *width = pixels.width;
    *height = pixels.height;
    return BURIN_OK;
}

burin_status burin_job_render(burin_context *context, burin_job *job, int frame,
                              const burin_target *target) {
    REQUIRE(context, job);
    REQUIRE(context, target);
    TRY(set_up_for_pixels(context, job));
    return job_render_band(context, job, frame, target);
}

burin_status burin_job_depth_range(burin_context *context, burin_job *job, double *nearest,
                                   double *farthest) {
    REQUIRE(context, job);
    REQUIRE(context, nearest);
    REQUIRE(context, farthest);
    TRY(set_up_for_pixels(context, job));
    *nearest = job->depths.from;
    *farthest = job->depths.to;
    return BURIN_OK;
}
