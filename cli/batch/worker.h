/* One model, drawn by a process of its own in a folder of its own. */
#ifndef CLI_BATCH_WORKER_H
#define CLI_BATCH_WORKER_H

#include "collection.h"
#include "files.h"

#include <sys/types.h>

/* In that folder. Each picture's name starts with the last, in place of the model's stem. */
#define WORKER_MESSAGES "messages"
#define WORKER_INPUTS "inputs"
#define WORKER_STEM "picture"

typedef struct worker {
    pid_t process; /* 0 if there is none */
    const member *model;
    char folder[PATH_MAX];
    double deadline;
    bool is_overdue;
    int ending; /* as waitpid gives it */
} worker;

/* The model and the folder are set. */
outcome worker_start(worker *started, const request *asked, int threads);

/* Does not wait, but kills a worker whose time is up. */
bool worker_has_ended(worker *running);

void worker_kill(worker *running);

#endif
