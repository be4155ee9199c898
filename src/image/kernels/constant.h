// Vector constants that stay in a register. Engines build a literal anew in each turn of a loop, so
// these hide theirs from the compiler. Make them before the loop.
#ifndef DLW_SRC_IMAGE_KERNELS_CONSTANT_H_
#define DLW_SRC_IMAGE_KERNELS_CONSTANT_H_

#include "kernels/kernel.h"

#if DLW_SIMD
DLW_TEMPLATE v128_t dlw_held_i32x4(int32_t value) {
  const volatile int32_t hidden = value;
  return wasm_i32x4_splat(hidden);
}

DLW_TEMPLATE v128_t dlw_held_f32x4(float value) {
  const volatile float hidden = value;
  return wasm_f32x4_splat(hidden);
}

DLW_TEMPLATE v128_t dlw_held_f64x2(double value) {
  const volatile double hidden = value;
  return wasm_f64x2_splat(hidden);
}
#endif

#endif  // DLW_SRC_IMAGE_KERNELS_CONSTANT_H_
