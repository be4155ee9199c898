// Eight float16 values as float32, for the cast and for kernels that fuse it with other work.
#ifndef DLW_SRC_KERNELS_FLOAT16_H_
#define DLW_SRC_KERNELS_FLOAT16_H_

#include "kernel.h"

#if DLW_SIMD
/// Load these before a loop: V8 builds a literal vector anew at each use.
typedef struct dlw_float16_constants {
  v128_t magnitude_bits, largest, rebias, smallest_normal;
} dlw_float16_constants;

DLW_TEMPLATE dlw_float16_constants dlw_float16_constants_load(void) {
  const volatile int hidden_bias = 15;
  const int bias = hidden_bias;
  return (dlw_float16_constants){
      .magnitude_bits = wasm_i16x8_splat((int16_t)((2 * bias + 2) * 1024 - 1)),
      .largest = wasm_i16x8_splat((int16_t)((2 * bias + 1) * 1024 - 1)),
      .rebias = wasm_i16x8_splat((int16_t)((127 - bias) << 7)),
      .smallest_normal = wasm_i32x4_splat((128 - bias) << 23),
  };
}

DLW_TEMPLATE void dlw_float16_decode(v128_t code, const dlw_float16_constants* c, v128_t out[2]) {
  const v128_t zero = wasm_i32x4_splat(0);
  const v128_t magnitude = wasm_v128_and(code, c->magnitude_bits);
  const v128_t sign = wasm_v128_xor(code, magnitude);
  // Adding the bias a second time takes the exponent of infinity and NaN to float32's.
  const v128_t special = wasm_v128_and(wasm_i16x8_gt(magnitude, c->largest), c->rebias);
  const v128_t high =
      wasm_i16x8_add(wasm_u16x8_shr(magnitude, 3), wasm_i16x8_add(c->rebias, special));
  const v128_t low = wasm_i16x8_shl(code, 13);
  const v128_t normal[2] = {dlw_zip_low(low, high, 2), dlw_zip_high(low, high, 2)};
  const v128_t signs[2] = {dlw_zip_low(zero, sign, 2), dlw_zip_high(zero, sign, 2)};
  DLW_UNROLL
  for (size_t i = 0; i < 2; i++) {
    // A subnormal was read as x = 2^-15 (1 + m) and means 2x - 2^-14, which is below x only then.
    const v128_t subnormal =
        wasm_f32x4_sub(wasm_f32x4_add(normal[i], normal[i]), c->smallest_normal);
    out[i] = wasm_v128_or(wasm_f32x4_pmin(normal[i], subnormal), signs[i]);
  }
}
#endif

#endif  // DLW_SRC_KERNELS_FLOAT16_H_
