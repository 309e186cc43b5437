#include "read/solids/host.h"

#include "read/assets.h"
#include "read/isolation/records.h"
#include "read/module.h"
#include "read/solids/part_record.h"

#define SOLIDS_FUNCTIONS(X) X(burin_solids_read)

typedef struct recorder {
    solid_host calls; /* first, so that each call finds the rest */
    const reader *model;
    child_limits *limits;
    byte_array *records;
    burin_status status;
    double nodes;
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
    return record((recorder *)host, RECORD_WARNING, text, strlen(text));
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
    return note((recorder *)host, record_part((recorder *)host, part));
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

/* Whatever the options ask, a part keeps its shape, and its triangles stay countable. */
static double deflection(const solid_host *host, double model_size, double part_size) {
    const double finest = 1e-5, coarsest = 2e-3;
    const burin_read_options *asked = &((const recorder *)host)->model->options;
    double size = asked->deflection_by_part ? part_size : model_size;
    return clamp(asked->deflection > 0 ? asked->deflection : asked->relative_deflection * size,
                 finest * size, coarsest * model_size);
}

burin_status solids_record(const reader *model, solid_format format, child_limits *limits,
                           byte_array *records) {
    LIBRARY_TABLE(SOLIDS) call;
    if (MODULE_BIND(SOLIDS, model->context, "that is", &call) != BURIN_OK)
        return REFUSE(&model->file, BURIN_ERROR_UNSUPPORTED,
                      "STEP and IGES need the package burin-solids; %s",
                      burin_context_error(model->context));
    recorder state = {.calls = {open_file, enter_node, add_part, place_part, warn, refuse, 0},
                      .model = model,
                      .limits = limits,
                      .records = records};
    solid_request request = {format,
                             {model->file.bytes.at, span_size(model->file.bytes)},
                             burin_context_threads(model->context),
                             deflection};
    if (call.burin_solids_read(&request, &state.calls)) {
        end_record end = {.unit = 1, .skipped = state.calls.skipped_curves, .up = BURIN_UP_Z};
        record(&state, RECORD_END, &end, sizeof end);
    }
    return state.status;
}
