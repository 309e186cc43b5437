/* The numbers that an accessor stands for. */
#ifndef READ_GLTF_ACCESSORS_H
#define READ_GLTF_ACCESSORS_H

#include "read/bytes.h"
#include "read/gltf/document.h"

typedef enum gltf_component {
    GLTF_INT8 = 5120,
    GLTF_UINT8,
    GLTF_INT16,
    GLTF_UINT16,
    GLTF_INT32, /* not in the specification, but some exporters' indices are */
    GLTF_UINT32,
    GLTF_FLOAT
} gltf_component;

/* All of its elements may be read. */
typedef struct gltf_accessor {
    const char *first;
    size_t count, stride;
    size_t width; /* numbers in each; 0 for an accessor that is absent */
    gltf_component component;
    double full_scale; /* the integer that stands for 1; 0 if they are not normalised */
} gltf_accessor;

/* `number` may be NULL. */
burin_status gltf_find_accessor(gltf *file, const json_t *number, gltf_accessor *found);

double gltf_full_scale(const json_t *accessor);

static inline double gltf_stored_number(const gltf_accessor *accessor, size_t index, size_t place) {
    const char *element = accessor->first + index * accessor->stride;
    switch (accessor->component) {
    case GLTF_INT8:
        return (int8_t)element[place];
    case GLTF_UINT8:
        return (uint8_t)element[place];
    case GLTF_INT16:
        return (int16_t)load_uint16(element + 2 * place);
    case GLTF_UINT16:
        return load_uint16(element + 2 * place);
    case GLTF_INT32:
        return (int32_t)load_uint32(element + 4 * place);
    case GLTF_UINT32:
        return load_uint32(element + 4 * place);
    default:
        return float_from_bits(load_uint32(element + 4 * place));
    }
}

static inline double gltf_number(const gltf_accessor *accessor, size_t index, size_t place) {
    double stored = gltf_stored_number(accessor, index, place);
    return accessor->full_scale > 0 ? greater(stored / accessor->full_scale, -1) : stored;
}

/* Overwrites as many of `values` as the element has. */
static inline void gltf_element(const gltf_accessor *accessor, size_t index, double *values,
                                size_t count) {
    for (size_t place = 0; place < count && place < accessor->width; place++)
        values[place] = gltf_number(accessor, index, place);
}

#endif
