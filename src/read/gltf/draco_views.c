/* Runs Draco on all of a file's compressed views at once, since that may take a child process. Each
 * view's result is its size, then that many bytes: none if it is damaged. */
#include "read/gltf/buffers.h"
#include "read/gltf/draco.h"
#include "read/gltf/draco/decoded.h"
#include "read/isolation/isolate.h"
#include "read/module.h"

#define DRACO_FUNCTIONS(X) X(burin_draco_decode)

/* In place of a size. */
static const uint64_t past_limit = UINT64_MAX;

typedef struct decoding {
    gltf *file;
    LIBRARY_TABLE(DRACO) call;
    index_array views;
    byte_array *output;
    burin_status room; /* how the last request for it went */
} decoding;

static burin_status list_view(decoding *job, const json_t *primitive) {
    const json_t *settings = gltf_draco_settings(job->file, primitive);
    if (!settings)
        return BURIN_OK;
    gltf_entry *view;
    TRY(gltf_find(job->file, GLTF_VIEWS, member(settings, "bufferView"), &view));
    if (view->draco.at)
        return BURIN_OK;
    view->draco = span_of("");
    TRY(gltf_find_view(job->file, member(settings, "bufferView"), &(gltf_view){0}));
    return ARRAY_PUSH(job->file->context, &job->views, (uint32_t)view->index);
}

static burin_status list_views(decoding *job) {
    for (size_t mesh = 0; mesh < job->file->lists[GLTF_MESHES].count; mesh++) {
        const json_t *primitives =
            member(job->file->lists[GLTF_MESHES].items[mesh].json, "primitives");
        for (size_t i = 0; i < json_array_size(primitives); i++)
            TRY(list_view(job, json_array_get(primitives, i)));
    }
    return BURIN_OK;
}

static void *reserve(void *user, size_t bytes) {
    decoding *job = user;
    byte_array *output = job->output;
    job->room = reader_check_unpacked(job->file->model, output->count + bytes);
    if (job->room == BURIN_OK)
        job->room = ARRAY_RESERVE(job->file->context, output, output->count + bytes);
    if (job->room != BURIN_OK)
        return NULL;
    output->count += bytes;
    return output->items + output->count - bytes;
}

static bool decode_view(decoding *job, span packed) {
    byte_array *output = job->output;
    size_t header = output->count, start = header + sizeof(uint64_t);
    if (ARRAY_RESERVE(job->file->context, output, start) != BURIN_OK)
        return false;
    output->count = start;
    if (!job->call.burin_draco_decode(packed.at, span_size(packed), reserve, job))
        output->count = job->room == BURIN_ERROR_MEMORY ? header : start;
    uint64_t size = job->room == BURIN_OK ? output->count - start : past_limit;
    memcpy(output->items + header, &size, sizeof size);
    return job->room == BURIN_OK;
}

/* Where memory runs out, the output just ends. */
static burin_status decode_all(void *user, child_limits *limits, byte_array *output) {
    decoding *job = user;
    job->output = output;
    for (size_t i = 0; i < job->views.count && context_poll(job->file->context) == BURIN_OK; i++) {
        span packed = job->file->lists[GLTF_VIEWS].items[job->views.items[i]].data.bytes;
        if (limits)
            child_limits_extend(limits, span_size(packed));
        if (!decode_view(job, packed))
            break;
    }
    return BURIN_OK;
}

static burin_status share_out(const decoding *job) {
    gltf *file = job->file;
    span rest = file->draco.bytes;
    TRY(context_poll(file->context));
    for (size_t i = 0; i < job->views.count; i++) {
        if (span_size(rest) < sizeof(uint64_t))
            return BURIN_ERROR_MEMORY;
        uint64_t size = load_ordered64(rest.at, false);
        TRY(gltf_count_unpacked(file, size, 1));
        rest.at += sizeof size;
        span *decoded = &file->lists[GLTF_VIEWS].items[job->views.items[i]].draco;
        *decoded = span_head(rest, size);
        rest.at = decoded->end;
    }
    return BURIN_OK;
}

static burin_status decode_views(decoding *job) {
    gltf *file = job->file;
    TRY(MODULE_BIND(DRACO, file->context, file->model->file.name, &job->call));
    TRY(list_views(job));
    TRY(import_as_asked(&(import_task){file->model, "Draco", 1, decode_all, job}, &file->draco));
    return share_out(job);
}

burin_status gltf_decode_draco_views(gltf *file) {
    decoding job = {.file = file};
    burin_status status = decode_views(&job);
    ARRAY_FREE(&job.views);
    return status;
}
