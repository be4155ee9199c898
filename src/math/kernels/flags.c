#include "flags.h"

enum { WORD_BYTES = sizeof(uint64_t) };

/// The top bit of each byte that is not 0, among those from `at` on that fit a word.
DLW_TEMPLATE uint64_t marks_at(const uint8_t* flags, size_t at, size_t count) {
  const uint64_t low_bits = UINT64_C(0x7f7f7f7f7f7f7f7f);
  uint64_t word = 0;
  if (count - at >= WORD_BYTES) {
    memcpy(&word, flags + at, WORD_BYTES);
  } else {
    for (size_t i = count; i-- > at;) word = word << 8 | flags[i];
  }
  return (((word & low_bits) + low_bits) | word) & ~low_bits;
}

size_t dlw_flags_count(const uint8_t* flags, size_t count) {
  size_t found = 0;
  for (size_t at = 0; at < count; at += WORD_BYTES)
    found += (size_t)__builtin_popcountll(marks_at(flags, at, count));
  return found;
}

/// Moves on by `distance` elements, and gives the index there.
DLW_TEMPLATE void advance(dlw_odometer* at, uint32_t distance, int32_t* out) {
  for (int32_t i = at->ndim - 1; i >= 0; i--) {
    uint32_t index = at->index[i] + distance;
    distance = 0;
    if (index >= at->shape[i]) {
      distance = index / at->shape[i];
      index %= at->shape[i];
    }
    at->index[i] = index;
    out[i] = (int32_t)index;
  }
}

int32_t* dlw_flags_list(const uint8_t* flags, size_t count, dlw_odometer* at, int32_t* out) {
  uint32_t previous = 0;
  for (size_t first = 0; first < count; first += WORD_BYTES) {
    for (uint64_t marks = marks_at(flags, first, count); marks != 0; marks &= marks - 1) {
      const uint32_t position = (uint32_t)first + (uint32_t)__builtin_ctzll(marks) / 8;
      advance(at, position - previous, out);
      previous = position;
      out += at->ndim;
    }
  }
  int32_t unlisted[DLW_MAX_NDIM];
  advance(at, (uint32_t)count - previous, unlisted);
  return out;
}
