/* The models of a batch: those named, those in the folders named, and those on standard input. */
#ifndef CLI_BATCH_COLLECTION_H
#define CLI_BATCH_COLLECTION_H

#include "arguments/request.h"

typedef struct member {
    char *path;       /* as the user would write it */
    char *source;     /* from the root */
    const char *name; /* from the base folder, if it is under it */
    char *stem;       /* the start of its pictures' paths in the output folder */
    bool is_special;  /* a pipe or a device that was found in a folder */
} member;

typedef struct collection {
    member *members; /* of all shards, each once, in the order of their sources */
    size_t count, capacity;
    size_t failures; /* paths that could not be followed, which have been said */
} collection;

/* The output folder must exist, so that it can be left out. */
outcome collection_gather(const request *asked, collection *models);

bool collection_has(const collection *models, const char *source);
void collection_free(collection *models);

#endif
