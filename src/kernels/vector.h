// Four floats at a time. The compiler's vector types become SIMD instructions on every target, so
// kernels that use them are written once, and only these few operations have a portable twin.
#ifndef DLW_SRC_KERNELS_VECTOR_H_
#define DLW_SRC_KERNELS_VECTOR_H_

#include <math.h>

#include "kernel.h"

typedef float dlw_floats __attribute__((vector_size(16)));
/// Also what a comparison gives: all ones where it holds.
typedef int32_t dlw_ints __attribute__((vector_size(16)));

enum { DLW_LANES = 4 };

DLW_TEMPLATE dlw_floats dlw_floats_repeat(float value) {
  return (dlw_floats){value, value, value, value};
}

/// The four floats from number `index` on.
DLW_TEMPLATE dlw_floats dlw_floats_load(const void* in, size_t index) {
  dlw_floats lanes;
  memcpy(&lanes, (const uint8_t*)in + index * sizeof(float), sizeof lanes);
  return lanes;
}

DLW_TEMPLATE void dlw_floats_store(void* out, size_t index, dlw_floats lanes) {
  memcpy((uint8_t*)out + index * sizeof(float), &lanes, sizeof lanes);
}

DLW_TEMPLATE dlw_ints dlw_floats_is_nan(dlw_floats lanes) {
  return lanes != lanes;  // NOLINT(misc-redundant-expression)
}

DLW_TEMPLATE dlw_floats dlw_floats_choose(dlw_ints mask, dlw_floats yes, dlw_floats no) {
  return (dlw_floats)(((dlw_ints)yes & mask) | ((dlw_ints)no & ~mask));
}

/// Lane j of `out[i]` is lane i of `in[j]`.
DLW_TEMPLATE void dlw_floats_transpose(const dlw_floats in[DLW_LANES], dlw_floats out[DLW_LANES]) {
  const dlw_floats low01 = __builtin_shufflevector(in[0], in[1], 0, 4, 1, 5);
  const dlw_floats low23 = __builtin_shufflevector(in[2], in[3], 0, 4, 1, 5);
  const dlw_floats high01 = __builtin_shufflevector(in[0], in[1], 2, 6, 3, 7);
  const dlw_floats high23 = __builtin_shufflevector(in[2], in[3], 2, 6, 3, 7);
  out[0] = __builtin_shufflevector(low01, low23, 0, 1, 4, 5);
  out[1] = __builtin_shufflevector(low01, low23, 2, 3, 6, 7);
  out[2] = __builtin_shufflevector(high01, high23, 0, 1, 4, 5);
  out[3] = __builtin_shufflevector(high01, high23, 2, 3, 6, 7);
}

// dlw_floats_max() and dlw_floats_min() give `a` for equals, and if either is NaN.
// dlw_ints_bits() has a bit for each lane of a comparison, lowest first.
#if DLW_SIMD
DLW_TEMPLATE dlw_floats dlw_floats_max(dlw_floats a, dlw_floats b) {
  return (dlw_floats)wasm_f32x4_pmax((v128_t)a, (v128_t)b);
}
DLW_TEMPLATE dlw_floats dlw_floats_min(dlw_floats a, dlw_floats b) {
  return (dlw_floats)wasm_f32x4_pmin((v128_t)a, (v128_t)b);
}
DLW_TEMPLATE dlw_ints dlw_ints_max(dlw_ints a, dlw_ints b) {
  return (dlw_ints)wasm_i32x4_max((v128_t)a, (v128_t)b);
}
DLW_TEMPLATE uint32_t dlw_ints_bits(dlw_ints mask) { return wasm_i32x4_bitmask((v128_t)mask); }
#else
DLW_TEMPLATE dlw_floats dlw_floats_max(dlw_floats a, dlw_floats b) {
  return dlw_floats_choose(a < b, b, a);
}
DLW_TEMPLATE dlw_floats dlw_floats_min(dlw_floats a, dlw_floats b) {
  return dlw_floats_choose(b < a, b, a);
}
DLW_TEMPLATE dlw_ints dlw_ints_max(dlw_ints a, dlw_ints b) { return a ^ ((a ^ b) & (a < b)); }
DLW_TEMPLATE uint32_t dlw_ints_bits(dlw_ints mask) {
  return (uint32_t)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
}
#endif

/// The greatest lane, in every lane.
DLW_TEMPLATE dlw_floats dlw_floats_max_of_lanes(dlw_floats lanes) {
  lanes = dlw_floats_max(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1));
  return dlw_floats_max(lanes, __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2));
}

/// One step of four argmaxes, which start at -infinity and label 0. `label` rises from step to
/// step.
DLW_TEMPLATE void dlw_floats_keep_greater(dlw_floats values, dlw_ints label, dlw_floats* best,
                                          dlw_ints* labels) {
  // Every NaN turns into all ones, so that only the first changes the bits of `best`.
  const dlw_ints greater = (dlw_ints)dlw_floats_max(*best, values) | dlw_floats_is_nan(values);
  *labels = dlw_ints_max(*labels, label & ~(greater == (dlw_ints)*best));
  *best = (dlw_floats)greater;
}

#endif  // DLW_SRC_KERNELS_VECTOR_H_
