#include "draw.h"

#include "camera_file.h"
#include "geometry.h"
#include "linework.h"
#include "models.h"
#include "paths.h"
#include "progress.h"
#include "raster_files.h"
#include "section.h"

#include <string.h>
#include <unistd.h>

static outcome write_drawing(burin_context *context, const settings *asked,
                             const burin_drawing *drawing, burin_output *output) {
    burin_vector_options options = asked->vector;
    options.format = asked->format->vector;
    options.background = asked->render.background;
    CHECK(report(context, burin_write_drawing(context, output, drawing, &options)));
    return report(context, burin_output_commit(context, output));
}

/* The file is opened first, so that a wrong name is refused before the long work. */
static outcome write_vector_frame(burin_context *context, const settings *asked,
                                  const burin_scene *scene, const shot *taken, const char *path) {
    burin_output *output;
    CHECK(report(context, burin_output_open(context, path, &output)));
    burin_drawing *drawing;
    outcome result = linework_draw(context, asked, scene, taken, &drawing);
    if (result == DONE)
        result = write_drawing(context, asked, drawing, output);
    burin_drawing_destroy(drawing);
    burin_output_destroy(output);
    return result;
}

static outcome write_vector_files(burin_context *context, const settings *asked,
                                  const burin_scene *scene, const shot *first) {
    bool numbered = path_is_numbered(asked, asked->output, false);
    for (int frame = 0; frame < asked->frames; frame++) {
        if (asked->frames > 1)
            progress_of_run("drawing", (double)frame / asked->frames);
        char path[PATH_MAX];
        CHECK(path_make(asked, asked->output, NULL, numbered ? frame : NOT_NUMBERED, path));
        shot taken = shot_of_frame(asked, first, frame);
        CHECK(write_vector_frame(context, asked, scene, &taken, path));
    }
    return DONE;
}

static outcome camera_path(const settings *asked, int frame, char path[PATH_MAX]) {
    bool numbered = path_is_numbered(asked, asked->saved_camera_path, false);
    return path_make(asked, asked->saved_camera_path, NULL, numbered ? frame : NOT_NUMBERED, path);
}

static outcome write_cameras(burin_context *context, const settings *asked, const shot *first) {
    for (int frame = 0; frame < asked->frames; frame++) {
        char path[PATH_MAX];
        CHECK(camera_path(asked, frame, path));
        shot taken = shot_of_frame(asked, first, frame);
        CHECK(camera_file_write(context, path, &taken.camera));
    }
    return DONE;
}

static outcome try_camera_file(burin_context *context, const settings *asked) {
    char path[PATH_MAX];
    CHECK(camera_path(asked, 0, path));
    burin_output *output;
    CHECK(report(context, burin_output_open(context, path, &output)));
    burin_output_destroy(output);
    return DONE;
}

/* A failed run changes neither an earlier camera nor an earlier picture. So a camera's file is
 * tried first and written last, while a stream, which holds nothing earlier, is written first. */
static outcome write_files(burin_context *context, const settings *asked,
                           const burin_scene *scene) {
    shot first;
    CHECK(shot_compose(context, asked, scene, &first));
    const char *camera = asked->saved_camera_path;
    bool camera_is_file = camera && !path_is_stream(camera);
    if (camera)
        CHECK(camera_is_file ? try_camera_file(context, asked)
                             : write_cameras(context, asked, &first));
    CHECK(asked->traits & TRAIT_VECTOR ? write_vector_files(context, asked, scene, &first)
                                       : raster_files_write(context, asked, scene, &first));
    return camera_is_file ? write_cameras(context, asked, &first) : DONE;
}

outcome draw_scene(burin_context *context, const settings *asked, const burin_scene *scene) {
    burin_scene *cut;
    CHECK(section_cut(context, asked, scene, &cut));
    outcome result = write_files(context, asked, cut ? cut : scene);
    burin_scene_destroy(cut);
    return result;
}

static outcome check_destination(const settings *asked) {
    if (asked->traits & TRAIT_RASTER && strcmp(asked->output, "-") == 0 && isatty(STDOUT_FILENO))
        return COMPLAIN(MISUSED, "-o - would write pixels to the terminal; pipe or redirect it");
    if (asked->passes & (asked->passes - 1) && path_is_stream(asked->output))
        return COMPLAIN(MISUSED, "several passes need a file each, which -o %s cannot name",
                        asked->output);
    if (asked->saved_camera_path && strcmp(asked->saved_camera_path, asked->output) == 0)
        return COMPLAIN(MISUSED, "-o and --save-camera both name %s", asked->output);
    return DONE;
}

/* A building in metres that is taken for millimetres comes out as a dot. */
static void warn_of_missing_unit(const settings *asked, const burin_scene *scene) {
    static const double least_millimetres = 3;
    burin_vec3 low, high;
    if (asked->quiet || !given(asked, "scale") || burin_scene_unit(scene) > 0 ||
        !burin_scene_bounds(scene, &low, &high))
        return;
    double across = norm(between(low, high)) * asked->scale;
    if (across < least_millimetres)
        say("warning: %s: at this scale it is %.2g mm across; if it is not in mm, give --units",
            asked->models[0], across);
}

outcome draw_run(burin_context *context, const settings *asked) {
    CHECK(check_destination(asked));
    burin_scene *scene;
    CHECK(models_load(context, asked, &scene));
    outcome result = draw_scene(context, asked, scene);
    if (result == DONE)
        warn_of_missing_unit(asked, scene);
    burin_scene_destroy(scene);
    return result;
}
