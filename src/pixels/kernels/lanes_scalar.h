/* The vector operations in plain C: the twin that every instruction set is held to. */
#ifndef PIXELS_KERNELS_LANES_SCALAR_H
#define PIXELS_KERNELS_LANES_SCALAR_H

#define RETURN_EACH_LANE(type, value)                                                              \
    type result = {0};                                                                             \
    for (int i = 0; i < LANES; i++)                                                                \
        result[i] = (value);                                                                       \
    return result

static inline ints all_ints(int32_t value) { RETURN_EACH_LANE(ints, value); }
static inline ints below(floats a, floats b) { RETURN_EACH_LANE(ints, -(a[i] < b[i])); }
static inline ints at_most(floats a, floats b) { RETURN_EACH_LANE(ints, -(a[i] <= b[i])); }
static inline ints equal(floats a, floats b) { RETURN_EACH_LANE(ints, -(a[i] == b[i])); }
static inline ints ints_above(ints a, ints b) { RETURN_EACH_LANE(ints, -(a[i] > b[i])); }
static inline ints ints_equal(ints a, ints b) { RETURN_EACH_LANE(ints, -(a[i] == b[i])); }
static inline floats root(floats a) { RETURN_EACH_LANE(floats, sqrtf(a[i])); }

/* With a NaN, both give `b`. */
static inline floats least(floats a, floats b) {
    RETURN_EACH_LANE(floats, a[i] < b[i] ? a[i] : b[i]);
}
static inline floats most(floats a, floats b) {
    RETURN_EACH_LANE(floats, a[i] > b[i] ? a[i] : b[i]);
}

static inline floats pick_by_sign(ints sign, floats negative, floats other) {
    const ints first = (ints)negative, second = (ints)other;
    ints bits = second;
    for (int i = 0; i < LANES; i++)
        bits[i] = sign[i] < 0 ? first[i] : second[i];
    return (floats)bits;
}

/* To the nearest from 0 to 255, and NaN to 0. */
static inline uint32_t byte_of(float value) {
    return value > 0 ? (uint32_t)lrintf(value < 255 ? value : 255) : 0;
}

/* For values below 2^31. The first goes lowest. */
static inline ints pack_bytes(floats first, floats second, floats third, floats fourth) {
    RETURN_EACH_LANE(ints, (int32_t)(byte_of(first[i]) | byte_of(second[i]) << 8 |
                                     byte_of(third[i]) << 16 | byte_of(fourth[i]) << 24));
}

/* For values that hold no NaN. */
static inline float most_lane(floats values) {
    float greatest = values[0];
    for (int i = 1; i < LANES; i++)
        greatest = values[i] > greatest ? values[i] : greatest;
    return greatest;
}

/* Bit i is the sign of lane i. */
static inline unsigned lane_bits(ints mask) {
    unsigned bits = 0;
    for (int i = 0; i < LANES; i++)
        bits |= (unsigned)(mask[i] < 0) << i;
    return bits;
}

/* Lane i of columns[j] becomes lane j of *rows[i]. */
static inline void transpose(const floats *const rows[LANES], floats columns[LANES]) {
    for (int i = 0; i < LANES; i++)
        for (int j = 0; j < LANES; j++)
            columns[j][i] = (*rows[i])[j];
}

#endif
