/* A job's models, and the file of its camera. */
#include "base/context.h"
#include "base/options.h"
#include "burin/job_files.h"
#include "files/camera_json.h"
#include "files/deflection.h"
#include "job/job.h"

void burin_job_read_options(const burin_job *job, burin_read_options *options) {
    burin_read_options chosen = burin_read_defaults();
    if (!job || !options || !options_overlay(&chosen, options))
        return;
    const settings *asked = &job->asked;
    chosen.max_triangles = asked->limits.max_triangles;
    chosen.max_texture_pixels = asked->limits.max_texture_pixels;
    chosen.max_unpacked_bytes = asked->limits.max_unpacked_bytes;
    chosen.max_node_depth = (uint32_t)asked->limits.max_node_depth;
    chosen.max_import_seconds = asked->limits.max_import_seconds;
    chosen.asset_root = asked->asset_root;
    chosen.isolate = true;
    if (given(asked, OPTION_FORMAT) && !(asked->traits & TRAIT_SHADED))
        chosen.skipped_maps = BURIN_MAP_METAL_ROUGH | BURIN_MAP_EMISSION;
    deflection_choose(asked, &chosen);
    options_write(options, &chosen);
}

typedef struct model_list {
    const char *const *paths;
    size_t count;
    const burin_read_options *options;
} model_list;

/* Alone, a model with no unit keeps none, and the job's selection gives it one. */
static burin_status read_model(burin_context *context, const settings *asked,
                               const model_list *models, size_t index, burin_scene **model) {
    const char *path = models->paths[index];
    TRY(burin_read_file(context, path, models->options, model));
    double stated = burin_scene_unit(*model);
    if (stated > 0 && given(asked, OPTION_UNITS) && stated != asked->unit)
        context_warn(context, "%s: its format gives a unit of %g mm, which --units does not change",
                     path, stated);
    if (stated == 0 && models->count > 1)
        burin_scene_set_unit(*model, asked->unit);
    return BURIN_OK;
}

static burin_status read_all(burin_context *context, const settings *asked,
                             const model_list *models, burin_scene **scene) {
    TRY(read_model(context, asked, models, 0, scene));
    for (size_t i = 1; i < models->count; i++) {
        burin_scene *model;
        TRY(read_model(context, asked, models, i, &model));
        burin_status status = burin_scene_append(context, *scene, model);
        burin_scene_destroy(model);
        TRY(status);
    }
    return BURIN_OK;
}

burin_status burin_job_read(burin_context *context, burin_job *job, const char *const *paths,
                            size_t count, const burin_read_options *options) {
    REQUIRE(context, job);
    REQUIRE(context, paths);
    if (count == 0)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "no model is named");
    TRY(burin_job_read_camera(context, job));
    burin_read_options own = burin_read_defaults();
    burin_job_read_options(job, &own);
    burin_scene *scene = NULL;
    burin_status status = read_all(context, &job->asked,
                                   &(model_list){paths, count, options ? options : &own}, &scene);
    char *name = status == BURIN_OK ? memory_copy_text(context, paths[0]) : NULL;
    if (!name) {
        burin_scene_destroy(scene);
        return status == BURIN_OK ? BURIN_ERROR_MEMORY : status;
    }
    job_adopt_scene(job, scene, name);
    return BURIN_OK;
}

burin_status burin_job_read_camera(burin_context *context, burin_job *job) {
    REQUIRE(context, job);
    if (!given(&job->asked, OPTION_CAMERA) || job->asked.matrices)
        return BURIN_OK;
    const char *path = job->asked.camera_path;
    camera_file read = {0};
    burin_status status = camera_file_read(context, path, &read);
    if (status == BURIN_OK)
        status = job_keep_cameras(context, job, path, read.cameras.items,
                                  read.is_list ? read.cameras.count : 0);
    ARRAY_FREE(&read.cameras);
    return status;
}
