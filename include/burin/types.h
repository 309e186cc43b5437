/* The small values that every other header uses. */
#ifndef BURIN_TYPES_H
#define BURIN_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BURIN_VERSION "1.1.0"
#define BURIN_VERSION_MAJOR 1
#define BURIN_VERSION_MINOR 1
#define BURIN_VERSION_PATCH 0

#ifdef __GNUC__
#define BURIN_VISIBLE __attribute__((visibility("default")))
#else
#define BURIN_VISIBLE
#endif

#ifdef __cplusplus
#define BURIN_API extern "C" BURIN_VISIBLE
#else
#define BURIN_API BURIN_VISIBLE
#endif

/* Declares `type defaults(void)`. The library fills in no more than the size that the caller was
 * compiled with; other languages call `type`_init themselves. */
#define BURIN_DEFAULTS(type, defaults)                                                             \
    BURIN_API void type##_init(struct type *value, size_t size);                                   \
    static inline struct type defaults(void) {                                                     \
        struct type value;                                                                         \
        type##_init(&value, sizeof value);                                                         \
        return value;                                                                              \
    }

/* No index, object or face. */
#define BURIN_NONE UINT32_MAX

typedef enum burin_status {
    BURIN_OK,
    BURIN_ERROR_ARGUMENT,    /* the caller asked for something impossible */
    BURIN_ERROR_MEMORY,      /* an allocation failed */
    BURIN_ERROR_IO,          /* a file could not be read or written */
    BURIN_ERROR_FORMAT,      /* a file is damaged, ambiguous or has nothing to draw */
    BURIN_ERROR_UNSUPPORTED, /* a sound file of a kind that this build does not handle */
    BURIN_ERROR_LIMIT,       /* past a stated limit */
    BURIN_CANCELLED
} burin_status;

typedef struct burin_vec3 {
    double x, y, z;
} burin_vec3;

/* A place in a picture. */
typedef struct burin_point {
    double x, y;
} burin_point;

/* sRGB, with alpha not multiplied in. */
typedef struct burin_color {
    uint8_t r, g, b, a;
} burin_color;

/* An affine map: row i gives coordinate i as m[i][0] x + m[i][1] y + m[i][2] z + m[i][3]. */
typedef struct burin_transform {
    double m[3][4];
} burin_transform;

/* The version of the library that is running, which may be later than BURIN_VERSION. */
BURIN_API const char *burin_version(void);

#endif
