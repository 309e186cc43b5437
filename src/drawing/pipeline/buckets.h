/* The lines of a scene of many copies, a bucket at a time: a rectangle of the picture. Only the
 * objects that reach a bucket can hide or touch a line in it, so only those are welded at once. */
#ifndef DRAWING_PIPELINE_BUCKETS_H
#define DRAWING_PIPELINE_BUCKETS_H

#include "drawing/casting/model.h"

/* How many triangles a bucket should hold; 0 if the drawing is better made whole, or must be. */
burin_status choose_bucket_size(const draw_model *model, size_t *triangles);

/* `model` is aimed, but not loaded. Strokes end at the buckets' borders. */
burin_status draw_in_buckets(const draw_model *model, size_t bucket_size, burin_drawing *drawing);

#endif
