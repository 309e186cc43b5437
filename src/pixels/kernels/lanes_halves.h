/* Eight lanes as two of an instruction set's `quad`. */
#ifndef PIXELS_KERNELS_LANES_HALVES_H
#define PIXELS_KERNELS_LANES_HALVES_H

typedef int32_t int_quad __attribute__((vector_size(16)));

typedef union halves {
    floats whole;
    quad half[2];
} halves;

INLINE quad low_half(floats a) { return (halves){a}.half[0]; }
INLINE quad high_half(floats a) { return (halves){a}.half[1]; }
INLINE floats join(quad low, quad high) { return (halves){.half = {low, high}}.whole; }

#define COMPARE_HALVES(type, a, relation, b)                                                       \
    (ints) join((quad)((type)low_half((floats)(a)) relation(type) low_half((floats)(b))),          \
                (quad)((type)high_half((floats)(a)) relation(type) high_half((floats)(b))))

INLINE ints below(floats a, floats b) { return COMPARE_HALVES(quad, a, <, b); }
INLINE ints at_most(floats a, floats b) { return COMPARE_HALVES(quad, a, <=, b); }
INLINE ints equal(floats a, floats b) { return COMPARE_HALVES(quad, a, ==, b); }
INLINE ints ints_above(ints a, ints b) { return COMPARE_HALVES(int_quad, a, >, b); }
INLINE ints ints_equal(ints a, ints b) { return COMPARE_HALVES(int_quad, a, ==, b); }

INLINE ints all_ints(int32_t value) {
    quad half = (quad)(int_quad){value, value, value, value};
    return (ints)join(half, half);
}

INLINE floats root(floats a) { return join(quad_root(low_half(a)), quad_root(high_half(a))); }

INLINE floats least(floats a, floats b) {
    return join(quad_least(low_half(a), low_half(b)), quad_least(high_half(a), high_half(b)));
}
INLINE floats most(floats a, floats b) {
    return join(quad_most(low_half(a), low_half(b)), quad_most(high_half(a), high_half(b)));
}

INLINE unsigned lane_bits(ints mask) {
    return quad_bits(low_half((floats)mask)) | quad_bits(high_half((floats)mask)) << 4;
}

INLINE floats pick_by_sign(ints sign, floats negative, floats other) {
    return (floats)((ints)other ^ (((ints)negative ^ (ints)other) & sign >> 31));
}

/* The sum has no bits left for a fraction, and the byte is its lowest. */
INLINE words bytes_of(floats values) {
    const floats zero = {0};
    return (words)(least(most(values, zero), zero + 255) + 0x1p23F) & 255;
}

INLINE ints pack_bytes(floats first, floats second, floats third, floats fourth) {
    return (ints)(bytes_of(first) | bytes_of(second) << 8 | bytes_of(third) << 16 |
                  bytes_of(fourth) << 24);
}

INLINE float most_lane(floats values) {
    quad four = quad_most(low_half(values), high_half(values));
    quad two = quad_most(four, __builtin_shufflevector(four, four, 2, 3, 0, 1));
    return quad_most(two, __builtin_shufflevector(two, two, 1, 0, 3, 2))[0];
}

/* Four rows' halves become four columns' halves. */
INLINE void transpose_quads(const floats *const rows[4], int from, floats columns[4], int to) {
    quad in[4];
    for (int i = 0; i < 4; i++)
        memcpy(&in[i], (const char *)rows[i] + sizeof(quad) * (size_t)from, sizeof(quad));
    const quad pairs[4] = {__builtin_shufflevector(in[0], in[1], 0, 4, 1, 5),
                           __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5),
                           __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7),
                           __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7)};
    for (int i = 0; i < 4; i++) {
        quad a = pairs[i & 2], b = pairs[i | 1];
        quad out = i % 2 ? __builtin_shufflevector(a, b, 2, 3, 6, 7)
                         : __builtin_shufflevector(a, b, 0, 1, 4, 5);
        memcpy((char *)&columns[i] + sizeof(quad) * (size_t)to, &out, sizeof out);
    }
}

INLINE void transpose(const floats *const rows[LANES], floats columns[LANES]) {
    for (int from = 0; from < 2; from++)
        for (int to = 0; to < 2; to++)
            transpose_quads(rows + 4 * to, from, columns + 4 * from, to);
}

#endif
