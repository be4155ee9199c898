// The steps that casts are chained from. Each maps an array of one fixed-width type to another.
#ifndef DLW_SRC_KERNELS_STEP_H_
#define DLW_SRC_KERNELS_STEP_H_

#include "kernel.h"
#include "narrow_float.h"

typedef enum dlw_op {
  // Integers, named by the width that they read. Widening extends the sign if `is_signed`.
  DLW_OP_WIDEN_8,
  DLW_OP_WIDEN_16,
  DLW_OP_WIDEN_32,
  DLW_OP_WIDEN_64,  ///< Always with zeros: it gives a float64 an imaginary part.
  DLW_OP_NARROW_16,
  DLW_OP_NARROW_32,
  DLW_OP_NARROW_64,
  DLW_OP_CLAMP_32,  ///< To `min`..`max`.
  DLW_OP_CLAMP_64,
  // A byte that says whether any bit of `mask` is set.
  DLW_OP_NONZERO_8,
  DLW_OP_NONZERO_16,
  DLW_OP_NONZERO_32,
  DLW_OP_NONZERO_64,
  DLW_OP_NONZERO_128,
  // Integer to float.
  DLW_OP_I8_TO_F32,
  DLW_OP_I32_TO_F32,  ///< Always signed.
  DLW_OP_I32_TO_F64,
  DLW_OP_I64_TO_F64,
  // Float to integer: truncated, clamped to `min`..`max`, and 0 for NaN.
  DLW_OP_F32_TO_I8,
  DLW_OP_F32_TO_I32,
  DLW_OP_F64_TO_I32,
  DLW_OP_F64_TO_I64,
  // Float to float.
  DLW_OP_F32_TO_F64,
  DLW_OP_F64_TO_F32,
  DLW_OP_CLAMP_F32,  ///< To plus or minus the float whose bits are `max`.
  DLW_OP_CLAMP_F64,
  // These round to odd: dropped bits leave a trace in the last kept one, so that a later step's
  // rounding to a narrower type gives what a single rounding would.
  DLW_OP_I64_TO_F64_ODD,
  DLW_OP_F64_TO_F32_ODD,
  // Between float32 and the narrow float `format`, whose codes of under 8 bits take a byte each.
  DLW_OP_DECODE_8,
  DLW_OP_DECODE_F16,
  DLW_OP_DECODE_BF16,
  DLW_OP_ENCODE_8,
  DLW_OP_ENCODE_POWER_OF_TWO,
  DLW_OP_ENCODE_F16,
  DLW_OP_ENCODE_BF16,
  DLW_OP_COUNT,
} dlw_op;

typedef struct dlw_step dlw_step;
typedef void dlw_step_kernel(const dlw_step* step, const uint8_t* in, uint8_t* out, size_t count);

struct dlw_step {
  dlw_op op;
  uint8_t in_bytes, out_bytes;
  bool is_signed;
  int64_t min;
  uint64_t max;
  uint64_t mask;
  const dlw_float_format* format;
  dlw_step_kernel* simd;  ///< NULL, or a kernel for any multiple of DLW_STEP_BLOCK elements.
  uint8_t tables[4][16];  ///< For `simd`.
};

enum { DLW_STEP_BLOCK = 16 };

/// The float64 mantissa bits that DLW_OP_F64_TO_F32_ODD drops. The 13 that stay are enough for
/// float16, and few enough to be exact where bfloat16's subnormals lie among float32's.
#define DLW_ODD_DROPPED_BITS ((UINT64_C(1) << 39) - 1)
/// DLW_OP_F64_TO_F32_ODD raises smaller positive values to this, since e8m0 tells them from zero.
#define DLW_ODD_SMALLEST 0x1p-140

/// The definition of each step, for builds without SIMD and for tails.
extern dlw_step_kernel* const DLW_PORTABLE_STEPS[DLW_OP_COUNT];

/// Sets `simd` and `tables`, where this build has a SIMD kernel for the step.
void dlw_step_vectorize(dlw_step* step);

#if DLW_SIMD
/// The part of dlw_step_vectorize() for narrow floats.
void dlw_step_vectorize_narrow(dlw_step* step);

/// Opens a SIMD kernel. Its loops are written with DLW_EACH.
#define DLW_STEP_KERNEL(name)                                                                     \
  static void name(const dlw_step* step __attribute__((unused)), const uint8_t* in, uint8_t* out, \
                   size_t count)

/// Runs the statement that follows on each `lanes` elements, with `in` and `out` at them.
#define DLW_EACH(lanes, in_bytes, out_bytes) \
  for (; count > 0;                          \
       count -= (lanes), in += (size_t)(lanes) * (in_bytes), out += (size_t)(lanes) * (out_bytes))

/// The `index`th vector at an address.
DLW_TEMPLATE v128_t dlw_load(const uint8_t* in, size_t index) {
  return wasm_v128_load(in + 16 * index);
}
DLW_TEMPLATE void dlw_store(uint8_t* out, size_t index, v128_t value) {
  wasm_v128_store(out + 16 * index, value);
}

/// Stores the lanes of `low`, each followed by its lane of `high`, as vectors `index` and the next.
DLW_TEMPLATE void dlw_store_zipped(uint8_t* out, size_t index, v128_t low, v128_t high,
                                   size_t size) {
  dlw_store(out, index, dlw_zip_low(low, high, size));
  dlw_store(out, index + 1, dlw_zip_high(low, high, size));
}

/// Sixteen 32-bit lanes as bytes, with signed saturation, which keeps signs and masks.
DLW_TEMPLATE v128_t dlw_narrow_to_bytes(const v128_t lanes[4]) {
  return wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(lanes[0], lanes[1]),
                                 wasm_i16x8_narrow_i32x4(lanes[2], lanes[3]));
}
#endif

#endif  // DLW_SRC_KERNELS_STEP_H_
