// The plain loop of each kernel is its definition. After SIMD, it takes what is left.
#include "affine.h"

#include <math.h>

void dlw_affine_restore(const float* values, const float* scales, const float* zeros, float* out,
                        size_t count) {
  size_t i = 0;
#if DLW_SIMD
  for (; i + 4 <= count; i += 4) {
    const v128_t steps = wasm_f32x4_sub(wasm_v128_load(values + i), wasm_v128_load(zeros + i));
    wasm_v128_store(out + i, wasm_f32x4_mul(steps, wasm_v128_load(scales + i)));
  }
#endif
  for (; i < count; i++) out[i] = (values[i] - zeros[i]) * scales[i];
}

void dlw_affine_divide(const float* values, const float* scales, const float* zeros, float* out,
                       size_t count) {
  (void)zeros;
  size_t i = 0;
#if DLW_SIMD
  for (; i + 4 <= count; i += 4) {
    wasm_v128_store(out + i,
                    wasm_f32x4_div(wasm_v128_load(values + i), wasm_v128_load(scales + i)));
  }
#endif
  for (; i < count; i++) out[i] = values[i] / scales[i];
}

void dlw_affine_round(const float* values, const float* scales, const float* zeros, float* out,
                      size_t count) {
  size_t i = 0;
#if DLW_SIMD
  for (; i + 4 <= count; i += 4) {
    const v128_t steps =
        wasm_f32x4_nearest(wasm_f32x4_div(wasm_v128_load(values + i), wasm_v128_load(scales + i)));
    const v128_t numbers = wasm_v128_and(steps, wasm_f32x4_eq(steps, steps));
    wasm_v128_store(out + i, wasm_f32x4_add(numbers, wasm_v128_load(zeros + i)));
  }
#endif
  for (; i < count; i++) {
    const float steps = rintf(values[i] / scales[i]);
    out[i] = (isnan(steps) ? 0 : steps) + zeros[i];
  }
}

void dlw_run_fill(float* out, float value, size_t count) {
  size_t i = 0;
#if DLW_SIMD
  for (; i + 4 <= count; i += 4) wasm_v128_store(out + i, wasm_f32x4_splat(value));
#endif
  for (; i < count; i++) out[i] = value;
}

float dlw_run_peak(const float* values, size_t count, float least) {
  size_t i = 0;
#if DLW_SIMD
  // Magnitudes sort as their bits do.
  v128_t peaks = wasm_f32x4_splat(least);
  for (; i + 4 <= count; i += 4) {
    const v128_t magnitudes = wasm_f32x4_abs(wasm_v128_load(values + i));
    const v128_t is_finite = wasm_f32x4_lt(magnitudes, wasm_f32x4_splat(INFINITY));
    peaks = wasm_i32x4_max(peaks, wasm_v128_and(magnitudes, is_finite));
  }
  peaks = wasm_i32x4_max(peaks, wasm_i32x4_shuffle(peaks, peaks, 2, 3, 0, 1));
  peaks = wasm_i32x4_max(peaks, wasm_i32x4_shuffle(peaks, peaks, 1, 0, 3, 2));
  least = wasm_f32x4_extract_lane(peaks, 0);
#endif
  for (; i < count; i++) {
    if (isfinite(values[i]) && fabsf(values[i]) > least) least = fabsf(values[i]);
  }
  return least;
}
