#include "warp.h"

#include <math.h>

enum {
  ONE = 1 << DLW_WARP_FRACTION_BITS,
  TERMS_IN_FRACTION = 1 << (DLW_WARP_TERM_BITS - DLW_WARP_FRACTION_BITS),
  WEIGHT_BITS = 2 * DLW_WARP_FRACTION_BITS,
};

#if DLW_SIMD

void dlw_warp_row(const dlw_warp_source* source, const dlw_warp_line* line, uint8_t* out,
                  size_t count) {
  const uint8_t* pixels = source->pixels;
  const size_t pitch = source->pitch;
  const size_t stride = source->stride;
  const v128_t picks = dlw_neighbour_picks((uint32_t)pitch);
  const v128_t origin = wasm_v128_load(line->origin);
  const v128_t step = wasm_v128_load(line->step);
  const v128_t last =
      wasm_f64x2_mul(wasm_v128_load(source->last), wasm_f64x2_splat(1 << DLW_WARP_TERM_BITS));
  v128_t index = wasm_f64x2_splat(line->first);
  for (; count > 0; count--, out += pitch, index = wasm_f64x2_add(index, wasm_f64x2_splat(1))) {
    const v128_t terms = wasm_f64x2_add(origin, wasm_f64x2_nearest(wasm_f64x2_mul(index, step)));
    const v128_t inside = wasm_f64x2_pmin(wasm_f64x2_pmax(wasm_f64x2_splat(0), terms), last);
    // Beside 2^52, the low bits of a double are the integer itself.
    const v128_t position = wasm_u64x2_shr(wasm_f64x2_add(inside, wasm_f64x2_splat(0x1p52)),
                                           DLW_WARP_TERM_BITS - DLW_WARP_FRACTION_BITS);
    const uint32_t x = wasm_u32x4_extract_lane(position, 0);
    const uint32_t y = wasm_u32x4_extract_lane(position, 2);
    const uint8_t* corner = pixels + y / ONE * stride + x / ONE * pitch;
    const uint32_t across = (ONE - x % ONE) | x % ONE << 16;
    const uint32_t lower = across * (y % ONE);
    const v128_t sum = wasm_i32x4_add(
        wasm_i32x4_dot_i16x8(wasm_i8x16_swizzle(wasm_v128_load64_zero(corner), picks),
                             wasm_u32x4_splat(across * ONE - lower)),
        wasm_i32x4_dot_i16x8(wasm_i8x16_swizzle(wasm_v128_load64_zero(corner + stride), picks),
                             wasm_u32x4_splat(lower)));
    const v128_t lanes =
        wasm_u32x4_shr(wasm_i32x4_add(sum, wasm_i32x4_splat(1 << (WEIGHT_BITS - 1))), WEIGHT_BITS);
    const v128_t words = wasm_i16x8_narrow_i32x4(lanes, lanes);
    wasm_v128_store32_lane(out, wasm_u8x16_narrow_i16x8(words, words), 0);
  }
}

#else

static size_t position_of(const dlw_warp_source* source, const dlw_warp_line* line, int axis,
                          size_t i) {
  const double terms = line->origin[axis] + nearbyint((line->first + (double)i) * line->step[axis]);
  const double last = source->last[axis] * (1 << DLW_WARP_TERM_BITS);
  return (size_t)((terms > 0 ? DLW_MIN(terms, last) : 0) / (double)TERMS_IN_FRACTION);
}

void dlw_warp_row(const dlw_warp_source* source, const dlw_warp_line* line, uint8_t* out,
                  size_t count) {
  const size_t pitch = source->pitch;
  for (size_t i = 0; i < count; i++, out += pitch) {
    const size_t x = position_of(source, line, 0, i);
    const size_t y = position_of(source, line, 1, i);
    for (size_t c = 0; c < dlw_resampled_pitch(pitch); c++) {
      const uint8_t* upper = source->pixels + y / ONE * source->stride + x / ONE * pitch + c;
      const uint8_t* lower = upper + source->stride;
      const size_t sum = (ONE - y % ONE) * ((ONE - x % ONE) * upper[0] + x % ONE * upper[pitch]) +
                         y % ONE * ((ONE - x % ONE) * lower[0] + x % ONE * lower[pitch]);
      out[c] = (uint8_t)((sum + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS);
    }
  }
}

#endif
