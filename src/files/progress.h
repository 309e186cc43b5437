/* Progress through many frames or bands is reported as one stage, in place of their own. */
#ifndef FILES_PROGRESS_H
#define FILES_PROGRESS_H

#include "base/context.h"

typedef void progress_hook(void *user, const char *stage, double done);

/* Starts a part of the work, which may be all of it. Gives what part_end takes. */
static inline progress_hook *part_begin(burin_context *context, bool is_one_of_many, double done) {
    progress_hook *hook = context->options.progress;
    if (hook && is_one_of_many) {
        hook(context->options.user, "drawing", done);
        context->options.progress = NULL;
    }
    return hook;
}

static inline burin_status part_end(burin_context *context, progress_hook *hook,
                                    burin_status status) {
    context->options.progress = hook;
    return status;
}

#endif
