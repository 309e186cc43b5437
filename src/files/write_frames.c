/* A job's frames into outputs, in any format. */
#include "burin/job_files.h"
#include "files/progress.h"
#include "files/write_pixels.h"
#include "job/frames.h"
#include "job/linework.h"

static burin_vector_options vector_options(const settings *asked) {
    burin_vector_options options = burin_vector_defaults();
    options.format = file_formats[asked->format].vector;
    options.background = asked->render.background;
    options.by_object = asked->draw.by_object;
    options.pen_up = asked->gcode.pen_up;
    options.pen_down = asked->gcode.pen_down;
    options.pen_change = asked->gcode.pen_change;
    options.feed = asked->gcode.feed;
    return options;
}

static burin_status write_drawing(burin_context *context, burin_job *job, int frame,
                                  burin_output *output) {
    burin_drawing *drawing;
    TRY(job_draw_frame(context, job, frame, &drawing));
    burin_vector_options options = vector_options(&job->asked);
    burin_status status = burin_write_drawing(context, output, drawing, &options);
    burin_drawing_destroy(drawing);
    return status;
}

static burin_status check_request(burin_context *context, const settings *asked, int first_frame,
                                  int frames, size_t outputs) {
    const burin_format *format = &file_formats[asked->format].about;
    size_t passes = (size_t)__builtin_popcount(asked->passes);
    if (outputs != passes)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%zu passes need an output each, not %zu",
                    passes, outputs);
    if (first_frame < 0 || frames < 1 || frames > asked->frames - first_frame)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "%d frames from frame %d do not lie in a job of %d", frames, first_frame,
                    asked->frames);
    if (frames > 1 && !format->holds_frames)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "a %s file holds one frame", format->name);
    return BURIN_OK;
}

static burin_status write_frames(burin_context *context, burin_job *job, int first_frame,
                                 int frames, burin_output *const *outputs, size_t count) {
    const settings *asked = &job->asked;
    TRY(check_request(context, asked, first_frame, frames, count));
    if (asked->traits & TRAIT_RASTER)
        return job_write_pixels(context, job, first_frame, frames, NULL, outputs);
    progress_hook *hook =
        part_begin(context, asked->frames > 1, (double)first_frame / asked->frames);
    return part_end(context, hook, write_drawing(context, job, first_frame, outputs[0]));
}

burin_status burin_job_write(burin_context *context, burin_job *job, int first_frame, int frames,
                             burin_output *const *outputs, size_t count) {
    REQUIRE(context, job);
    REQUIRE(context, outputs);
    TRY(job_set_up_frames(context, job, job_format(job, FORMAT_PNG)));
    return write_frames(context, job, first_frame, frames, outputs, count);
}

burin_status job_write_sun_hours(burin_context *context, burin_job *job, burin_output *output,
                                 int first_frame, const float *hours,
                                 const burin_image_options *layout) {
    const format_id format = job_format(job, FORMAT_PNG);
    if (file_formats[format].about.is_vector || format == FORMAT_NPY)
        return burin_job_write_image(context, job, output, (burin_buffer){(void *)hours, 0},
                                     layout);
    int width, height;
    TRY(burin_job_set(context, job, "pass", "sun-hours"));
    TRY(burin_job_pixel_size(context, job, &width, &height));
    if (width != layout->width || height != layout->height)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the hours were rendered at %dx%d, not %dx%d",
                    layout->width, layout->height, width, height);
    TRY(check_request(context, &job->asked, first_frame, layout->frames, 1));
    return job_write_pixels(context, job, first_frame, layout->frames, hours, &output);
}

burin_status burin_job_write_file(burin_context *context, burin_job *job, const char *path) {
    REQUIRE(context, job);
    REQUIRE(context, path);
    format_id format = job_format(job, FORMAT_COUNT);
    if (format == FORMAT_COUNT)
        TRY(format_of_path(context, path, &format));
    TRY(job_set_up_frames(context, job, format));
    int frames = file_formats[format].about.holds_frames ? job->asked.frames : 1;
    burin_output *output;
    TRY(burin_output_open(context, path, &output));
    burin_status status = write_frames(context, job, 0, frames, &output, 1);
    if (status == BURIN_OK)
        status = burin_output_commit(context, output);
    burin_output_destroy(output);
    return status;
}

/* Whether the format holds the very drawing that an SVG would. */
static bool is_drawn_as_svg(format_id format) {
    return ((file_formats[format].traits ^ file_formats[FORMAT_SVG].traits) &
            ~(unsigned)TRAIT_LAYERS) == 0;
}

static burin_status write_rasterized(burin_context *context, burin_job *job, int first_frame,
                                     int frames, burin_output *output) {
    if (given(&job->asked, OPTION_LOOK))
        return burin_job_write(context, job, first_frame, frames, &output, 1);
    TRY(burin_job_set(context, job, "look", "drawing"));
    burin_status status = burin_job_write(context, job, first_frame, frames, &output, 1);
    TRY(burin_job_set(context, job, "look", NULL));
    return status;
}

burin_status burin_job_write_drawing(burin_context *context, burin_job *job, burin_output *output,
                                     int first_frame, int frames, const burin_drawing *drawing) {
    REQUIRE(context, job);
    REQUIRE(context, output);
    format_id format = job_format(job, FORMAT_SVG);
    if (!file_formats[format].about.is_vector)
        return write_rasterized(context, job, first_frame, frames, output);
    TRY(job_check_format(context, job, format));
    TRY(check_request(context, &job->asked, first_frame, frames, 1));
    if (!drawing || !is_drawn_as_svg(format)) {
        TRY(job_set_up_frames(context, job, format));
        return write_drawing(context, job, first_frame, output);
    }
    burin_vector_options options = vector_options(&job->asked);
    return burin_write_drawing(context, output, drawing, &options);
}
