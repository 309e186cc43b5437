/* What the parts of one batch share. */
#ifndef CLI_BATCH_RUN_H
#define CLI_BATCH_RUN_H

#include "digest.h"
#include "record.h"

#include <inttypes.h>

typedef struct batch {
    const request *asked;
    store outputs;
    collection models;
    char options[OPTIONS_CAPACITY];
    size_t drawn, current, failed;
} batch;

/* A model has a record for each format that it is drawn in. */
static inline outcome batch_record_path(const batch *run, const member *model,
                                        char path[PATH_MAX]) {
    uint64_t key =
        digest_text(digest_text(0, model->stem), burin_job_get(run->asked->job, "format"));
    return path_print(path, "%s%016" PRIx64, run->outputs.records, key)
               ? DONE
               : file_failure(run->outputs.folder, "write");
}

#endif
