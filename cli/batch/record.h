/* What became of one model in one format, and what that rested on. A record is a file of JSON with
 * nothing in it about the run that wrote it, and it is written after the pictures, so work that
 * was cut short has none. Its paths are percent-encoded. */
#ifndef CLI_BATCH_RECORD_H
#define CLI_BATCH_RECORD_H

#include "collection.h"
#include "store.h"

#include <jansson.h>

/* The texts belong to `whole`. */
typedef struct record {
    json_t *whole;
    const char *name, *source, *options;
    json_t *inputs;    /* from a path to what that file was like */
    json_t *outputs;   /* from a path in the output folder to the file's size */
    json_t *warnings;  /* an array */
    const char *error; /* NULL if the model was drawn */
} record;

enum { OPTIONS_CAPACITY = 17 };

/* A digest of this program and of the flags that can change a picture. */
void record_options(const request *asked, char options[OPTIONS_CAPACITY]);

/* Adds the present state of `path`, unless `inputs` has an earlier one. */
bool record_add_input(json_t *inputs, const char *path);

outcome record_create(const member *model, const char *options, record *made);
/* Takes `message`, which is NULL if it could not be made. */
outcome record_set_error(record *failed, json_t *message);

/* A damaged record is as good as none. */
bool record_load(const char *path, record *loaded);
outcome record_save(const store *outputs, const record *saved, const char *path);
void record_free(record *freed);

/* Whether the record at `path` shows that drawing the model again would change nothing. */
bool record_is_current(const store *outputs, const char *path, const member *model,
                       const char *options);

#endif
