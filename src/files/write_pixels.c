#include "files/write_pixels.h"

#include "files/progress.h"
#include "job/page.h"
#include "job/picture.h"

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
} pixel_files;

static burin_status allocate_bands(pixel_files *all) {
    size_t width = (size_t)all->size.width, row_bytes = 0;
    for (burin_pass pass = 0; pass < (burin_pass)PASS_COUNT; pass++) {
        if (all->job->asked.passes & 1U << pass) {
            all->files[all->count++].pass = pass;
            row_bytes += width * burin_pass_bytes(pass);
        }
    }
    double steps = fmax(1, floor((double)BAND_BYTES / BAND_STEP / (double)row_bytes));
    all->band_rows = (int)fmin(steps * BAND_STEP, all->size.height);
    TRY(ARRAY_RESERVE(all->context, &all->job->bands,
                      (size_t)all->band_rows * row_bytes + all->count * CACHE_LINE));
    burin_target *target = &all->target;
    burin_buffer *buffers[PASS_COUNT] = {&target->color,  &target->depth, &target->shadow,
                                         &target->normal, &target->face,  &target->object};
    uint8_t *next = all->job->bands.items;
    for (pass_file *file = all->files; file < all->files + all->count; file++) {
        next += -(uintptr_t)next % CACHE_LINE;
        file->band.data = next;
        *buffers[file->pass] = file->band;
        next += (size_t)all->band_rows * width * burin_pass_bytes(file->pass);
    }
    return BURIN_OK;
}

static burin_image_options image_options(const pixel_files *all, burin_pass pass, int frames) {
    const settings *asked = &all->job->asked;
    bool color = pass == BURIN_PASS_COLOR;
    burin_image_options image = burin_image_defaults();
    image.format = file_formats[asked->format].image;
    image.pass = pass;
    image.width = all->size.width;
    image.height = all->size.height;
    image.frames = frames;
    image.quality = asked->quality;
    image.frames_per_second = asked->frames_per_second;
    image.alpha = color && asked->render.background.a < UINT8_MAX;
    image.one_bit = color ? !image.alpha && (asked->render.one_bit || asked->look == LOOK_CLASSIC)
                          : pass == BURIN_PASS_SHADOW;
    if (pass == BURIN_PASS_DEPTH) {
        image.depth_near = all->job->depths.from;
        image.depth_far = all->job->depths.to;
    }
    return image;
}

static burin_status write_band(pixel_files *all, int frame) {
    TRY(job_render_band(all->context, all->job, frame, &all->target));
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
                              burin_output *const *outputs) {
    pixel_files all = {context, job, .target = burin_target_defaults()};
    burin_status status = write_frames(&all, first_frame, frames, outputs);
    for (size_t i = 0; i < all.count; i++)
        burin_image_writer_destroy(all.files[i].writer);
    return status;
}
