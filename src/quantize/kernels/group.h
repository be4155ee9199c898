// Sixteen small integers, which every block encoding is taken apart into.
#ifndef DLW_SRC_QUANTIZE_KERNELS_GROUP_H_
#define DLW_SRC_QUANTIZE_KERNELS_GROUP_H_

#include "kernels/kernel.h"

enum { DLW_GROUP_VALUES = 16 };

/// Operators work on each byte, so a layout is written once for SIMD and for other targets.
typedef uint8_t dlw_group __attribute__((vector_size(DLW_GROUP_VALUES)));

DLW_TEMPLATE dlw_group dlw_group_load(const void* in) {
  dlw_group group;
  memcpy(&group, in, sizeof group);
  return group;
}

/// Field number `index`, from the lowest, of each of 16 bytes that are cut into fields of `bits`.
DLW_TEMPLATE dlw_group dlw_group_field(const uint8_t* in, size_t bits, size_t index) {
  return dlw_group_load(in) >> (uint8_t)(bits * index) & (uint8_t)((1U << bits) - 1);
}

/// The entry of `table` for each index, which is below 16.
DLW_TEMPLATE dlw_group dlw_group_look_up(dlw_group table, dlw_group indices) {
#if DLW_SIMD
  return (dlw_group)wasm_i8x16_swizzle((v128_t)table, (v128_t)indices);
#else
  for (int i = 0; i < DLW_GROUP_VALUES; i++) indices[i] = table[indices[i]];
  return indices;
#endif
}

/// Writes `integer * scale + bias` for each byte, taken as signed, as group number `index` of
/// `out`.
DLW_TEMPLATE void dlw_group_write(float* out, size_t index, dlw_group group, float scale,
                                  float bias) {
  out += index * DLW_GROUP_VALUES;
#if DLW_SIMD
  v128_t bytes = (v128_t)group;
#ifdef __wasm__
  // If the compiler sees that no byte is negative, it converts as unsigned, which x86 does slowly.
  __asm__("" : "+r"(bytes));
#endif
  const v128_t halves[] = {wasm_i16x8_extend_low_i8x16(bytes), wasm_i16x8_extend_high_i8x16(bytes)};
  DLW_UNROLL
  for (size_t i = 0; i < 4; i++) {
    const v128_t integers = i % 2 == 0 ? wasm_i32x4_extend_low_i16x8(halves[i / 2])
                                       : wasm_i32x4_extend_high_i16x8(halves[i / 2]);
    const v128_t scaled =
        wasm_f32x4_mul(wasm_f32x4_convert_i32x4(integers), wasm_f32x4_splat(scale));
    wasm_v128_store(out + 4 * i, wasm_f32x4_add(scaled, wasm_f32x4_splat(bias)));
  }
#else
  for (int i = 0; i < DLW_GROUP_VALUES; i++) out[i] = (float)(int8_t)group[i] * scale + bias;
#endif
}

#endif  // DLW_SRC_QUANTIZE_KERNELS_GROUP_H_
