/* It is asked for OBJ, since its glTF has too few digits for a site at map coordinates. */
#include "read/ifc/convert.h"

#include "read/assets.h"
#include "read/formats.h"
#include "read/image.h"
#include "read/isolation/isolate.h"
#include "read/isolation/scratch.h"

#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define PROGRAM "IfcConvert"
#define INPUT_FILE "model.ifc"
#define OUTPUT_FILE "model.obj"
#define MATERIAL_FILE "model.mtl"
#define LOG_FILE "log"

typedef struct conversion {
    reader *model;
    const char *program;
    scratch_folder folder;
    source output;
} conversion;

/* Cutting openings takes it several seconds a megabyte. */
static const double EFFORT = 4;

static bool is_program(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && access(path, X_OK) == 0;
}

/* A result that is kept depends on the program, or on the folders that lack it. */
bool ifc_find_converter(const reader *model, char program[PATH_MAX]) {
    const char *path = secure_getenv("PATH");
    for (span rest = span_of(path ? path : ""); !span_is_empty(rest);) {
        span folder = span_head(text_take_line(&rest, ':'), PATH_MAX - sizeof "/" PROGRAM);
        if (!span_starts(folder, "/"))
            continue;
        memcpy(mempcpy(program, folder.at, span_size(folder)), "/" PROGRAM, sizeof "/" PROGRAM);
        bool is_found = is_program(program);
        if (!is_found)
            program[span_size(folder)] = '\0';
        if (access(program, F_OK) == 0)
            asset_report(&model->options, program);
        if (is_found)
            return true;
    }
    return false;
}

/* The child's timers and limits outlast the exec. The program keeps the folder's lifeline too, so
 * that the folder is never removed under it. */
static burin_status become_converter(void *user, child_limits *limits, byte_array *output) {
    (void)limits, (void)output;
    const conversion *job = user;
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 &&
        job->model->options.max_unpacked_bytes < size.rlim_cur) {
        size.rlim_cur = job->model->options.max_unpacked_bytes;
        (void)setrlimit(RLIMIT_FSIZE, &size);
    }
    (void)fcntl(job->folder.lifeline, F_DUPFD, STDERR_FILENO + 1);
    int log = chdir(job->folder.path) == 0 ? creat(LOG_FILE, S_IRUSR | S_IWUSR) : -1;
    if (dup2(log, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0)
        (void)execl(job->program, job->program, "--yes", "--quiet", "--use-element-step-ids",
                    "--log-format", "json", INPUT_FILE, OUTPUT_FILE, (char *)NULL);
    return BURIN_ERROR_IO;
}

/* A material with no style is logged as an error, but costs no shape. */
static void find_complaint(span log, char complaint[MESSAGE_CAPACITY]) {
    while (!span_is_empty(log) && !*complaint) {
        span line = text_take_line(&log, '\n');
        while (!span_is_empty(line) && *line.at != '{') /* dots of progress */
            line.at++;
        json_t *entry = json_loadb(line.at, span_size(line), 0, NULL);
        const char *level, *message, *instance = "";
        if (json_unpack(entry, "{ss ss s?s}", "level", &level, "message", &message, "instance",
                        &instance) == 0 &&
            strcmp(level, "Error") == 0 && !strstr(instance, "=IfcMaterial("))
            (void)snprintf(complaint, MESSAGE_CAPACITY, "%.*s%s%.100s",
                           QUOTE(text_take_line(&(span){message, message + strlen(message)}, '\n')),
                           *instance ? " " : "", instance);
        json_decref(entry);
    }
}

static burin_status read_output(conversion *job, ifc_shapes *shapes) {
    char path[PATH_MAX];
    scratch_name(&job->folder, OUTPUT_FILE, path);
    reader *model = job->model;
    TRY(burin_scene_create(model->context, &shapes->scene));
    reader inner = {.context = model->context,
                    .options = model->options,
                    .file = job->output,
                    .path = path,
                    .scene = shapes->scene};
    inner.options.depends_on = NULL;
    burin_status status = obj_read_generated(&inner, MATERIAL_FILE, "DefaultMaterial");
    job->output = inner.file;
    model->dropped_faces += inner.dropped_faces;
    image_release_all(&inner);
    return status;
}

static burin_status convert(conversion *job, ifc_shapes *shapes) {
    const source *file = &job->model->file;
    TRY(scratch_open(file, &job->folder));
    TRY(scratch_put(&job->folder, INPUT_FILE, file));
    TRY(import_isolated(&(import_task){job->model, PROGRAM, EFFORT, become_converter, job},
                        &job->output));
    if (!span_is_empty(job->output.bytes))
        return REFUSE(file, BURIN_ERROR_IO, "cannot run %s", job->program);
    TRY(scratch_get(&job->folder, LOG_FILE, &job->output));
    find_complaint(job->output.bytes, shapes->complaint);
    TRY(scratch_get(&job->folder, OUTPUT_FILE, &job->output));
    if (!span_is_empty(job->output.bytes))
        return read_output(job, shapes);
    if (*shapes->complaint)
        return DAMAGED(file, NULL, PROGRAM " cannot read it: %s", shapes->complaint);
    return DAMAGED(file, NULL,
                   "no triangles: " PROGRAM
                   " made no shapes of it; it has none, or needs a higher --max-unpacked-bytes");
}

burin_status ifc_convert(reader *model, const char *program, ifc_shapes *shapes) {
    conversion job = {model, program,
                      .output = {.context = model->context, .name = model->file.name}};
    burin_status status = convert(&job, shapes);
    source_close(&job.output);
    scratch_close(&job.folder);
    return status;
}
