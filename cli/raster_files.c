#include "raster_files.h"

#include "flags.h"
#include "geometry.h"
#include "page.h"
#include "paths.h"
#include "picture.h"
#include "progress.h"

#include <inttypes.h>
#include <stdlib.h>

/* A 4K frame is one band. Bands are whole multiples of any tile's height. */
enum { BAND_BYTES = 36 << 20, BAND_STEP = 64 };

/* The renderer writes fastest to a band that starts on one. */
enum { CACHE_LINE = 64 };

typedef struct pass_file {
    burin_pass pass;
    burin_buffer band;
    burin_output *output;
    burin_image_writer *writer;
} pass_file;

typedef struct raster_job {
    burin_context *context;
    const settings *asked;
    const burin_scene *scene;
    const shot *first;
    burin_image_options image; /* `frames` is of each file */
    bool numbered;
    int band_rows;
    burin_target target;
    picture picture;
    pass_file files[PASS_COUNT];
    size_t file_count;
} raster_job;

/* One grey scale serves all frames, so that they do not flicker. */
static void find_depth_range(raster_job *job) {
    burin_vec3 low, high;
    if (!burin_scene_bounds(job->scene, &low, &high))
        return;
    burin_vec3 half = scaled(between(low, high), 0.5), centre = along(low, half, 1);
    double near = INFINITY, far = -INFINITY;
    for (int frame = 0; frame < job->asked->frames; frame++) {
        burin_camera camera = shot_of_frame(job->asked, job->first, frame).camera;
        burin_vec3 view = axes_of(&camera).forward;
        double depth = dot(between(camera.eye, centre), view);
        double reach = dot(half, (burin_vec3){fabs(view.x), fabs(view.y), fabs(view.z)});
        near = fmin(near, depth - reach);
        far = fmax(far, depth + reach);
    }
    job->image.depth_near =
        job->first->camera.projection == BURIN_PERSPECTIVE ? fmax(near, 0) : near;
    job->image.depth_far = far;
}

static void describe_images(raster_job *job, picture_size pixels) {
    const settings *asked = job->asked;
    bool holds_many = asked->traits & TRAIT_MANY_FRAMES;
    job->numbered = path_is_numbered(asked, asked->output, holds_many);
    job->image = burin_image_defaults();
    job->image.format = asked->format->image;
    job->image.width = pixels.width;
    job->image.height = pixels.height;
    job->image.frames = holds_many && !job->numbered ? asked->frames : 1;
    job->image.quality = asked->quality;
    job->image.frames_per_second = asked->frames_per_second;
    if (asked->passes & 1U << BURIN_PASS_DEPTH)
        find_depth_range(job);
}

static outcome allocate_bands(raster_job *job) {
    size_t width = (size_t)job->image.width, row_bytes = 0;
    for (burin_pass pass = 0; pass < (burin_pass)PASS_COUNT; pass++) {
        if (job->asked->passes & 1U << pass) {
            job->files[job->file_count++].pass = pass;
            row_bytes += width * burin_pass_bytes(pass);
        }
    }
    double steps = fmax(1, floor((double)BAND_BYTES / BAND_STEP / (double)row_bytes));
    job->band_rows = (int)fmin(steps * BAND_STEP, job->image.height);
    burin_target *target = &job->target;
    burin_buffer *buffers[PASS_COUNT] = {&target->color,  &target->depth, &target->shadow,
                                         &target->normal, &target->face,  &target->object};
    for (pass_file *file = job->files; file < job->files + job->file_count; file++) {
        if (posix_memalign(&file->band.data, CACHE_LINE,
                           (size_t)job->band_rows * width * burin_pass_bytes(file->pass)) != 0)
            return COMPLAIN(FAILED, "%s: out of memory", job->asked->output);
        *buffers[file->pass] = file->band;
    }
    return DONE;
}

static outcome open_file(raster_job *job, pass_file *file, int frame) {
    const settings *asked = job->asked;
    char path[PATH_MAX];
    CHECK(path_make(asked, asked->output, job->file_count > 1 ? pass_names[file->pass] : NULL,
                    job->numbered ? frame : NOT_NUMBERED, path));
    CHECK(report(job->context, burin_output_open(job->context, path, &file->output)));
    burin_image_options image = job->image;
    bool color = file->pass == BURIN_PASS_COLOR;
    image.pass = file->pass;
    image.alpha = color && asked->render.background.a < 255;
    image.one_bit = color ? !image.alpha && (asked->render.one_bit || asked->look == LOOK_CLASSIC)
                          : file->pass == BURIN_PASS_SHADOW;
    return report(job->context,
                  burin_image_writer_create(job->context, file->output, &image, &file->writer));
}

static void close_file(pass_file *file) {
    burin_image_writer_destroy(file->writer);
    burin_output_destroy(file->output);
    file->writer = NULL;
    file->output = NULL;
}

static outcome write_frame(raster_job *job, int frame) {
    burin_context *context = job->context;
    burin_target *target = &job->target;
    int height = job->image.height;
    shot taken = shot_of_frame(job->asked, job->first, frame);
    CHECK(picture_begin(context, job->asked, job->scene, &taken, &job->picture));
    for (target->top = 0; target->top < height; target->top += target->rows) {
        target->rows = (int)fmin(job->band_rows, height - target->top);
        if (job->asked->frames > 1 || target->rows < height)
            progress_of_run("drawing", (frame + (double)target->top / height) / job->asked->frames);
        CHECK(picture_draw(context, &job->picture, target));
        for (pass_file *file = job->files; file < job->files + job->file_count; file++)
            CHECK(report(context, burin_image_writer_add_rows(context, file->writer, file->band,
                                                              target->rows)));
    }
    return DONE;
}

/* One file for each pass, with as many frames as it holds. */
static outcome write_files(raster_job *job, int first_frame) {
    for (size_t i = 0; i < job->file_count; i++)
        CHECK(open_file(job, &job->files[i], first_frame));
    for (int i = 0; i < job->image.frames; i++)
        CHECK(write_frame(job, first_frame + i));
    for (size_t i = 0; i < job->file_count; i++) {
        CHECK(report(job->context, burin_output_commit(job->context, job->files[i].output)));
        close_file(&job->files[i]);
    }
    return DONE;
}

static outcome run_job(raster_job *job) {
    picture_size pixels;
    CHECK(page_pixels(job->context, job->asked, &job->first->camera, &pixels));
    describe_images(job, pixels);
    if ((uint64_t)job->image.width * (uint64_t)job->image.height > job->asked->max_pixels)
        return COMPLAIN(MISUSED,
                        "%d x %d is over the limit of %" PRIu64 " pixels; --max-pixels raises it",
                        job->image.width, job->image.height, job->asked->max_pixels);
    CHECK(allocate_bands(job));
    for (int frame = 0; frame < job->asked->frames; frame += job->image.frames)
        CHECK(write_files(job, frame));
    return DONE;
}

outcome raster_files_write(burin_context *context, const settings *asked, const burin_scene *scene,
                           const shot *first) {
    raster_job job = {context, asked, scene, first, .target = burin_target_defaults()};
    outcome result = run_job(&job);
    for (size_t i = 0; i < job.file_count; i++) {
        close_file(&job.files[i]);
        free(job.files[i].band.data);
    }
    picture_free(&job.picture);
    return result;
}
