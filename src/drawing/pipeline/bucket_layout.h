/* Divides a picture into rectangles that few triangles reach. */
#ifndef DRAWING_PIPELINE_BUCKET_LAYOUT_H
#define DRAWING_PIPELINE_BUCKET_LAYOUT_H

#include "scene/scene.h"
#include "scene/views/view.h"

typedef struct bucket {
    vec2 low, high;
    index_array objects; /* whose boxes reach it, in order */
    size_t triangles;    /* of those */
} bucket;

typedef ARRAY(bucket) bucket_array;

/* A bucket has over `most_triangles` only where its objects lie behind each other. Free the buckets
 * after a failure too. */
burin_status lay_out_buckets(burin_context *context, const burin_scene *scene, const view *seen,
                             size_t most_triangles, bucket_array *buckets);
void buckets_free(bucket_array *buckets);

#endif
