/* Where a sample lies on its triangle, and the normal there. */
#ifndef DRAWING_FORM_SAMPLED_FACES_H
#define DRAWING_FORM_SAMPLED_FACES_H

#include "drawing/form/depth_buffer.h"

typedef struct sample {
    vec3 point;
    uint32_t triangle;
    uint16_t column, row;
    float face_size; /* of its triangle, in cells */
} sample;

static inline vec2 sample_place(const sample *own) { return (vec2){own->column, own->row}; }

static inline vec3 vec3_from_quad(quad a) { return (vec3){a[0], a[1], a[2]}; }
static inline quad quad_from_vec3(vec3 a) { return (quad){(float)a.x, (float)a.y, (float)a.z, 0}; }

/* A face this many cells long shows as a facet, unless its normals are blended. */
#define VISIBLE_FACET 5.0

/* What has been worked out for the latest triangles. The caller frees it. */
typedef struct face_cache face_cache;

burin_status face_cache_create(const draw_model *model, picture_grid grid, face_cache **faces);

/* From the sample's triangle and place, sets its point and `face_size`, and gives its normal. */
quad place_on_face(face_cache *faces, sample *own);

#endif
