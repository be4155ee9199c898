// A shortcut for float16 values that are neither 0, subnormal, infinite nor NaN, as nearly all of
// an embedding's are. Testing for that and decoding them takes half the work of
// dlw_float16_decode().
#ifndef DLW_SRC_MATH_KERNELS_NORMAL_HALVES_H_
#define DLW_SRC_MATH_KERNELS_NORMAL_HALVES_H_

#include "kernels/kernel.h"

#if DLW_SIMD
/// Load these before a loop: V8 builds a literal vector anew at each use.
typedef struct dlw_normal_halves_constants {
  v128_t exponent_one, upper_exponent_bits, kept_bits, rebias;
} dlw_normal_halves_constants;

DLW_TEMPLATE dlw_normal_halves_constants dlw_normal_halves_constants_load(void) {
  const volatile uint16_t hidden[] = {0x0400, 0x7800, 0x8fff, (127 - 15) << 7};
  return (dlw_normal_halves_constants){wasm_u16x8_splat(hidden[0]), wasm_u16x8_splat(hidden[1]),
                                       wasm_u16x8_splat(hidden[2]), wasm_u16x8_splat(hidden[3])};
}

DLW_TEMPLATE bool dlw_halves_are_normal(const v128_t* codes, size_t count,
                                        const dlw_normal_halves_constants* c) {
  // One more makes the exponents 0 and 31 into 1 and 0, the only ones without an upper bit.
  v128_t least = c->upper_exponent_bits;
  DLW_UNROLL
  for (size_t i = 0; i < count; i++) {
    const v128_t raised = wasm_i16x8_add(codes[i], c->exponent_one);
    least = wasm_i16x8_min(least, wasm_v128_and(raised, c->upper_exponent_bits));
  }
  return wasm_i16x8_all_true(least);
}

DLW_TEMPLATE void dlw_normal_halves_decode(v128_t code, const dlw_normal_halves_constants* c,
                                           v128_t out[2]) {
  const v128_t high =
      wasm_i16x8_add(wasm_v128_and(wasm_i16x8_shr(code, 3), c->kept_bits), c->rebias);
  const v128_t low = wasm_i16x8_shl(code, 13);
  out[0] = dlw_zip_low(low, high, 2);
  out[1] = dlw_zip_high(low, high, 2);
}
#endif

#endif  // DLW_SRC_MATH_KERNELS_NORMAL_HALVES_H_
