/* What to say to someone who typed something else than they meant. */
#ifndef JOB_OPTIONS_ADVICE_H
#define JOB_OPTIONS_ADVICE_H

#include "job/options/values.h"

enum { ADVICE_CAPACITY = 512 };

/* Parses `text` into `field`, or says what the option `name` takes. */
burin_status value_read(burin_context *context, const value_kind *kind, const char *name,
                        const char *text, void *field);

/* What an option takes, in words. */
void describe_values(const burin_option *option, char words[ADVICE_CAPACITY]);

/* The one of `names`, which end with NULL, that `word` is most likely a slip for; or NULL. */
const char *nearest_name(const char *word, const char *const *names);

#endif
