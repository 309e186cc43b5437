/* The output folder, which runs on many machines may share. Everything is made in a run's own
 * work folder and then renamed, so a run that is killed leaves only that folder, for the next
 * run to remove. */
#ifndef CLI_BATCH_STORE_H
#define CLI_BATCH_STORE_H

#include "files.h"

typedef struct store {
    const char *folder;
    char records[PATH_MAX], work[PATH_MAX];
    int locks; /* an empty file, whose bytes are locked for as long as a process lives */
} store;

/* It is to be closed even if this fails. */
outcome store_open(const char *folder, store *opened);
void store_close(store *outputs);

/* Waits until no other run is changing the file called `name`. One name is held at a time. */
outcome store_lock(const store *outputs, const char *name);
void store_unlock(const store *outputs, const char *name);

/* Moves `draft` from the work folder to `name`. If not, sets errno. */
bool store_place(const store *outputs, const char *draft, const char *name);

#endif
