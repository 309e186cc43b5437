/* Four floats at once, in whatever vector unit every processor of the target has. */
#ifndef BASE_QUAD_H
#define BASE_QUAD_H

#include <stdint.h>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

typedef float quad __attribute__((vector_size(16)));
typedef int32_t quad_mask __attribute__((vector_size(16))); /* what comparing quads gives */

static inline quad quad_all(float value) { return (quad){value, value, value, value}; }

static inline quad quad_abs(quad a) { return (quad)((quad_mask)a & INT32_MAX); }

#if defined(__SSE2__)
static inline quad quad_min(quad a, quad b) { return _mm_min_ps(a, b); }
static inline quad quad_max(quad a, quad b) { return _mm_max_ps(a, b); }
/* Bit i is lane i. */
static inline unsigned quad_bits(quad_mask mask) { return (unsigned)_mm_movemask_ps((quad)mask); }
static inline void quad_transpose(quad rows[4]) {
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
}
#else
static inline quad quad_select(quad_mask mask, quad yes, quad no) {
    return (quad)((mask & (quad_mask)yes) | (~mask & (quad_mask)no));
}
static inline quad quad_min(quad a, quad b) { return quad_select(a < b, a, b); }
static inline quad quad_max(quad a, quad b) { return quad_select(a > b, a, b); }
static inline unsigned quad_bits(quad_mask mask) {
    return (unsigned)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
}
static inline void quad_transpose(quad rows[4]) {
    const quad a = rows[0], b = rows[1], c = rows[2], d = rows[3];
    for (int i = 0; i < 4; i++)
        rows[i] = (quad){a[i], b[i], c[i], d[i]};
}
#endif

static inline float quad_highest(quad a) {
    a = quad_max(a, (quad){a[2], a[3], a[0], a[1]});
    return a[0] > a[1] ? a[0] : a[1];
}

/* Of three-part vectors, one in each lane. */
static inline quad quad_dot(const quad a[3], const quad b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* Takes the lowest lane out of `bits`, which is not zero. */
static inline int quad_next_lane(unsigned *bits) {
    int lane = __builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}

#endif
