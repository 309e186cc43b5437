#include "read/solids/host.h"

#include "read/assets.h"
#include "read/isolation/records.h"
#include "read/module.h"
#include "read/solids/part_record.h"

#include <stdio.h>

#define SOLIDS_FUNCTIONS(X) X(burin_solids_read)

typedef struct recorder {
    solid_host calls; /* first, so that each call finds the rest */
    const reader *model;
    child_limits *limits;
    byte_array *records;
    burin_status status;
    double nodes;
    double meshing_bytes; /* see allow_meshing */
    bool has_triangles;
    char first_warning[MESSAGE_CAPACITY];
} recorder;

static bool note(recorder *state, burin_status status) {
    if (state->status == BURIN_OK)
        state->status = status;
    return state->status == BURIN_OK;
}

static bool record(recorder *state, record_kind kind, const void *data, size_t size) {
    return note(state, record_start(state->model->context, state->records, kind, data, size));
}

static bool warn(solid_host *host, const char *text) {
    recorder *state = (recorder *)host;
    if (!*state->first_warning)
        (void)snprintf(state->first_warning, sizeof state->first_warning, "%s", text);
    return record(state, RECORD_WARNING, text, strlen(text));
}

static void refuse(solid_host *host, const char *reason) {
    recorder *state = (recorder *)host;
    note(state, DAMAGED(&state->model->file, NULL, "%s", reason));
}

static void record_dependency(void *user, const char *path) {
    record(user, RECORD_DEPENDENCY, path, strlen(path) + 1);
}

/* The bytes stay until the process ends. */
static bool open_file(solid_host *host, const char *name, solid_bytes *bytes) {
    recorder *state = (recorder *)host;
    reader model = *state->model;
    model.options.depends_on = record_dependency;
    model.options.user = state;
    source file = {.context = model.context};
    asset found;
    asset_find(&model, NULL, span_of(name), &found);
    if (!found.problem && !note(state, asset_load(&model, &found, &file)))
        return false;
    if (found.problem)
        return note(state, DAMAGED(&model.file, NULL, "the file \"%.*s\", which holds a part, %s",
                                   QUOTE(span_of(name)), found.problem));
    *bytes = (solid_bytes){file.bytes.at, span_size(file.bytes)};
    child_limits_extend(state->limits, bytes->count);
    return state->status == BURIN_OK;
}

static bool enter_node(solid_host *host, size_t depth) {
    recorder *state = (recorder *)host;
    tree_size tree = {.nodes = ++state->nodes, .depth = (double)depth + 1};
    return note(state, reader_check_tree(state->model, tree));
}

static burin_status record_part(const recorder *state, const solid_part *part) {
    burin_context *context = state->model->context;
    const record_kind kind = RECORD_PART;
    void *block;
    TRY(reader_check_triangles(state->model, part->triangle_count));
    TRY(record_put(context, state->records, &kind, sizeof kind));
    TRY(record_reserve(context, state->records, part_record_size(part), &block));
    part_record_write(part, block);
    return BURIN_OK;
}

static bool add_part(solid_host *host, const solid_part *part) {
    recorder *state = (recorder *)host;
    state->has_triangles |= part->triangle_count > 0;
    return note(state, record_part(state, part));
}

static bool place_part(solid_host *host, uint32_t part, const char *name,
                       const double transform[3][4]) {
    recorder *state = (recorder *)host;
    object_record object;
    memset(&object, 0, sizeof object);
    memcpy(&object.transform, transform, sizeof object.transform);
    object.mesh = part;
    return record(state, RECORD_OBJECT, &object, sizeof object) &&
           note(state, record_put(state->model->context, state->records, name, strlen(name)));
}

/* Unlike reading, meshing takes the longer the finer it is. So it has time of its own: a few times
 * that for the file, and more in step with the number of triangles. */
static void allow_meshing(recorder *state, double relative_deflection) {
    const double usual = 2e-4, least = 3, most = 60, megabyte = 1e6;
    double factor = clamp(least * usual / relative_deflection, least, most);
    double bytes = factor * greater((double)span_size(state->model->file.bytes), megabyte);
    if (bytes > state->meshing_bytes)
        child_limits_extend(state->limits, (size_t)(bytes - state->meshing_bytes));
    state->meshing_bytes = greater(bytes, state->meshing_bytes);
}

/* Whatever the options ask, a part keeps its shape, and its triangles stay countable. */
static double deflection(solid_host *host, double model_size, double part_size) {
    const double finest = 1e-5, coarsest = 2e-3;
    recorder *state = (recorder *)host;
    const burin_read_options *asked = &state->model->options;
    double size = asked->deflection_by_part ? part_size : model_size;
    double wanted = asked->deflection > 0 ? asked->deflection : asked->relative_deflection * size;
    double chosen = clamp(wanted, finest * size, coarsest * model_size);
    if (chosen > 0)
        allow_meshing(state, chosen / model_size);
    return chosen;
}

static burin_status run_module(recorder *state, solid_format format) {
    const double library_bytes = 256 << 20, thread_bytes = 80 << 20; /* a stack and an arena */
    const reader *model = state->model;
    int threads = burin_context_threads(model->context);
    child_limits_reserve(state->limits, library_bytes + threads * thread_bytes);
    LIBRARY_TABLE(SOLIDS) call;
    if (MODULE_BIND(SOLIDS, model->context, "", &call) != BURIN_OK)
        return REFUSE(&model->file, BURIN_ERROR_UNSUPPORTED,
                      "STEP and IGES need the package burin-solids%s",
                      burin_context_error(model->context));
    solid_bytes file = {model->file.bytes.at, span_size(model->file.bytes)};
    call.burin_solids_read(&(solid_request){format, file, threads}, &state->calls);
    return state->status;
}

burin_status solids_record(const reader *model, solid_format format, child_limits *limits,
                           byte_array *records) {
    recorder state = {
        .calls = {open_file, enter_node, deflection, add_part, place_part, warn, refuse, 0},
        .model = model,
        .limits = limits,
        .records = records};
    TRY(run_module(&state, format));
    if (!state.has_triangles && *state.first_warning)
        return DAMAGED(&model->file, NULL, "the file is damaged: %s", state.first_warning);
    /* Most solids come with sketches and axes, which are worth a word only if they are all. */
    uint64_t skipped = state.has_triangles ? 0 : state.calls.skipped_curves;
    end_record end = {.unit = 1, .skipped = skipped, .up = BURIN_UP_Z};
    return record_start(model->context, records, RECORD_END, &end, sizeof end);
}
