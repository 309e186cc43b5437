/* What the Draco module gives for one mesh: a draco_header, three uint32_t corners a triangle, then
 * for each attribute a draco_attribute and `width` floats a point. */
#ifndef READ_GLTF_DRACO_DECODED_H
#define READ_GLTF_DRACO_DECODED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct draco_header {
    uint32_t triangle_count, point_count;
} draco_header;

typedef struct draco_attribute {
    uint32_t id, width;
    uint32_t is_integer; /* in the file; its floats are not scaled */
} draco_attribute;

/* Gives room for that many bytes, or NULL. */
typedef void *draco_reserve(void *user, size_t bytes);

/* False if the mesh is damaged, or if `reserve`, which is called once at most, gave no room. */
__attribute__((visibility("default"))) bool burin_draco_decode(const char *bytes, size_t size,
                                                               draco_reserve *reserve, void *user);

#ifdef __cplusplus
}
#endif

#endif
