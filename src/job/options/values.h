/* The kinds of value that options take. */
#ifndef JOB_OPTIONS_VALUES_H
#define JOB_OPTIONS_VALUES_H

#include "burin/drawing.h"
#include "burin/options.h"

typedef struct value_kind {
    bool (*parse)(const struct value_kind *kind, const char *text, void *field);
    burin_option_type type;
    const char *expected;       /* for messages, after the choices if there are any */
    const char *const *choices; /* ends with NULL */
    double least, most;
    const struct value_kind *each; /* of a value for each layer */
    size_t each_size;
} value_kind;

/* Stores what `text` says in `field`, or gives false. Text that is kept points into `text`. */
bool value_parse(const value_kind *kind, const char *text, void *field);

/* An option with what the kind says of it, and no more. */
burin_option value_as_option(const value_kind *kind);

typedef bool value_parser(const value_kind *kind, const char *text, void *field);
value_parser parse_whole;   /* int */
value_parser parse_number;  /* double */
value_parser parse_choice;  /* an enum, in the order of the choices */
value_parser parse_toggle;  /* bool, from two choices */
value_parser parse_choices; /* unsigned, with a bit for each choice in a list */
value_parser parse_layers;  /* a LAYER_VALUES, from LAYER=VALUE,... */

#define WHOLE(from, to)                                                                            \
    (const value_kind) {                                                                           \
        parse_whole, BURIN_OPTION_INTEGER, "a whole number from " #from " to " #to,                \
            .least = (from), .most = (to)                                                          \
    }
#define NUMBER(from, to)                                                                           \
    (const value_kind) {                                                                           \
        parse_number, BURIN_OPTION_NUMBER, "a number from " #from " to " #to, .least = (from),     \
                                                                              .most = (to)         \
    }
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CHOICE_OF(names)                                                                           \
    (const value_kind) { parse_choice, BURIN_OPTION_CHOICE, .choices = (names) }
#define CHOICE(...) CHOICE_OF(NAMES(__VA_ARGS__))
#define TOGGLE(no, yes)                                                                            \
    (const value_kind) { parse_toggle, BURIN_OPTION_CHOICE, .choices = NAMES(no, yes) }
#define CHOICES_OF(names)                                                                          \
    (const value_kind) {                                                                           \
        parse_choices, BURIN_OPTION_CHOICES, "several with commas between", .choices = (names)     \
    }

typedef struct picture_size {
    int width, height;
} picture_size;

typedef enum length_unit { IN_PICTURE_UNITS, IN_MILLIMETRES, IN_PERCENT } length_unit;

typedef struct picture_length {
    double value;
    length_unit unit;
} picture_length;

/* A name, or else millimetres. */
typedef struct paper_size {
    const char *name;
    double width, height;
} paper_size;

typedef struct dash_pattern {
    double dash, gap;
} dash_pattern;

typedef struct cutting_plane {
    burin_vec3 point, normal;
    bool by_axis;    /* `normal` is an axis, or 0 for the model's up, and there is no `point` */
    double level;    /* on that axis */
    bool in_percent; /* of the model's extent along it */
} cutting_plane;

/* A value for each of the layers that have their bit in `given`. */
#define LAYER_VALUES(type)                                                                         \
    struct {                                                                                       \
        uint64_t given;                                                                            \
        type of[BURIN_LAYER_COUNT];                                                                \
    }
#define FOR_LAYERS(kind, type)                                                                     \
    (const value_kind) {                                                                           \
        parse_layers, BURIN_OPTION_PER_LAYER, .each = (kind), .each_size = sizeof(type)            \
    }

extern const value_kind switch_value;                    /* bool */
extern const value_kind text_value, path_value;          /* const char *, not empty */
extern const value_kind number_value;                    /* any finite double */
extern const value_kind positive_value;                  /* double */
extern const value_kind amount_value;                    /* uint64_t, such as 50M */
extern const value_kind point_value;                     /* burin_vec3 */
extern const value_kind direction_value;                 /* burin_vec3, not zero */
extern const value_kind size_value;                      /* picture_size */
extern const value_kind length_value;                    /* picture_length */
extern const value_kind dashes_value;                    /* dash_pattern */
extern const value_kind color_value, opaque_color_value; /* burin_color */
extern const value_kind named_colors_value;              /* const char *: NAME=COLOR,... */
extern const value_kind view_value;  /* the view and the angles of a burin_framing */
extern const value_kind plane_value; /* cutting_plane */
extern const value_kind sun_value;   /* the place and the times of a sun_span */
extern const value_kind paper_value; /* paper_size */
extern const value_kind scale_value; /* double */
extern const value_kind unit_value;  /* double: millimetres */

#endif
