// Packed data, lowest bits first. Every write keeps the other bits of the bytes that it touches.
#ifndef DLW_SRC_KERNELS_BITS_H_
#define DLW_SRC_KERNELS_BITS_H_

#include "kernel.h"

/// Reads `bits` bits, at most 8.
static inline uint32_t dlw_read_bits(dlw_bit_pointer pointer, int bits) {
  const uint8_t* at = dlw_bit_pointer_byte(pointer);
  const int shift = (int)(pointer.bit & 7);
  const uint32_t word = at[0] | (uint32_t)at[shift + bits > 8] << 8;
  return word >> shift & ((1U << bits) - 1);
}

/// Writes the low `bits` bits of `value`, at most 8.
static inline void dlw_write_bits(dlw_bit_pointer pointer, int bits, uint32_t value) {
  uint8_t* at = dlw_bit_pointer_byte(pointer);
  const int shift = (int)(pointer.bit & 7);
  const uint32_t mask = ((1U << bits) - 1) << shift;
  const uint32_t word = value << shift & mask;
  at[0] = (uint8_t)((at[0] & ~mask) | word);
  if (mask > UINT8_MAX) at[1] = (uint8_t)((at[1] & ~mask >> 8) | word >> 8);
}

/// Copies a run of bits from any position to any other. The two do not overlap.
void dlw_copy_bits(dlw_bit_pointer from, dlw_bit_pointer to, int64_t nbits);
/// Gives each of `count` elements of 1 to 7 bits, which lie `stride_bits` apart, a byte.
void dlw_unpack(dlw_bit_pointer from, int64_t stride_bits, int bits, bool is_signed, uint8_t* out,
                size_t count);
/// The reverse. It drops the upper bits of each byte.
void dlw_pack(const uint8_t* in, dlw_bit_pointer to, int64_t stride_bits, int bits, size_t count);

#endif  // DLW_SRC_KERNELS_BITS_H_
