#include "step.h"

/// Defines a kernel that stores `expression` of each element `x`.
#define MAP(name, In, Out, expression)                                                    \
  static void name(const dlw_step* step, const uint8_t* in, uint8_t* out, size_t count) { \
    const dlw_step s = {.is_signed = step->is_signed,                                     \
                        .min = step->min,                                                 \
                        .max = step->max,                                                 \
                        .mask = step->mask,                                               \
                        .format = step->format};                                          \
    (void)s; /* a copy, which stores through `out` cannot alias */                        \
    for (size_t i = 0; i < count; i++) {                                                  \
      In x;                                                                               \
      memcpy(&x, in + i * sizeof x, sizeof x);                                            \
      const Out y = expression;                                                           \
      memcpy(out + i * sizeof y, &y, sizeof y);                                           \
    }                                                                                     \
  }

typedef struct pair {
  uint64_t low, high;
} pair;

typedef union f32_bits {
  uint32_t bits;
  float value;
} f32_bits;

typedef union f64_bits {
  uint64_t bits;
  double value;
} f64_bits;

DLW_TEMPLATE uint64_t clamp_integer(const dlw_step* step, int64_t x) {
  // Flipping the top bit orders unsigned values as signed ones, so one comparison serves both.
  const int64_t flip = step->is_signed ? 0 : INT64_MIN;
  const int64_t raised = DLW_MAX(x ^ flip, step->min ^ flip);
  return (uint64_t)(DLW_MIN(raised, (int64_t)step->max ^ flip) ^ flip);
}

DLW_TEMPLATE uint64_t truncate_float(const dlw_step* step, double x) {
  if (x >= (double)step->max) return step->max;
  if (x >= 0x1p63) return (uint64_t)x;
  if (x > (double)step->min) return (uint64_t)(int64_t)x;
  return x == x ? (uint64_t)step->min : 0;
}

/// Both halves are exact, so the sum rounds once. Unlike a cast from uint64_t, it never branches.
DLW_TEMPLATE double integer_to_double(uint64_t x, bool is_signed) {
  const int64_t high = is_signed ? (int64_t)x >> 32 : (int64_t)(x >> 32);
  return (double)high * 0x1p32 + (double)(int64_t)(x & UINT32_MAX);
}

DLW_TEMPLATE uint64_t round_to_odd(uint64_t x, uint64_t dropped) {
  return (x | ((x & dropped) + dropped)) & ~dropped;
}

DLW_TEMPLATE double integer_to_odd_double(uint64_t x, bool is_signed) {
  const bool exact = (x + (is_signed ? UINT64_C(1) << 52 : 0)) >> 53 == 0;
  return integer_to_double(round_to_odd(x, exact ? 0 : 0x7ff), is_signed);
}

DLW_TEMPLATE float double_to_odd_float(uint64_t bits) {
  const double x = (f64_bits){round_to_odd(bits, DLW_ODD_DROPPED_BITS)}.value;
  return (float)(x > 0 && x < DLW_ODD_SMALLEST ? DLW_ODD_SMALLEST : x);
}

#define CLAMP_FLOAT(x, limit) ((x) > (limit) ? (limit) : (x) < -(limit) ? -(limit) : (x))

MAP(widen_8, uint8_t, uint16_t, s.is_signed ? (uint16_t)(int8_t)x : x)
MAP(widen_16, uint16_t, uint32_t, s.is_signed ? (uint32_t)(int16_t)x : x)
MAP(widen_32, uint32_t, uint64_t, s.is_signed ? (uint64_t)(int32_t)x : x)
MAP(widen_64, uint64_t, pair, ((pair){x, 0}))
MAP(narrow_16, uint16_t, uint8_t, (uint8_t)x)
MAP(narrow_32, uint32_t, uint16_t, (uint16_t)x)
MAP(narrow_64, uint64_t, uint32_t, (uint32_t)x)
MAP(clamp_32, uint32_t, uint32_t,
    (uint32_t)clamp_integer(&s, s.is_signed ? (int64_t)(int32_t)x : (int64_t)x))
MAP(clamp_64, int64_t, uint64_t, clamp_integer(&s, x))
MAP(nonzero_8, uint8_t, uint8_t, (x & s.mask) != 0)
MAP(nonzero_16, uint16_t, uint8_t, (x & s.mask) != 0)
MAP(nonzero_32, uint32_t, uint8_t, (x & s.mask) != 0)
MAP(nonzero_64, uint64_t, uint8_t, (x & s.mask) != 0)
MAP(nonzero_128, pair, uint8_t, ((x.low | x.high) & s.mask) != 0)
MAP(i8_to_f32, uint8_t, float, (float)(s.is_signed ? (int8_t)x : x))
MAP(i32_to_f32, int32_t, float, (float)x)
MAP(i32_to_f64, uint32_t, double, s.is_signed ? (double)(int32_t)x : (double)x)
MAP(i64_to_f64, uint64_t, double, integer_to_double(x, s.is_signed))
MAP(f32_to_i8, float, uint8_t, (uint8_t)truncate_float(&s, x))
MAP(f32_to_i32, float, uint32_t, (uint32_t)truncate_float(&s, x))
MAP(f64_to_i32, double, uint32_t, (uint32_t)truncate_float(&s, x))
MAP(f64_to_i64, double, uint64_t, truncate_float(&s, x))
MAP(f32_to_f64, float, double, x)
MAP(f64_to_f32, double, float, (float)x)
MAP(clamp_f32, float, float, CLAMP_FLOAT(x, (f32_bits){(uint32_t)s.max}.value))
MAP(clamp_f64, double, double, CLAMP_FLOAT(x, (f64_bits){s.max}.value))
MAP(i64_to_f64_odd, uint64_t, double, integer_to_odd_double(x, s.is_signed))
MAP(f64_to_f32_odd, uint64_t, float, double_to_odd_float(x))
MAP(decode_8, uint8_t, uint32_t, dlw_float_decode(s.format, x))
MAP(decode_16, uint16_t, uint32_t, dlw_float_decode(s.format, x))
MAP(encode_8, uint32_t, uint8_t, (uint8_t)dlw_float_encode(s.format, x))
MAP(encode_16, uint32_t, uint16_t, (uint16_t)dlw_float_encode(s.format, x))

dlw_step_kernel* const DLW_PORTABLE_STEPS[DLW_OP_COUNT] = {
    [DLW_OP_WIDEN_8] = widen_8,
    [DLW_OP_WIDEN_16] = widen_16,
    [DLW_OP_WIDEN_32] = widen_32,
    [DLW_OP_WIDEN_64] = widen_64,
    [DLW_OP_NARROW_16] = narrow_16,
    [DLW_OP_NARROW_32] = narrow_32,
    [DLW_OP_NARROW_64] = narrow_64,
    [DLW_OP_CLAMP_32] = clamp_32,
    [DLW_OP_CLAMP_64] = clamp_64,
    [DLW_OP_NONZERO_8] = nonzero_8,
    [DLW_OP_NONZERO_16] = nonzero_16,
    [DLW_OP_NONZERO_32] = nonzero_32,
    [DLW_OP_NONZERO_64] = nonzero_64,
    [DLW_OP_NONZERO_128] = nonzero_128,
    [DLW_OP_I8_TO_F32] = i8_to_f32,
    [DLW_OP_I32_TO_F32] = i32_to_f32,
    [DLW_OP_I32_TO_F64] = i32_to_f64,
    [DLW_OP_I64_TO_F64] = i64_to_f64,
    [DLW_OP_F32_TO_I8] = f32_to_i8,
    [DLW_OP_F32_TO_I32] = f32_to_i32,
    [DLW_OP_F64_TO_I32] = f64_to_i32,
    [DLW_OP_F64_TO_I64] = f64_to_i64,
    [DLW_OP_F32_TO_F64] = f32_to_f64,
    [DLW_OP_F64_TO_F32] = f64_to_f32,
    [DLW_OP_CLAMP_F32] = clamp_f32,
    [DLW_OP_CLAMP_F64] = clamp_f64,
    [DLW_OP_I64_TO_F64_ODD] = i64_to_f64_odd,
    [DLW_OP_F64_TO_F32_ODD] = f64_to_f32_odd,
    [DLW_OP_DECODE_8] = decode_8,
    [DLW_OP_DECODE_F16] = decode_16,
    [DLW_OP_DECODE_BF16] = decode_16,
    [DLW_OP_ENCODE_8] = encode_8,
    [DLW_OP_ENCODE_POWER_OF_TWO] = encode_8,
    [DLW_OP_ENCODE_F16] = encode_16,
    [DLW_OP_ENCODE_BF16] = encode_16,
};
