#include "files/write_pixels.h"

#include "base/options.h"
#include "burin/job_files.h"
#include "files/progress.h"
#include "job/page.h"
#include "job/picture.h"
#include "job/sun_picture.h"
#include "job/sun_times.h"

#include <string.h>

/* A 4K frame is one band. Bands are whole multiples of any tile's height. */
enum { BAND_BYTES = 36 << 20, BAND_STEP = 64 };

/* The renderer writes fastest to a band that starts on one. */
enum { CACHE_LINE = 64 };

typedef struct pass_file {
    burin_pass pass;
    burin_buffer band;
    burin_image_writer *writer;
} pass_file;

typedef struct pixel_files {
    burin_context *context;
    burin_job *job;
    picture_size size;
    int band_rows;
    burin_target target;
    pass_file files[PASS_COUNT];
    size_t count;
    const float *hours; /* of the rows to come, if they were found earlier */
} pixel_files;

static size_t bytes_in_row(const settings *asked, picture_size size) {
    size_t bytes = 0;
    for (burin_pass pass = 0; pass < (burin_pass)PASS_COUNT; pass++)
        bytes += asked->passes & 1U << pass ? burin_pass_bytes(pass) : 0;
    return bytes * (size_t)size.width;
}

static int rows_in_band(const settings *asked, picture_size size) {
    double steps =
        fmax(1, floor((double)BAND_BYTES / BAND_STEP / (double)bytes_in_row(asked, size)));
    return (int)fmin(steps * BAND_STEP, size.height);
}

static burin_status allocate_bands(pixel_files *all) {
    const settings *asked = &all->job->asked;
    size_t width = (size_t)all->size.width, row_bytes = bytes_in_row(asked, all->size);
    for (burin_pass pass = 0; pass < (burin_pass)PASS_COUNT; pass++)
        if (asked->passes & 1U << pass)
            all->files[all->count++].pass = pass;
    all->band_rows = rows_in_band(asked, all->size);
    TRY(ARRAY_RESERVE(all->context, &all->job->bands,
                      (size_t)all->band_rows * row_bytes + all->count * CACHE_LINE));
    uint8_t *next = all->job->bands.items;
    for (pass_file *file = all->files; file < all->files + all->count; file++) {
        next += -(uintptr_t)next % CACHE_LINE;
        file->band.data = next;
        *burin_target_buffer(&all->target, file->pass) = file->band;
        next += (size_t)all->band_rows * width * burin_pass_bytes(file->pass);
    }
    return BURIN_OK;
}

/* Sets all but what describes the pixels themselves. */
static void choose_encoding(const settings *asked, burin_image_options *image) {
    bool color = image->pass == BURIN_PASS_COLOR;
    image->format = file_formats[asked->format].image;
    image->quality = asked->quality;
    image->dots_per_inch = page_dots_per_inch(asked);
    image->frames_per_second = asked->frames_per_second;
    image->alpha = color && asked->render.background.a < UINT8_MAX;
    image->one_bit = color ? !image->alpha && (asked->render.one_bit || asked->look == LOOK_CLASSIC)
                           : image->pass == BURIN_PASS_SHADOW;
    image->depth_scale = image->pass == BURIN_PASS_DEPTH ? asked->depth_scale : 0;
}

/* The writer can colour the hours, but has no model to outline. */
static bool colors_sun_hours(const settings *asked) {
    return asks_for_sun_hours(asked) && asked->format != FORMAT_NPY;
}

static burin_image_options image_options(const pixel_files *all, burin_pass pass, int frames) {
    burin_image_options image = burin_image_defaults();
    image.pass = pass;
    image.width = all->size.width;
    image.height = all->size.height;
    image.frames = frames;
    image.depth_near = all->job->depths.from;
    image.depth_far = all->job->depths.to;
    choose_encoding(&all->job->asked, &image);
    if (pass == BURIN_PASS_SUN_HOURS && colors_sun_hours(&all->job->asked))
        image.pass = BURIN_PASS_COLOR;
    return image;
}

static burin_status fill_band(pixel_files *all, int frame) {
    if (!all->hours)
        return job_render_band(all->context, all->job, frame, &all->target);
    const size_t count = (size_t)all->target.rows * (size_t)all->size.width;
    memcpy(all->target.sun_hours.data, all->hours, count * sizeof *all->hours);
    all->hours += count;
    return BURIN_OK;
}

static burin_status write_band(pixel_files *all, int frame) {
    TRY(fill_band(all, frame));
    if (colors_sun_hours(&all->job->asked))
        TRY(job_color_sun_hours(all->context, all->job, frame, &all->target));
    for (pass_file *file = all->files; file < all->files + all->count; file++)
        TRY(burin_image_writer_add_rows(all->context, file->writer, file->band, all->target.rows));
    return BURIN_OK;
}

static burin_status write_frame(pixel_files *all, int frame) {
    burin_target *target = &all->target;
    int height = all->size.height, frames = all->job->asked.frames;
    for (target->top = 0; target->top < height; target->top += target->rows) {
        target->rows = (int)fmin(all->band_rows, height - target->top);
        progress_hook *hook = part_begin(all->context, frames > 1 || target->rows < height,
                                         (frame + (double)target->top / height) / frames);
        TRY(part_end(all->context, hook, write_band(all, frame)));
    }
    return BURIN_OK;
}

static burin_status write_frames(pixel_files *all, int first_frame, int frames,
                                 burin_output *const *outputs) {
    TRY(page_pixels(all->context, &all->job->asked, &all->job->first.camera, &all->size));
    TRY(allocate_bands(all));
    for (size_t i = 0; i < all->count; i++) {
        burin_image_options image = image_options(all, all->files[i].pass, frames);
        TRY(burin_image_writer_create(all->context, outputs[i], &image, &all->files[i].writer));
    }
    for (int i = 0; i < frames; i++)
        TRY(write_frame(all, first_frame + i));
    return BURIN_OK;
}

burin_status job_write_pixels(burin_context *context, burin_job *job, int first_frame, int frames,
                              const float *hours, burin_output *const *outputs) {
    pixel_files all = {context, job, .target = burin_target_defaults(), .hours = hours};
    burin_status status = write_frames(&all, first_frame, frames, outputs);
    for (size_t i = 0; i < all.count; i++)
        burin_image_writer_destroy(all.files[i].writer);
    return status;
}

/* In the bands that drawing would make, since a PNG's bytes depend on them. */
static burin_status add_bands(burin_context *context, const settings *asked,
                              const burin_image_options *image, burin_buffer pixels,
                              burin_image_writer *writer) {
    int band_rows = rows_in_band(asked, (picture_size){image->width, image->height});
    size_t stride =
        pixels.stride ? pixels.stride : (size_t)image->width * burin_pass_bytes(image->pass);
    for (int frame = 0; frame < image->frames; frame++)
        for (int top = 0; top < image->height; top += band_rows) {
            int rows = (int)fmin(band_rows, image->height - top);
            TRY(burin_image_writer_add_rows(context, writer, pixels, rows));
            pixels.data = (char *)pixels.data + (size_t)rows * stride;
        }
    return BURIN_OK;
}

burin_status burin_job_write_image(burin_context *context, burin_job *job, burin_output *output,
                                   burin_buffer pixels, const burin_image_options *layout) {
    REQUIRE(context, job);
    REQUIRE(context, output);
    REQUIRE(context, layout);
    const burin_format *format = &file_formats[job_format(job, FORMAT_PNG)].about;
    if (format->is_vector)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "%s: %s holds a drawing, not pixels",
                    burin_output_name(output), format->name);
    TRY(burin_job_check(context, job));
    burin_image_options image = burin_image_defaults();
    TRY(options_read(context, &image, layout, "burin_image_options"));
    choose_encoding(&job->asked, &image);
    if (image.pass == BURIN_PASS_SUN_HOURS && sun_is_span(&job->asked))
        TRY(sun_daylight_hours(context, &job->asked, &image.most_hours));
    burin_image_writer *writer;
    TRY(burin_image_writer_create(context, output, &image, &writer));
    burin_status status = add_bands(context, &job->asked, &image, pixels, writer);
    burin_image_writer_destroy(writer);
    return status;
}
