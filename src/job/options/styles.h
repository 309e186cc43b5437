/* Styles are nothing but named sets of ordinary options. */
#ifndef JOB_OPTIONS_STYLES_H
#define JOB_OPTIONS_STYLES_H

#include "job/options/ids.h"

typedef struct option_value {
    option_id id;
    const char *text;
} option_value;

typedef struct style {
    const char *help;
    const option_value *values; /* end with OPTION_NONE */
} style;

/* They end with NULL. */
extern const char *const style_names[];

/* NULL for no name or an unknown one. */
const style *style_named(const char *name);

#endif
