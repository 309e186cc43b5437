/* The flags, which the parser, the help and the manual all read: the library's options, and the
 * command's own few among them. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "arguments/commands.h"
#include "job/options/values.h"

enum { FLAG_CAPACITY = 256 };

typedef struct flag {
    burin_option about;
    unsigned commands; /* a bit for each one that takes it */
    char letter;
    const value_kind *own_kind; /* NULL for an option of the job */
    size_t own_offset;          /* in a request */
    const char *heading;        /* on the first flag of each group */
} flag;

/* They end with one that has no name. */
const flag *all_flags(void);

static inline bool flag_applies_to(const flag *checked, command of) {
    return checked->commands & 1U << of;
}

/* Whether a whole value may be one of its choices. */
static inline bool flag_has_choices(const flag *checked) {
    return checked->about.choices && checked->about.type != BURIN_OPTION_PER_LAYER;
}

#endif
