/* Which of a job's frames and passes go into which file. */
#include "commands/draw.h"

#include "commands/paths.h"

#include <string.h>
#include <unistd.h>

enum { MOST_PASSES = CHAR_BIT * sizeof(unsigned) };

typedef struct file_set {
    burin_output *outputs[MOST_PASSES];
    size_t count;
} file_set;

static bool has_many_passes(const burin_job *job) {
    return burin_job_passes(job) & (burin_job_passes(job) - 1);
}

static const burin_format *format_of(const burin_job *job) {
    return burin_format_find(burin_job_get(job, "format"));
}

/* Before the long work, so that a wrong name is refused at once. */
static outcome open_files(burin_context *context, const request *asked, int number,
                          file_set *files) {
    burin_option passes = burin_option_defaults();
    burin_option_find("pass", &passes);
    for (unsigned pass = 0; passes.choices[pass]; pass++) {
        if (!(burin_job_passes(asked->job) & 1U << pass))
            continue;
        char path[PATH_MAX];
        CHECK(path_make(asked, asked->output,
                        has_many_passes(asked->job) ? passes.choices[pass] : NULL, number, path));
        CHECK(report(context, burin_output_open(context, path, &files->outputs[files->count++])));
    }
    return DONE;
}

/* One file for each pass. */
static outcome write_file_set(burin_context *context, const request *asked, int first_frame,
                              int frames, bool numbered) {
    file_set files = {0};
    outcome result = open_files(context, asked, numbered ? first_frame : NOT_NUMBERED, &files);
    if (result == DONE)
        result = report(context, burin_job_write(context, asked->job, first_frame, frames,
                                                 files.outputs, files.count));
    for (size_t i = 0; i < files.count; i++) {
        if (result == DONE)
            result = report(context, burin_output_commit(context, files.outputs[i]));
        burin_output_destroy(files.outputs[i]);
    }
    return result;
}

static outcome write_pictures(burin_context *context, const request *asked) {
    bool holds_frames = format_of(asked->job)->holds_frames;
    bool numbered = path_is_numbered(asked, asked->output, holds_frames);
    int frames = burin_job_frame_count(asked->job), each = holds_frames && !numbered ? frames : 1;
    for (int frame = 0; frame < frames; frame += each)
        CHECK(write_file_set(context, asked, frame, each, numbered));
    return DONE;
}

static outcome write_camera(burin_context *context, const request *asked, int frame,
                            bool is_trial) {
    char path[PATH_MAX];
    bool numbered = path_is_numbered(asked, asked->saved_camera_path, false);
    CHECK(path_make(asked, asked->saved_camera_path, NULL, numbered ? frame : NOT_NUMBERED, path));
    burin_camera camera = burin_camera_defaults();
    CHECK(report(context, burin_job_camera(context, asked->job, frame, &camera, NULL)));
    burin_output *output;
    CHECK(report(context, burin_output_open(context, path, &output)));
    burin_status status = burin_write_camera(context, output, &camera);
    if (status == BURIN_OK && !is_trial)
        status = burin_output_commit(context, output);
    burin_output_destroy(output);
    return report(context, status);
}

static outcome write_cameras(burin_context *context, const request *asked) {
    for (int frame = 0; frame < burin_job_frame_count(asked->job); frame++)
        CHECK(write_camera(context, asked, frame, false));
    return DONE;
}

/* A failed run changes neither an earlier camera nor an earlier picture. So a camera's file is
 * tried first and written last, while a stream, which holds nothing earlier, is written first. */
static outcome write_files(burin_context *context, const request *asked) {
    const char *camera = asked->saved_camera_path;
    bool camera_is_file = camera && !path_is_stream(camera);
    if (camera)
        CHECK(camera_is_file ? write_camera(context, asked, 0, true)
                             : write_cameras(context, asked));
    CHECK(write_pictures(context, asked));
    return camera_is_file ? write_cameras(context, asked) : DONE;
}

static outcome check_destination(const request *asked) {
    if (!format_of(asked->job)->is_vector && strcmp(asked->output, "-") == 0 &&
        isatty(STDOUT_FILENO))
        return COMPLAIN(MISUSED, "-o - would write pixels to the terminal; pipe or redirect it");
    if (has_many_passes(asked->job) && path_is_stream(asked->output))
        return COMPLAIN(MISUSED, "several passes need a file each, which -o %s cannot name",
                        asked->output);
    if (asked->saved_camera_path && strcmp(asked->saved_camera_path, asked->output) == 0)
        return COMPLAIN(MISUSED, "-o and --save-camera both name %s", asked->output);
    return DONE;
}

outcome draw_check(burin_context *context, const request *asked) {
    CHECK(report(context, burin_job_check(context, asked->job)));
    if (asked->saved_camera_path && burin_job_is_on_paper(asked->job))
        return COMPLAIN(MISUSED, "--save-camera cannot describe paper; use --size, with no title "
                                 "block, scale bar or north arrow");
    return DONE;
}

outcome draw_run(burin_context *context, const request *asked) {
    CHECK(report(context, burin_job_read_camera(context, asked->job))); /* a list sets the frames */
    CHECK(draw_check(context, asked));
    CHECK(check_destination(asked));
    burin_read_options options = burin_read_defaults();
    burin_job_read_options(asked->job, &options);
    options.depends_on = asked->depends_on;
    options.user = asked->user;
    CHECK(report(context,
                 burin_job_read(context, asked->job, asked->models, asked->model_count, &options)));
    return write_files(context, asked);
}
