/* A job's options and its scene, and what a change to them makes it forget. */
#include "job/job.h"

#include "base/context.h"
#include "base/options.h"
#include "job/options/table.h"
#include "job/selection.h"

#include <stdio.h>
#include <string.h>

/* As many as "frames" takes. */
enum { MOST_CAMERAS = 1000000 };

void job_drop_frame(burin_job *job) {
    burin_drawing_destroy(job->frame.drawing);
    burin_drawing_destroy(job->frame.outlines);
    ARRAY_FREE(&job->frame.suns);
    burin_drawing_destroy(job->frame.overlay);
    job->frame = (frame_in_hand){0};
}

static void forget_frames(burin_job *job) {
    job->shown = NULL;
    job_drop_frame(job);
}

static void forget_selection(burin_job *job) {
    forget_frames(job);
    section_cache_clear(&job->section);
    assembly_clear(&job->apart);
    burin_scene_destroy(job->own_selected);
    job->selected = job->own_selected = NULL;
}

format_id job_format(const burin_job *job, format_id fallback) {
    format_id format = fallback;
    if (job->texts.of[OPTION_FORMAT])
        value_parse(&format_value, job->texts.of[OPTION_FORMAT], &format);
    return format;
}

static bool same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

/* By the options in force, which a style or a lenient job may make differ from those that are set.
 */
static bool select_alike(const settings *a, const settings *b) {
    for (const option_id *id = selection_options; *id != OPTION_NONE; id++)
        if (a->options[*id].source != b->options[*id].source ||
            !same_text(a->options[*id].text, b->options[*id].text))
            return false;
    return true;
}

/* Selecting and cutting are slow, so they outlast a change that spares them. */
static void resolve(burin_job *job, format_id format) {
    settings earlier = job->asked;
    settings_resolve(&job->texts, format, job->is_lenient, &job->asked);
    job->is_checked = false;
    forget_frames(job);
    if (!select_alike(&earlier, &job->asked))
        forget_selection(job);
}

void job_use_format(burin_job *job, format_id format) {
    if (format != job->asked.format)
        resolve(job, format);
}

/* Takes `texts`. */
static void replace_texts(burin_job *job, option_texts texts) {
    option_texts earlier = job->texts; /* which the settings point into until they are resolved */
    job->texts = texts;
    resolve(job, job_format(job, FORMAT_PNG));
    option_texts_free(&earlier);
}

burin_status burin_job_create(burin_context *context, burin_job **job) {
    REQUIRE(context, job);
    TRY(ALLOCATE_ZEROED(context, *job, 1));
    resolve(*job, FORMAT_PNG);
    return BURIN_OK;
}

void job_adopt_scene(burin_job *job, burin_scene *scene, char *model_name) {
    forget_selection(job);
    burin_scene_destroy(job->own_scene);
    memory_free(job->model_name);
    job->scene = job->own_scene = scene;
    job->model_name = model_name;
}

void burin_job_destroy(burin_job *job) {
    if (!job)
        return;
    job_adopt_scene(job, NULL, NULL);
    option_texts_free(&job->texts);
    burin_renderer_destroy(job->renderer);
    ARRAY_FREE(&job->bands);
    memory_free(job);
}

burin_status burin_job_prepare(burin_context *context, burin_job *job, const burin_scene *scene) {
    REQUIRE(context, job);
    REQUIRE(context, scene);
    if (scene == job->own_selected)
        return FAIL(context, BURIN_ERROR_ARGUMENT,
                    "a job cannot be prepared with its own selection");
    if (scene == job->scene)
        forget_selection(job);
    else
        job_adopt_scene(job, NULL, NULL);
    job->scene = scene;
    return BURIN_OK;
}

burin_status job_set_all(burin_context *context, burin_job *job, const option_value *values,
                         size_t count) {
    option_texts changed = {0};
    burin_status status = option_texts_copy(context, &changed, &job->texts);
    for (size_t i = 0; i < count && status == BURIN_OK; i++)
        status = option_texts_set(context, &changed, values[i].id, values[i].text);
    if (status == BURIN_OK)
        replace_texts(job, changed);
    else
        option_texts_free(&changed);
    return status;
}

burin_status burin_job_set(burin_context *context, burin_job *job, const char *name,
                           const char *value) {
    REQUIRE(context, job);
    REQUIRE(context, name);
    option_value change = {.text = value};
    TRY(option_find(context, name, &change.id));
    return job_set_all(context, job, &change, 1);
}

static burin_status check_cameras(burin_context *context, const burin_matrices *given,
                                  camera_set *cameras) {
    for (size_t i = 0; i < cameras->count; i++) {
        burin_camera trial = burin_camera_defaults();
        cameras->items[i] = burin_matrices_defaults();
        TRY(options_read(context, &cameras->items[i], (const char *)given + i * given->size,
                         "burin_matrices"));
        burin_status status = burin_camera_from_matrices(context, NULL, &cameras->items[i], &trial);
        if (status != BURIN_OK && *cameras->listed)
            return FAIL(context, status, "camera %zu: %s", i, burin_context_error(context));
        TRY(status);
    }
    return BURIN_OK;
}

burin_status job_keep_cameras(burin_context *context, burin_job *job, const char *name,
                              const burin_matrices *given, size_t listed) {
    camera_set cameras = {.count = listed > 0 ? listed : 1};
    if (listed > MOST_CAMERAS)
        return FAIL(context, BURIN_ERROR_LIMIT, "a list holds at most %d cameras", MOST_CAMERAS);
    if (listed > 0)
        snprintf(cameras.listed, sizeof cameras.listed, "%zu", listed);
    TRY(ALLOCATE(context, cameras.items, cameras.count));
    burin_status status = check_cameras(context, given, &cameras);
    if (status == BURIN_OK)
        status = job_set_all(context, job, &(option_value){OPTION_CAMERA, name}, 1);
    if (status != BURIN_OK) {
        memory_free(cameras.items);
        return status;
    }
    job->texts.cameras = cameras;
    resolve(job, job->asked.format);
    return BURIN_OK;
}

burin_status burin_job_set_matrices(burin_context *context, burin_job *job,
                                    const burin_matrices *matrices) {
    REQUIRE(context, job);
    REQUIRE(context, matrices);
    return job_keep_cameras(context, job, "(matrices)", matrices, 0);
}

burin_status burin_job_set_cameras(burin_context *context, burin_job *job,
                                   const burin_matrices *cameras, size_t count) {
    REQUIRE(context, job);
    REQUIRE(context, cameras);
    if (count == 0)
        return FAIL(context, BURIN_ERROR_ARGUMENT, "the list of cameras is empty");
    return job_keep_cameras(context, job, "(matrices)", cameras, count);
}

burin_status burin_job_copy_options(burin_context *context, burin_job *job,
                                    const burin_job *other) {
    REQUIRE(context, job);
    option_texts copy = {0};
    if (other)
        TRY(option_texts_copy(context, &copy, &other->texts));
    replace_texts(job, copy);
    return BURIN_OK;
}

const char *burin_job_get(const burin_job *job, const char *name) {
    return job ? job->asked.options[option_named(name)].text : NULL;
}

bool burin_job_is_set(const burin_job *job, const char *name) {
    return job && job->asked.options[option_named(name)].source == FROM_CALLER;
}

void burin_job_set_lenient(burin_job *job, bool lenient) {
    if (!job)
        return;
    job->is_lenient = lenient;
    resolve(job, job->asked.format);
}

int burin_job_frame_count(const burin_job *job) { return job ? job->asked.frames : 0; }

unsigned burin_job_passes(const burin_job *job) { return job ? job->asked.passes : 0; }
