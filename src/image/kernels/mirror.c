#include "mirror.h"

/// How far before the end of a row the mirrored row's byte `at` lies.
static size_t distance_back(size_t at, size_t pitch) { return at + pitch - 2 * (at % pitch); }

void dlw_mirror_row(const uint8_t* end, size_t pitch, uint8_t* out, size_t nbytes) {
  size_t at = 0;
#if DLW_SIMD
  uint8_t indices[16];
  for (size_t i = 0; i < 16; i++) indices[i] = (uint8_t)(16 - distance_back(i, pitch));
  const v128_t picks = wasm_v128_load(indices);
  for (; at + 16 <= nbytes; at += 16 - 16 % pitch)
    wasm_v128_store(out + at, wasm_i8x16_swizzle(wasm_v128_load(end - at - 16), picks));
#endif
  for (; at < nbytes; at++) out[at] = *(end - distance_back(at, pitch));
}
