/* Where a sample lies on its triangle, and the normal there. */
#ifndef DRAWING_FORM_SAMPLED_FACES_H
#define DRAWING_FORM_SAMPLED_FACES_H

#include "drawing/form/samples.h"

/* A face this many cells long shows as a facet, unless its normals are blended. */
#define VISIBLE_FACET 5.0

/* What has been worked out for the latest triangles. The caller frees it. */
typedef struct face_cache face_cache;

burin_status face_cache_create(const sample_grid *samples, face_cache **faces);

/* From the sample's triangle and place, sets its point and `face_size`, and gives its normal. */
quad place_on_face(face_cache *faces, sample *own);

#endif
