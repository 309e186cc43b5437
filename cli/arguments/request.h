/* Everything that a command line asks for: a job, and what is the command's own business. */
#ifndef CLI_REQUEST_H
#define CLI_REQUEST_H

#include "process/outcome.h"

typedef struct batch_shard {
    int number, count; /* numbers start at 1 */
} batch_shard;

typedef struct request {
    const char *const *models;
    size_t model_count;
    burin_job *job;
    const char *output, *saved_camera_path;

    struct {
        const char *base, *match;
        batch_shard shard;
        bool force, report;
        double max_seconds;
        uint64_t max_memory; /* 0 if it was not given */
    } batch;

    /* As in burin_read_options, for a batch's worker. */
    void (*depends_on)(void *user, const char *path);
    void *user;

    int threads;
    bool json, stats, quiet, help, version;
} request;

#endif
