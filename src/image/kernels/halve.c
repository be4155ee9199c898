#include "halve.h"

/// The left one of the two bytes in a row that make the result's byte `at`.
static size_t left_of(size_t at, size_t pitch) { return 2 * at - at % pitch; }

#if DLW_SIMD

DLW_TEMPLATE v128_t add_neighbours(const uint8_t* in, v128_t picks) {
  return wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_swizzle(wasm_v128_load(in), picks));
}

void dlw_halve_rows(const uint8_t* upper, const uint8_t* lower, size_t pitch, uint8_t* out,
                    size_t nbytes) {
  uint8_t indices[16];
  for (size_t i = 0; i < 16; i++) indices[i] = (uint8_t)(left_of(i / 2, pitch) + i % 2 * pitch);
  const v128_t picks = wasm_v128_load(indices);
  for (size_t at = 0; at < nbytes; at += 8 - 8 % pitch) {
    const v128_t sums = wasm_i16x8_add(add_neighbours(upper + 2 * at, picks),
                                       add_neighbours(lower + 2 * at, picks));
    const v128_t means = wasm_u16x8_shr(wasm_i16x8_add(sums, wasm_i16x8_splat(2)), 2);
    wasm_v128_store64_lane(out + at, wasm_u8x16_narrow_i16x8(means, means), 0);
  }
}

#else

void dlw_halve_rows(const uint8_t* upper, const uint8_t* lower, size_t pitch, uint8_t* out,
                    size_t nbytes) {
  for (size_t at = 0; at < nbytes; at++) {
    const size_t left = left_of(at, pitch);
    const size_t right = left + pitch;
    out[at] = (uint8_t)((upper[left] + upper[right] + lower[left] + lower[right] + 2) / 4);
  }
}

#endif
