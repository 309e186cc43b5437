/* The one table of flags, which the parser, the help and the manual all read. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "settings.h"

/* The runs that a flag applies to. */
typedef struct flag_scope {
    unsigned traits;
    const char *words;
} flag_scope;

/* Flags that answer one question in different ways. The last one given counts. */
typedef enum flag_rivalry {
    RIVAL_PLACE = 1,
    RIVAL_LENS = 2,
    RIVAL_PROJECTION = 4,
    RIVAL_LIGHT = 8,
    RIVAL_SIZE = 16
} flag_rivalry;

typedef struct flag {
    const char *name;
    const char *placeholder; /* NULL for a switch, which --no-NAME turns off */
    const value_kind *kind;
    size_t offset; /* in settings */
    const flag_scope *scope;
    const char *help;
    const char *heading; /* on the first flag of each group */
    char letter;
    unsigned rivalries;
    const char *const *needs;    /* it means nothing without one of these flags */
    const char *const *excludes; /* it cannot be honoured beside any of these */
    const char *neutral;         /* a value that holds outside its scope too */
} flag;

extern const flag flags[];
extern const size_t flag_count;

/* In the order of burin_pass. */
extern const char *const pass_names[];

/* In the order of burin_method. */
extern const char *const method_names[];

/* The place in the table of a flag that is there. */
size_t flag_index(const char *name);

/* Whether `of` takes the flag, for some output or other. */
bool flag_applies_to(const flag *checked_flag, command of);

/* Works out the format and the traits. */
outcome flags_find_traits(command of, settings *asked);

/* Whether flags_check would pass a flag that was given, once the traits are known. */
bool flag_is_honoured(const settings *asked, size_t index);

/* Refuses flags that cannot apply, and works out the format and the traits. */
outcome flags_check(command of, settings *asked);

#endif
