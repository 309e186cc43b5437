/* Assimp sees no file system but this one: the model's bytes, and the assets that it may name. */
#include "read/assimp/import.h"

#include "read/assets.h"
#include "read/assimp/blend.h"

#include <assimp/cfileio.h>
#include <assimp/config.h>
#include <stdio.h>

typedef struct file_system {
    struct aiFileIO callbacks;
    importer *job;
    char model_name[PATH_MAX];
    char complaint[MESSAGE_CAPACITY]; /* about the first file that could not be had */
    burin_status failure;             /* of a callback */
} file_system;

typedef struct open_file {
    struct aiFile callbacks;
    source content;
    size_t position;
} open_file;

static size_t file_size(struct aiFile *handle) {
    return span_size(((open_file *)handle)->content.bytes);
}

static size_t file_tell(struct aiFile *handle) { return ((open_file *)handle)->position; }

static size_t file_read(struct aiFile *handle, char *buffer, size_t size, size_t count) {
    open_file *file = (open_file *)handle;
    size_t available = size ? (file_size(handle) - file->position) / size : 0;
    count = count < available ? count : available;
    if (count > 0)
        memcpy(buffer, file->content.bytes.at + file->position, size * count);
    file->position += size * count;
    return count;
}

/* A step back arrives as an offset that has wrapped round. */
static enum aiReturn file_seek(struct aiFile *handle, size_t offset, enum aiOrigin origin) {
    open_file *file = (open_file *)handle;
    offset += origin == aiOrigin_CUR   ? file->position
              : origin == aiOrigin_END ? file_size(handle)
                                       : 0;
    if (offset > file_size(handle))
        return aiReturn_FAILURE;
    file->position = offset;
    return aiReturn_SUCCESS;
}

static void record_dependency(void *user, const char *path) {
    file_system *system = user;
    importer *job = system->job;
    if (record_start(job->model->context, &job->records, RECORD_DEPENDENCY, path,
                     strlen(path) + 1) != BURIN_OK)
        system->failure = BURIN_ERROR_MEMORY;
}

static bool load_asset(file_system *system, const char *name, source *content) {
    reader model = *system->job->model;
    model.options.depends_on = record_dependency;
    model.options.user = system;
    asset found;
    asset_find(&model, NULL, span_of(name), &found);
    burin_status status = found.problem ? BURIN_OK : asset_load(&model, &found, content);
    if (status != BURIN_OK) {
        system->failure = status;
        return false;
    }
    if (found.problem && !*system->complaint)
        (void)snprintf(system->complaint, sizeof system->complaint, "the file \"%.*s\" %s",
                       QUOTE(span_of(name)), found.problem);
    if (!found.problem && system->job->limits)
        child_limits_extend(system->job->limits, span_size(content->bytes));
    return !found.problem;
}

static struct aiFile *file_open(struct aiFileIO *callbacks, const char *name, const char *mode) {
    file_system *system = (file_system *)callbacks;
    const reader *model = system->job->model;
    source content = {.context = model->context, .bytes = model->file.bytes};
    bool is_model = strcmp(path_leaf(span_of(name)).at, system->model_name) == 0;
    if (*mode != 'r' || (!is_model && !load_asset(system, name, &content)))
        return NULL;
    open_file *file;
    if (ALLOCATE(model->context, file, 1) != BURIN_OK) {
        system->failure = BURIN_ERROR_MEMORY;
        source_close(&content);
        return NULL;
    }
    *file = (open_file){{.ReadProc = file_read,
                         .TellProc = file_tell,
                         .FileSizeProc = file_size,
                         .SeekProc = file_seek},
                        content,
                        0};
    return &file->callbacks;
}

static void file_close(struct aiFileIO *callbacks, struct aiFile *handle) {
    (void)callbacks;
    source_close(&((open_file *)handle)->content);
    memory_free(handle);
}

/* The model keeps its own stem, by which some formats find their other files. */
static void name_model(const importer *job, char name[PATH_MAX]) {
    span leaf = path_leaf(span_of(job->model->file.name));
    const char *dot = memrchr(leaf.at, '.', span_size(leaf));
    span stem = {leaf.at, dot ? dot : leaf.end};
    (void)snprintf(name, PATH_MAX, "%.*s.%.*s", QUOTE(stem), QUOTE(job->extension));
}

static burin_status explain_failure(const file_system *system) {
    const importer *job = system->job;
    const source *file = &job->model->file;
    const char *reason = job->call.aiGetErrorString();
    if (*system->complaint)
        return DAMAGED(file, NULL, "%s", system->complaint);
    if (text_is_among(job->extension, "wrl vrml"))
        return REFUSE(file, BURIN_ERROR_UNSUPPORTED,
                      "this is VRML, which this Assimp cannot read; convert it to glTF, OBJ or "
                      "STL, as MeshLab and FreeCAD can");
    if (text_is(job->extension, "blend"))
        return DAMAGED(file, NULL, "Assimp cannot read it (%.*s); " BLEND_ADVICE,
                       QUOTE(text_trimmed(span_of(reason))));
    /* Its Blender importer lays claim to any file that the others turn down. */
    if (strstr(reason, "No suitable reader") || strstr(reason, "BLENDER magic"))
        return REFUSE(file, BURIN_ERROR_UNSUPPORTED, "this is no kind of model that burin reads");
    if (strstr(reason, "bad_alloc"))
        return DAMAGED(file, NULL,
                       "Assimp ran out of memory; the file is damaged, or needs a higher "
                       "--max-unpacked-bytes");
    return DAMAGED(file, NULL, "cannot be read: %.*s", QUOTE(text_trimmed(span_of(reason))));
}

static burin_status use_result(const file_system *system) {
    importer *job = system->job;
    TRY(system->failure);
    if (!job->scene)
        return explain_failure(system);
    if (*system->complaint)
        TRY(record_start(job->model->context, &job->records, RECORD_WARNING, system->complaint,
                         strlen(system->complaint)));
    return record_scene(job);
}

burin_status import_run(importer *job) {
    file_system system = {.callbacks = {file_open, file_close, NULL}, .job = job};
    name_model(job, system.model_name);
    struct aiPropertyStore *settings = job->call.aiCreatePropertyStore();
    job->call.aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    job->call.aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES,
                                         true);
    job->call.aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    job->scene =
        job->call.aiImportFileExWithProperties(system.model_name, 0, &system.callbacks, settings);
    burin_status status = use_result(&system);
    if (!job->limits) /* a child is about to exit */
        job->call.aiReleaseImport(job->scene);
    job->call.aiReleasePropertyStore(settings);
    return status;
}
