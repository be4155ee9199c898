#include "bitmap.h"

void dlw_bitmap_pack(const dlw_bitmap* bitmap, int32_t y, const uint8_t* bytes) {
  uint8_t* row = (uint8_t*)dlw_bitmap_row(bitmap, y);
  const size_t width = (size_t)bitmap->width;
  size_t x = 0;
#if DLW_SIMD
  for (; x + 16 <= width; x += 16) {
    const v128_t is_clear = wasm_i8x16_eq(wasm_v128_load(bytes + x), wasm_i8x16_splat(0));
    const uint16_t bits = (uint16_t)~wasm_i8x16_bitmask(is_clear);
    memcpy(row + x / 8, &bits, sizeof bits);
  }
#endif
  for (; x < width; x++) row[x / 8] |= (uint8_t)((bytes[x] != 0) << x % 8);
}

/// For each pixel of a word, whether the one to its left is set.
DLW_TEMPLATE uint64_t left_neighbours(const uint64_t* word) {
  return word[0] << 1 | word[-1] >> 63;
}

size_t dlw_bitmap_count_runs(const dlw_bitmap* bitmap) {
  const uint64_t* end = dlw_bitmap_row(bitmap, bitmap->height);
  size_t count = 0;
  for (const uint64_t* word = dlw_bitmap_row(bitmap, 0); word < end; word++) {
    count += (size_t)__builtin_popcountll(*word & ~left_neighbours(word));
  }
  return count;
}

size_t dlw_bitmap_find_runs(const dlw_bitmap* bitmap, int32_t y, dlw_run* out) {
  const uint64_t* row = dlw_bitmap_row(bitmap, y);
  size_t started = 0, ended = 0;
  for (size_t i = 0; i < bitmap->pitch; i++) {
    const uint64_t left = left_neighbours(row + i);
    for (uint64_t bits = row[i] & ~left; bits != 0; bits &= bits - 1) {
      out[started++].start = (int32_t)(64 * i) + __builtin_ctzll(bits);
    }
    for (uint64_t bits = ~row[i] & left; bits != 0; bits &= bits - 1) {
      out[ended++].end = (int32_t)(64 * i) + __builtin_ctzll(bits);
    }
  }
  return ended;
}
