/* The vector layer that the kernels are written over.
 *
 * Arithmetic is C's own operators. What has no operator comes from one header for each instruction
 * set, and lanes_scalar.h defines what they all must give, to the bit. A comparison gives a mask:
 * all ones in the lanes where it holds. */
#ifndef PIXELS_KERNELS_LANES_H
#define PIXELS_KERNELS_LANES_H

#include "pixels/vectors.h"

#include <string.h>

/* Each instruction set's build of a kernel has a name of its own. */
#define KERNEL_PASTE(name, suffix) name##_##suffix
#define KERNEL_NAME(name, suffix) KERNEL_PASTE(name, suffix)
#define KERNEL(name) KERNEL_NAME(name, KERNEL_SUFFIX)

#ifdef KERNELS_UNTUNED
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

#if defined(LANES_AVX2)
#include "pixels/kernels/lanes_avx2.h"
#elif defined(LANES_SSE2)
#include "pixels/kernels/lanes_sse2.h"
#elif defined(LANES_NEON)
#include "pixels/kernels/lanes_neon.h"
#elif defined(LANES_SIMD128)
#include "pixels/kernels/lanes_simd128.h"
#else
#include "pixels/kernels/lanes_scalar.h"
#endif

#define LANE_NUMBERS ((ints){0, 1, 2, 3, 4, 5, 6, 7})

INLINE floats all(float value) {
    return (floats)all_ints(((union {
                                float f;
                                int32_t i;
                            }){value})
                                .i);
}

INLINE ints above(floats a, floats b) { return below(b, a); }
INLINE ints at_least(floats a, floats b) { return at_most(b, a); }

INLINE ints pick_ints(ints mask, ints chosen, ints other) {
    return (mask & chosen) | (~mask & other);
}
INLINE floats pick(ints mask, floats chosen, floats other) {
    return (floats)pick_ints(mask, (ints)chosen, (ints)other);
}
/* Zero outside the mask. */
INLINE floats keep(ints mask, floats values) { return (floats)(mask & (ints)values); }
/* NaN outside the mask, which `least` and `most` pass over as their first argument. */
INLINE floats known_in(ints mask, floats values) { return (floats)(~mask | (ints)values); }

/* The mask whose lane_bits() are `bits`. */
INLINE ints lanes_of(unsigned bits) {
    const ints each = {1, 2, 4, 8, 16, 32, 64, 128};
    return ints_equal(all_ints((int32_t)bits) & each, each);
}

INLINE floats bounded(floats values, float low, float high) {
    return least(most(values, all(low)), all(high));
}
INLINE floats magnitude(floats values) { return (floats)((ints)values & INT32_MAX); }
/* Negated in the lanes where `sign` is negative. */
INLINE floats signed_by(floats values, floats sign) {
    return (floats)((ints)values ^ ((ints)sign & INT32_MIN));
}

INLINE floats to_floats(ints values) { return __builtin_convertvector(values, floats); }

/* To the nearest, for magnitudes below 2^22: the sum has no bits left for a fraction. */
INLINE ints to_ints(floats values) {
    const floats shifter = all(0x1.8p23F);
    return (ints)((words)(values + shifter) - (words)shifter);
}

/* For a lane that is no constant. Given `values[lane]`, Clang for WebAssembly first copies the
 * whole vector to the stack. */
INLINE float float_lane(const floats *values, size_t lane) { return ((const float *)values)[lane]; }
INLINE int32_t int_lane(const ints *values, size_t lane) { return ((const int32_t *)values)[lane]; }

INLINE int32_t word_at(const void *array, int32_t index) {
    int32_t value;
    memcpy(&value, (const int32_t *)array + index, sizeof value);
    return value;
}

/* From an array of any 32-bit values. Single loads beat AVX2's own gather on many processors. */
INLINE ints gather(const void *array, ints at) {
    return (ints){word_at(array, at[0]), word_at(array, at[1]), word_at(array, at[2]),
                  word_at(array, at[3]), word_at(array, at[4]), word_at(array, at[5]),
                  word_at(array, at[6]), word_at(array, at[7])};
}

INLINE float least_lane(floats values) { return -most_lane(-values); }

INLINE triple all_triple(vec3 value) {
    return (triple){all((float)value.x), all((float)value.y), all((float)value.z)};
}
INLINE triple triple_add(triple a, triple b) { return (triple){a.x + b.x, a.y + b.y, a.z + b.z}; }
INLINE triple triple_sub(triple a, triple b) { return (triple){a.x - b.x, a.y - b.y, a.z - b.z}; }
INLINE triple triple_scale(triple a, floats s) { return (triple){a.x * s, a.y * s, a.z * s}; }
INLINE triple triple_step(triple from, triple way, floats s) {
    return triple_add(from, triple_scale(way, s));
}
INLINE floats triple_dot(triple a, triple b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
INLINE triple triple_cross(triple a, triple b) {
    return (triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
/* Zero stays zero. */
INLINE triple triple_unit(triple a) {
    return triple_scale(a, all(1) / root(triple_dot(a, a) + all(1e-30F)));
}

/* A row of a matrix times a direction, or a point. */
INLINE floats row_along(const float row[4], triple way) {
    return all(row[0]) * way.x + all(row[1]) * way.y + all(row[2]) * way.z;
}
INLINE floats row_at(const float row[4], triple point) {
    return row_along(row, point) + all(row[3]);
}

INLINE triple rows_along(const float rows[3][4], triple way) {
    return (triple){row_along(rows[0], way), row_along(rows[1], way), row_along(rows[2], way)};
}
INLINE triple rows_at(const float rows[3][4], triple point) {
    return (triple){row_at(rows[0], point), row_at(rows[1], point), row_at(rows[2], point)};
}

#endif
