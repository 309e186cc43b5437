/* The formats that Assimp reads. */
#include "read/assimp/blend.h"
#include "read/assimp/collada.h"
#include "read/assimp/import.h"
#include "read/bytes.h"
#include "read/formats.h"

/* Assimp draws what it finds in a 3DS file, and says nothing of a missing end. */
static burin_status check_ending(const source *file, span extension) {
    span bytes = file->bytes;
    bool is_cut = text_is(extension, "3ds") && span_starts(bytes, "MM") &&
                  (span_size(bytes) < 6 || load_uint32(bytes.at + 2) > span_size(bytes));
    return is_cut ? DAMAGED(file, NULL, "the file is cut short") : BURIN_OK;
}

static burin_status run_task(void *user, child_limits *limits, byte_array *output) {
    importer *job = user;
    job->limits = limits;
    burin_status status = import_run(job);
    *output = job->records;
    return status;
}

static burin_status import_and_replay(reader *model, importer *job) {
    TRY(LIBRARY_BIND(ASSIMP, model->context, model->file.name, &job->call));
    if (text_is(job->extension, "blend"))
        TRY(blend_check(&model->file));
    source records = {.context = model->context, .name = model->file.name};
    import_task task = {model, "Assimp", 1, run_task, job};
    burin_status status = import_as_asked(&task, &records);
    if (status == BURIN_OK)
        status = records_replay(model, task.importer, records.bytes);
    source_close(&records);
    return text_is(job->extension, "blend") ? blend_explain(&model->file, status) : status;
}

burin_status assimp_read(reader *model, span extension) {
    if (text_is(extension, "dae"))
        TRY(collada_prepare(&model->file));
    TRY(check_ending(&model->file, extension));
    importer job = {model, extension, .is_gltf = text_is_among(extension, "gltf glb")};
    return import_and_replay(model, &job);
}
