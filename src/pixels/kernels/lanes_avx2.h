/* The operations of lanes_scalar.h in AVX2. */
#ifndef PIXELS_KERNELS_LANES_AVX2_H
#define PIXELS_KERNELS_LANES_AVX2_H

#include <immintrin.h>

INLINE ints all_ints(int32_t value) { return (ints)_mm256_set1_epi32(value); }
INLINE ints below(floats a, floats b) { return a < b; }
INLINE ints at_most(floats a, floats b) { return a <= b; }
INLINE ints equal(floats a, floats b) { return a == b; }
INLINE ints ints_above(ints a, ints b) { return a > b; }
INLINE ints ints_equal(ints a, ints b) { return a == b; }
INLINE floats root(floats a) { return _mm256_sqrt_ps(a); }
INLINE floats least(floats a, floats b) { return _mm256_min_ps(a, b); }
INLINE floats most(floats a, floats b) { return _mm256_max_ps(a, b); }
INLINE unsigned lane_bits(ints mask) { return (unsigned)_mm256_movemask_ps((floats)mask); }

/* Given the intrinsic, GCC 12 adds a comparison that the instruction does not need. */
INLINE floats pick_by_sign(ints sign, floats negative, floats other) {
    floats picked;
    __asm__("vblendvps %3, %2, %1, %0" : "=x"(picked) : "x"(other), "x"(negative), "x"(sign));
    return picked;
}

INLINE ints pack_bytes(floats first, floats second, floats third, floats fourth) {
    const __m256i across = _mm256_setr_epi8(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 0,
                                            4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    __m256i low = _mm256_packs_epi32(_mm256_cvtps_epi32(first), _mm256_cvtps_epi32(second));
    __m256i high = _mm256_packs_epi32(_mm256_cvtps_epi32(third), _mm256_cvtps_epi32(fourth));
    return (ints)_mm256_shuffle_epi8(_mm256_packus_epi16(low, high), across);
}

INLINE float most_lane(floats values) {
    values = most(values, _mm256_permute2f128_ps(values, values, 1));
    values = most(values, _mm256_permute_ps(values, _MM_SHUFFLE(1, 0, 3, 2)));
    return most(values, _mm256_permute_ps(values, _MM_SHUFFLE(2, 3, 0, 1)))[0];
}

/* Loading by halves does a third of the shuffling for free. */
INLINE void transpose(const floats *const rows[LANES], floats columns[LANES]) {
    for (int half = 0; half < LANES; half += 4) {
        __m256 in[4];
        for (int i = 0; i < 4; i++)
            in[i] = _mm256_loadu2_m128((const float *)rows[i + 4] + half,
                                       (const float *)rows[i] + half);
        for (int pair = 0; pair < 4; pair += 2) {
            __m256 a = pair ? _mm256_unpackhi_ps(in[0], in[1]) : _mm256_unpacklo_ps(in[0], in[1]);
            __m256 b = pair ? _mm256_unpackhi_ps(in[2], in[3]) : _mm256_unpacklo_ps(in[2], in[3]);
            columns[half + pair] = _mm256_shuffle_ps(a, b, _MM_SHUFFLE(1, 0, 1, 0));
            columns[half + pair + 1] = _mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 2, 3, 2));
        }
    }
}

#endif
