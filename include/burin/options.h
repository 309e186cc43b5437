/* What a job can be asked for: the options, the styles and the output formats. */
#ifndef BURIN_OPTIONS_H
#define BURIN_OPTIONS_H

#include "types.h"

/* Every value is given as text. The type tells a binding which of its own values it may spell. */
typedef enum burin_option_type {
    BURIN_OPTION_TEXT,     /* of the form that `expected` states, or one of `choices` */
    BURIN_OPTION_SWITCH,   /* on or off */
    BURIN_OPTION_INTEGER,  /* from `least` to `most` */
    BURIN_OPTION_NUMBER,   /* likewise */
    BURIN_OPTION_CHOICE,   /* one of `choices` */
    BURIN_OPTION_CHOICES,  /* several of them, with commas between */
    BURIN_OPTION_VECTOR,   /* X,Y,Z */
    BURIN_OPTION_SIZE,     /* WxH */
    BURIN_OPTION_LENGTH,   /* picture units, or a number and then mm or % */
    BURIN_OPTION_COLOR,    /* one of `choices`, or hex digits */
    BURIN_OPTION_PATH,     /* of a file or a folder */
    BURIN_OPTION_PER_LAYER /* LAYER=VALUE,... where `choices` and `expected` describe a VALUE */
} burin_option_type;

/* The texts last as long as the library. */
typedef struct burin_option {
    size_t size;
    const char *name; /* the command's flag, without its dashes */
    burin_option_type type;
    const char *default_value; /* NULL where there is none, or `help` says what it depends on */
    const char *help;
    const char *group;          /* a heading; the options of one group follow each other */
    const char *placeholder;    /* stands for the value in a synopsis; NULL for a bare switch */
    const char *const *choices; /* ends with NULL; may be NULL */
    const char *expected;       /* what it takes besides those, in words; may be NULL */
    double least, most;
    const char *applies_to; /* the outputs that it changes, in words */
    bool is_for_models;     /* it bears on what is read and kept of the models, with no picture */
} burin_option;
BURIN_DEFAULTS(burin_option, burin_option_defaults)

/* Fill `option`, which comes from burin_option_defaults. False past the last one, or if there is
 * none of that name. An option's index may change between versions. */
BURIN_API bool burin_option_at(size_t index, burin_option *option);
BURIN_API bool burin_option_find(const char *name, burin_option *option);

/* A style is a named set of options. Their names are the choices of the option "style". Both give
 * NULL for an unknown style; the second gives an option's name, or NULL past the last one. */
BURIN_API const char *burin_style_help(const char *style);
BURIN_API const char *burin_style_option(const char *style, size_t index, const char **value);

/* The names are the choices of the option "format". */
typedef struct burin_format {
    const char *name;       /* also an extension */
    const char *media_type; /* such as image/png */
    bool is_vector;
    bool holds_frames; /* many in one file */
} burin_format;

/* By a name or an extension with no dot, in either case; and by a path's extension. NULL if that
 * is not known. */
BURIN_API const burin_format *burin_format_find(const char *name);
BURIN_API const burin_format *burin_format_of_path(const char *path);

#endif
