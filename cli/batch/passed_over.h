/* The files in a batch's folders that were not taken for models, counted by extension. */
#ifndef CLI_BATCH_PASSED_OVER_H
#define CLI_BATCH_PASSED_OVER_H

#include "arguments/request.h"

enum { EXTENSION_CAPACITY = 16, MOST_KINDS = 256 };

typedef struct file_kind {
    char extension[EXTENSION_CAPACITY]; /* in lower case, with its dot */
    size_t count;
} file_kind;

/* Starts as all zeros. */
typedef struct passed_over {
    size_t total; /* with those that have no extension, or none that there is room for */
    file_kind kinds[MOST_KINDS];
    size_t kind_count;
} passed_over;

void passed_over_add(passed_over *files, const char *name);

/* One line, with the commonest kinds first; none if there are no files. */
void passed_over_say(passed_over *files);

#endif
