/* STEP and IGES. OpenCASCADE keeps global state and prints, so it always runs in a child process.
 */
#include "read/formats.h"
#include "read/isolation/records.h"
#include "read/solids/host.h"

/* A megabyte of curved faces is far more work than one of triangles. */
static const double effort = 4;

typedef struct solid_file {
    const reader *model;
    solid_format format;
} solid_file;

static burin_status run_module(void *user, child_limits *limits, byte_array *records) {
    const solid_file *file = user;
    return solids_record(file->model, file->format, limits, records);
}

static burin_status read_solid(reader *model, solid_format format) {
    import_task task = {model, "OpenCASCADE", effort, run_module, &(solid_file){model, format}};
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

burin_status iges_read(reader *model) {
    TRY(source_decode_marked(&model->file));
    return read_solid(model, SOLID_IGES);
}
