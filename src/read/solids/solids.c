/* STEP and IGES. OpenCASCADE keeps global state and prints, so it always runs in a child process.
 */
#include "read/formats.h"
#include "read/isolation/records.h"
#include "read/solids/host.h"

typedef struct solid_file {
    const reader *model;
    solid_format format;
} solid_file;

static burin_status run_module(void *user, child_limits *limits, byte_array *records) {
    const solid_file *file = user;
    return solids_record(file->model, file->format, limits, records);
}

static burin_status read_solid(reader *model, solid_format format) {
    import_task task = {model, "OpenCASCADE", 1, run_module, &(solid_file){model, format}};
    source records = {.context = model->context, .name = model->file.name};
    burin_status status = import_isolated(&task, &records);
    if (status == BURIN_OK)
        status = records_replay(model, task.importer, records.bytes);
    source_close(&records);
    return status;
}

burin_status step_read(reader *model) {
    source *file = &model->file;
    TRY(source_decode_marked(file));
    if (!span_find(file->bytes, "ISO-10303-21"))
        return DAMAGED(file, NULL, "this is not STEP: it does not start with ISO-10303-21");
    if (!span_find(file->bytes, "END-ISO-10303-21"))
        return DAMAGED(file, NULL, "the file is cut short: expected END-ISO-10303-21");
    return read_solid(model, SOLID_STEP);
}

/* The last line ends in its section's letter and the number 1. */
static bool has_terminate_section(span bytes) {
    const size_t tail_bytes = 4096;
    span tail = {span_size(bytes) > tail_bytes ? bytes.end - tail_bytes : bytes.at, bytes.end};
    return span_find(tail, "T      1") || span_find(tail, "T0000001");
}

burin_status iges_read(reader *model) {
    source *file = &model->file;
    TRY(source_decode_marked(file));
    if (!has_terminate_section(file->bytes))
        return DAMAGED(file, NULL,
                       "the file is cut short, or is not IGES: it has no Terminate section");
    return read_solid(model, SOLID_IGES);
}
