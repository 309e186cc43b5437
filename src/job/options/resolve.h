/* From the caller's texts to settings: the defaults, then the style, then the caller's own. */
#ifndef JOB_OPTIONS_RESOLVE_H
#define JOB_OPTIONS_RESOLVE_H

#include "job/options/settings.h"

/* What the option "camera" stands for. */
typedef struct camera_set {
    burin_matrices *items; /* NULL until it is read */
    size_t count;
    char listed[sizeof "1000000"]; /* the count, for "frames"; empty unless they are a list */
} camera_set;

/* What a caller has set. */
typedef struct option_texts {
    char *of[OPTION_COUNT]; /* NULL where an option is not set */
    camera_set cameras;
} option_texts;

/* As burin_job_set. */
burin_status option_texts_set(burin_context *context, option_texts *texts, option_id id,
                              const char *text);
/* After a failure `to` is as it was. */
burin_status option_texts_copy(burin_context *context, option_texts *to, const option_texts *from);
void option_texts_free(option_texts *texts);

/* `asked` points into `texts`. A lenient job's idle options are left out. */
void settings_resolve(const option_texts *texts, format_id format, bool is_lenient,
                      settings *asked);

/* Whether the option, with the value that it has, does nothing for this output. */
bool option_is_idle(const settings *asked, option_id id);

#endif
