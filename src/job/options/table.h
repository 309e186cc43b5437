/* The one table of options. The parser, the help and every binding are made from it. */
#ifndef JOB_OPTIONS_TABLE_H
#define JOB_OPTIONS_TABLE_H

#include "job/options/ids.h"
#include "job/options/values.h"

/* The outputs that an option applies to: those with one of these traits. */
typedef struct option_scope {
    unsigned traits;
    const char *words;
} option_scope;

/* Questions that several options answer in different ways. The last one set counts. */
typedef enum option_topic {
    TOPIC_PLACE = 1,
    TOPIC_LENS = 2,
    TOPIC_PROJECTION = 4,
    TOPIC_LIGHT = 8,
    TOPIC_SIZE = 16
} option_topic;

/* Ordered as the rows read; there are too few of these for padding to matter. */
typedef struct option_row { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    const char *name;
    const char *placeholder; /* NULL for a switch that, turned off, counts as not given */
    const value_kind *kind;
    size_t offset; /* in settings */
    const option_scope *scope;
    const char *default_value;
    const char *help;
    const char *heading; /* on the first option of each group */
    unsigned topics;
    const option_id *needs;    /* it means nothing without one of these */
    const option_id *excludes; /* it cannot be honoured beside any of these */
    const char *neutral;       /* a value that holds outside its scope too */
    /* It only tunes a picture, so a script may well pass it to every output that it makes: outside
     * the scope it gets a warning, and is not refused. */
    bool may_be_idle;
} option_row;

extern const option_row option_rows[OPTION_COUNT];

/* OPTION_NONE if there is none of that name. */
option_id option_named(const char *name);

/* Refuses a name that is no option's, with the nearest one. */
burin_status option_find(burin_context *context, const char *name, option_id *found);

#endif
