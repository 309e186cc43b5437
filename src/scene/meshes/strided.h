/* Reading the caller's arrays. */
#ifndef SCENE_STRIDED_H
#define SCENE_STRIDED_H

#include "base/vector.h"
#include "burin/mesh.h"

#include <string.h>

static inline size_t scalar_size(burin_scalar type) {
    return type == BURIN_FLOAT64 ? sizeof(double) : type == BURIN_FLOAT32 ? sizeof(float) : 1;
}

/* The same array with its stride filled in, as the functions below need it. */
static inline burin_array strided(burin_array array, size_t components) {
    if (array.stride == 0)
        array.stride = components * scalar_size(array.type);
    return array;
}

static inline const uint8_t *strided_element(const burin_array *array, size_t index) {
    return (const uint8_t *)array->data + index * array->stride;
}

static inline double strided_value(const burin_array *array, size_t index, size_t component) {
    const uint8_t *element = strided_element(array, index);
    if (array->type == BURIN_FLOAT32) {
        float value;
        memcpy(&value, element + component * sizeof value, sizeof value);
        return value;
    }
    if (array->type == BURIN_FLOAT64) {
        double value;
        memcpy(&value, element + component * sizeof value, sizeof value);
        return value;
    }
    return element[component];
}

/* Adding zero turns -0 into 0, so that equal points have equal bits. */
static inline vec3 strided_vec3(const burin_array *array, size_t index) {
    return (vec3){strided_value(array, index, 0) + 0.0, strided_value(array, index, 1) + 0.0,
                  strided_value(array, index, 2) + 0.0};
}

#endif
