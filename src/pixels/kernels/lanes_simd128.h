/* The operations of lanes_scalar.h in WebAssembly's SIMD, on four lanes. */
#ifndef PIXELS_KERNELS_LANES_SIMD128_H
#define PIXELS_KERNELS_LANES_SIMD128_H

#include <wasm_simd128.h>

typedef float quad __attribute__((vector_size(16)));

INLINE quad quad_root(quad a) { return (quad)wasm_f32x4_sqrt((v128_t)a); }

/* Where the comparison fails these give their first operand, and ours their second. */
INLINE quad quad_least(quad a, quad b) { return (quad)wasm_f32x4_pmin((v128_t)b, (v128_t)a); }
INLINE quad quad_most(quad a, quad b) { return (quad)wasm_f32x4_pmax((v128_t)b, (v128_t)a); }

INLINE unsigned quad_bits(quad mask) { return (unsigned)wasm_i32x4_bitmask((v128_t)mask); }

#include "pixels/kernels/lanes_halves.h"

#endif
