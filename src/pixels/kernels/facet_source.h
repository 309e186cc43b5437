/* A visible pack, on its way into the table of facets. */
#ifndef PIXELS_KERNELS_FACET_SOURCE_H
#define PIXELS_KERNELS_FACET_SOURCE_H

#include "pixels/kernels/facets.h"

typedef struct facet_source {
    const pixel_frame *frame;
    const pixel_instance *instance;
    const projection *to_clip;
    const pack *triangles;
    floats facing;
} facet_source;

/* Functions of the picture that carry values from a triangle's corners across it. */
typedef struct interpolator {
    linear over_w, weights[2];
    ints is_wide;
} interpolator;

/* A unit normal in view space, on the eye's side of the triangle, from one `length` long. */
INLINE triple normal_in_view(const facet_source *source, triple normal, float length) {
    triple turned = rows_along(source->instance->normal_matrix, normal);
    if (source->instance->is_stretched)
        return triple_scale(triple_unit(turned), signed_by(all(-1), source->facing));
    return triple_scale(turned, signed_by(all(-1 / length), source->facing));
}

INLINE triple decode_normal(ints code) {
    const int32_t mask = (1 << NORMAL_BITS) - 1;
    return (triple){to_floats((code & mask) - NORMAL_SCALE),
                    to_floats((code >> NORMAL_BITS & mask) - NORMAL_SCALE),
                    to_floats((code >> 2 * NORMAL_BITS) - NORMAL_SCALE)};
}

INLINE ints encode_component(floats values) {
    return to_ints(values * all(NORMAL_SCALE)) + NORMAL_SCALE;
}

INLINE ints encode_normal(triple normal) {
    return encode_component(normal.x) | encode_component(normal.y) << NORMAL_BITS |
           encode_component(normal.z) << 2 * NORMAL_BITS;
}

INLINE pack_normals flat_normals(const pack *triangles) {
    const ints code = encode_normal(triangles->normal);
    return (pack_normals){{code, code, code}};
}

/* In perspective the weights are scaled so that all three add up to the 1 / W of the face's plane.
 * Their own determinant is too coarse for that where the eye is close to a large face. */
INLINE interpolator interpolator_for(const facet_source *source) {
    triple rays[3];
    for (int k = 0; k < 3; k++)
        rays[k] = project_ray(source->to_clip, source->triangles->corners[k]);
    triple first = triple_sub(rays[1], rays[0]), second = triple_sub(rays[2], rays[0]);
    linear one = triple_cross(second, rays[0]), two = triple_cross(rays[0], first);
    linear over_w = {all(0), all(0), all(1)}, sum = triple_cross(first, second);
    floats scale = all(1) / sum.z;
    if (source->frame->w_slope > 0) {
        over_w = triple_scale(pack_nearness(source->to_clip, source->triangles, source->facing),
                              all(source->frame->w_slope));
        over_w.z += all(1);
        scale = triple_dot(over_w, over_w) / triple_dot(over_w, sum);
    }
    floats slopes = magnitude(one.x) + magnitude(one.y) + magnitude(two.x) + magnitude(two.y);
    ints is_wide = below(slopes * magnitude(scale * rays[0].z), all(STEEPEST_WEIGHT));
    return (interpolator){{keep(is_wide, over_w.x), keep(is_wide, over_w.y),
                           pick(is_wide, over_w.z, all(1) / rays[0].z)},
                          {triple_keep(is_wide, triple_scale(one, scale)),
                           triple_keep(is_wide, triple_scale(two, scale))},
                          is_wide};
}

INLINE linear interpolate(const interpolator *by, floats first, floats second, floats third) {
    return triple_step(triple_step(triple_scale(by->over_w, first), by->weights[0], second - first),
                       by->weights[1], third - first);
}

INLINE void store_values(void *table, size_t place, ints values) {
    memcpy((int32_t *)table + place, &values, sizeof values);
}

INLINE void store_row(facet_table *table, size_t place, const facets *made, facet_row row) {
    const floats *values[LANES];
    for (int i = 0; i < LANES; i++)
        values[i] = &made->rows[row][i];
    transpose(values, &table->rows[row][place]);
}

#endif
