#include "shade.h"

#include <math.h>

#if DLW_SIMD

void dlw_map_levels(const dlw_level_map* map, const double* values, uint32_t byte, uint32_t* pixels,
                    size_t count) {
  const v128_t factor = wasm_f64x2_splat(map->factor);
  const v128_t shift = wasm_f64x2_splat(map->shift);
  const v128_t divisor = wasm_f64x2_splat(map->divisor);
  const v128_t gain = wasm_f64x2_splat(map->gain);
  for (size_t i = 0; i < count; i += 2) {
    const v128_t moved = wasm_f64x2_add(wasm_f64x2_mul(wasm_v128_load(values + i), factor), shift);
    const v128_t x = wasm_f64x2_mul(wasm_f64x2_div(moved, divisor), gain);
    const v128_t clamped =
        wasm_f64x2_pmin(wasm_f64x2_pmax(wasm_f64x2_splat(0), x), wasm_f64x2_splat(UINT8_MAX));
    // Adding 2^52 rounds, and leaves the integer in the low bits.
    const v128_t levels =
        wasm_i32x4_shl(wasm_f64x2_add(clamped, wasm_f64x2_splat(0x1p52)), 8 * byte);
    wasm_v128_store64_lane(pixels + i,
                           wasm_v128_or(wasm_v128_load64_zero(pixels + i),
                                        wasm_i32x4_shuffle(levels, levels, 0, 2, 0, 2)),
                           0);
  }
}

void dlw_widen_range(const double* values, size_t count, double range[2]) {
  v128_t least = wasm_f64x2_splat(range[0]);
  v128_t greatest = wasm_f64x2_splat(range[1]);
  for (size_t i = 0; i < count; i += 2) {
    const v128_t x = wasm_v128_load(values + i);
    const v128_t finite_or_nan = wasm_f64x2_add(x, wasm_f64x2_sub(x, x));
    least = wasm_f64x2_pmin(least, finite_or_nan);
    greatest = wasm_f64x2_pmax(greatest, finite_or_nan);
  }
  range[0] = DLW_MIN(wasm_f64x2_extract_lane(least, 0), wasm_f64x2_extract_lane(least, 1));
  range[1] = DLW_MAX(wasm_f64x2_extract_lane(greatest, 0), wasm_f64x2_extract_lane(greatest, 1));
}

#else

void dlw_map_levels(const dlw_level_map* map, const double* values, uint32_t byte, uint32_t* pixels,
                    size_t count) {
  for (size_t i = 0; i < count; i++) {
    const double x = (values[i] * map->factor + map->shift) / map->divisor * map->gain;
    pixels[i] |= (x > 0 ? (uint32_t)nearbyint(DLW_MIN(x, UINT8_MAX)) : 0) << 8 * byte;
  }
}

void dlw_widen_range(const double* values, size_t count, double range[2]) {
  for (size_t i = 0; i < count; i++) {
    if (!isfinite(values[i])) continue;
    range[0] = DLW_MIN(range[0], values[i]);
    range[1] = DLW_MAX(range[1], values[i]);
  }
}

#endif
