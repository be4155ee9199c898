// SIMD128 steps between float32 and the narrow floats. None multiplies floats: on many processors
// that is slow for subnormals. That to float16 reads its figures from the format, as Chromium
// rebuilds a literal vector in every turn of a loop.
#include "float16.h"
#include "step.h"

#if DLW_SIMD

DLW_STEP_KERNEL(decode_bf16) {
  const v128_t zero = wasm_i32x4_splat(0);
  DLW_EACH (16, 2, 4) {
    dlw_store_zipped(out, 0, zero, dlw_load(in, 0), 2);
    dlw_store_zipped(out, 2, zero, dlw_load(in, 1), 2);
  }
}

DLW_STEP_KERNEL(decode_f16) {
  const dlw_float16_constants constants = dlw_float16_constants_load();
  DLW_EACH (8, 2, 4) {
    v128_t values[2];
    dlw_float16_decode(dlw_load(in, 0), &constants, values);
    dlw_store(out, 0, values[0]);
    dlw_store(out, 1, values[1]);
  }
}

// Every value of 8 bits or fewer is a bfloat16. Shifting and rebiasing gives that for all normal
// codes. The others are among the first and last 16, so tables of 16 bytes can correct them.
enum { FIRST_LOW, FIRST_HIGH, LAST_LOW, LAST_HIGH };

static uint32_t last_magnitude(const dlw_float_format* format) {
  return (dlw_float_sign_bit(format) - 1) & 0xff;
}

static void tabulate_corrections(dlw_step* step) {
  const dlw_float_format* format = step->format;
  for (uint32_t i = 0; i < 32; i++) {
    const bool last = i >= 16;
    const uint32_t code = last ? last_magnitude(format) ^ (i - 16) : i;
    const uint32_t as_normal = (code << (7 - format->mantissa_bits)) + ((127U - format->bias) << 7);
    const uint32_t fix = last && code < 16 ? 0 : as_normal ^ dlw_float_decode(format, code) >> 16;
    step->tables[last ? LAST_LOW : FIRST_LOW][i % 16] = (uint8_t)fix;
    step->tables[last ? LAST_HIGH : FIRST_HIGH][i % 16] = (uint8_t)(fix >> 8);
  }
}

DLW_TEMPLATE v128_t look_up(const dlw_step* step, int table, v128_t index) {
  return wasm_i8x16_swizzle(wasm_v128_load(step->tables[table]), index);
}

DLW_TEMPLATE void decode_8_as(const dlw_step* step, const uint8_t* in, uint8_t* out, size_t count,
                              bool has_lone_nan) {
  const dlw_float_format* format = step->format;
  const v128_t zero = wasm_i32x4_splat(0);
  const v128_t last = wasm_u8x16_splat((uint8_t)last_magnitude(format));
  const v128_t scale = wasm_i16x8_splat((int16_t)(1 << (7 - format->mantissa_bits)));
  const v128_t sign_scale = wasm_i16x8_splat((int16_t)(1 << (8 - format->bits)));
  const v128_t rebias = wasm_i16x8_splat((int16_t)((127 - format->bias) << 7));
  DLW_EACH (16, 1, 4) {
    const v128_t code = dlw_load(in, 0);
    const v128_t magnitude = wasm_v128_and(code, last);
    const v128_t from_last = wasm_v128_xor(magnitude, last);
    const v128_t sign = wasm_i16x8_mul(wasm_v128_xor(code, magnitude), sign_scale);
    v128_t fix_low =
        wasm_v128_or(look_up(step, FIRST_LOW, magnitude), look_up(step, LAST_LOW, from_last));
    v128_t fix_high =
        wasm_v128_or(look_up(step, FIRST_HIGH, magnitude), look_up(step, LAST_HIGH, from_last));
    fix_high = wasm_v128_or(fix_high, sign);
    if (has_lone_nan) {  // turns -0 into 0xffc0
      const v128_t is_nan = wasm_i8x16_eq(code, wasm_u8x16_splat(0x80));
      fix_low = wasm_v128_xor(fix_low, wasm_v128_and(is_nan, wasm_u8x16_splat(0xc0)));
      fix_high = wasm_v128_xor(fix_high, wasm_v128_and(is_nan, wasm_u8x16_splat(0x7f)));
    }
    const v128_t wide[2] = {dlw_zip_low(magnitude, zero, 1), dlw_zip_high(magnitude, zero, 1)};
    const v128_t fix[2] = {dlw_zip_low(fix_low, fix_high, 1), dlw_zip_high(fix_low, fix_high, 1)};
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      const v128_t as_normal = wasm_i16x8_add(wasm_i16x8_mul(wide[i], scale), rebias);
      dlw_store_zipped(out, 2 * i, zero, wasm_v128_xor(as_normal, fix[i]), 2);
    }
  }
}

DLW_STEP_KERNEL(decode_8) { decode_8_as(step, in, out, count, false); }
DLW_STEP_KERNEL(decode_8_unsigned_zero) { decode_8_as(step, in, out, count, true); }

DLW_STEP_KERNEL(encode_bf16) {
  const v128_t one = wasm_i32x4_splat(1);
  const v128_t below_half = wasm_i32x4_splat(0x7fff);
  const v128_t nan = wasm_i16x8_splat(0x7fc0);
  const v128_t magnitude_bits = wasm_i16x8_splat(0x7fff);
  DLW_EACH (8, 4, 2) {
    v128_t rounded[2];
    v128_t is_nan[2];
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      const v128_t x = dlw_load(in, i);
      is_nan[i] = wasm_f32x4_ne(x, x);
      const v128_t bias = wasm_i32x4_add(wasm_v128_and(wasm_u32x4_shr(x, 16), one), below_half);
      rounded[i] = wasm_i32x4_shr(wasm_i32x4_add(x, wasm_v128_andnot(bias, is_nan[i])), 16);
    }
    const v128_t replaced =
        wasm_v128_and(wasm_i16x8_narrow_i32x4(is_nan[0], is_nan[1]), magnitude_bits);
    dlw_store(out, 0,
              wasm_v128_bitselect(nan, wasm_i16x8_narrow_i32x4(rounded[0], rounded[1]), replaced));
  }
}

/// Lets the processor round: adding a power of two that is large enough leaves just the format's
/// mantissa in the low half of the sum. The dot product with `weights` joins it to the exponent,
/// which is in the high half. `smallest_normal` makes subnormals round at a fixed bit.
DLW_TEMPLATE v128_t round_magnitude(v128_t magnitude, v128_t smallest_normal, v128_t headroom,
                                    v128_t weights) {
  const v128_t power = wasm_v128_and(magnitude, wasm_u32x4_splat(DLW_F32_INFINITY));
  const v128_t addend = wasm_i32x4_add(wasm_i32x4_max(power, smallest_normal), headroom);
  return wasm_i32x4_dot_i16x8(wasm_f32x4_add(magnitude, addend), weights);
}

DLW_STEP_KERNEL(encode_f16) {
  const dlw_float_format* format = step->format;
  const v128_t magnitude_bits = wasm_u32x4_splat(~DLW_F32_SIGN);
  const v128_t overflow = wasm_i32x4_splat((128 + format->bias) << 23);
  const v128_t smallest_normal = wasm_i32x4_splat((128 - format->bias) << 23);
  const v128_t headroom = wasm_i32x4_splat((23 - format->mantissa_bits) << 23);
  const v128_t weights = wasm_i32x4_splat(1 << (format->mantissa_bits + 9) | 1);
  const v128_t lowest = wasm_i32x4_splat((128 - format->bias + 13) << 10);
  const v128_t nan = wasm_u16x8_splat((uint16_t)format->nan_code);
  const v128_t sign_bit = wasm_u16x8_splat((uint16_t)dlw_float_sign_bit(format));
  DLW_EACH (8, 4, 2) {
    const v128_t x[2] = {dlw_load(in, 0), dlw_load(in, 1)};
    v128_t codes[2];
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      const v128_t magnitude = wasm_f32x4_pmin(wasm_v128_and(x[i], magnitude_bits), overflow);
      codes[i] =
          wasm_i32x4_sub(round_magnitude(magnitude, smallest_normal, headroom, weights), lowest);
    }
    // NaN stays NaN through the sum, and so saturates the narrowing at one end or the other.
    const v128_t code = wasm_u16x8_min(wasm_i16x8_narrow_i32x4(codes[0], codes[1]), nan);
    const v128_t sign = wasm_v128_and(wasm_i16x8_narrow_i32x4(x[0], x[1]), sign_bit);
    dlw_store(out, 0, wasm_v128_or(code, sign));
  }
}

DLW_STEP_KERNEL(encode_8) {
  const dlw_float_format* format = step->format;
  const int spare_bits = 7 - format->mantissa_bits;
  const int smallest_exponent = 128 - format->bias;
  const v128_t magnitude_bits = wasm_u32x4_splat(~DLW_F32_SIGN);
  const v128_t too_large = wasm_u32x4_splat(dlw_float_decode(format, format->max_code) + (1 << 23));
  const v128_t smallest_normal = wasm_i32x4_splat(smallest_exponent << 23);
  const v128_t headroom = wasm_i32x4_splat((16 + spare_bits) << 23);
  const v128_t weights = wasm_i32x4_splat(1 << 16 | 1 << spare_bits);
  const v128_t lowest = wasm_i16x8_splat((int16_t)((smallest_exponent + 16 + spare_bits) << 7));
  const v128_t zero = wasm_i32x4_splat(0);
  const v128_t overflow = wasm_u8x16_splat((uint8_t)format->overflow_code);
  const v128_t nan = wasm_u8x16_splat((uint8_t)format->nan_code);
  const v128_t sign_bit = wasm_u8x16_splat((uint8_t)dlw_float_sign_bit(format));
  const v128_t unsigned_zero = wasm_i8x16_splat(format->family == DLW_FLOAT_UNSIGNED_ZERO ? -1 : 0);
  const v128_t nan_sign = format->family == DLW_FLOAT_FINITE ? zero : sign_bit;
  DLW_EACH (16, 4, 1) {
    v128_t x[4];
    v128_t nans[4];
    v128_t codes[4];
    DLW_UNROLL
    for (size_t i = 0; i < 4; i++) {
      x[i] = dlw_load(in, i);
      nans[i] = wasm_f32x4_ne(x[i], x[i]);
      const v128_t magnitude = wasm_i32x4_min(wasm_v128_and(x[i], magnitude_bits), too_large);
      codes[i] = round_magnitude(magnitude, smallest_normal, headroom, weights);
    }
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      const v128_t half = wasm_i16x8_narrow_i32x4(codes[2 * i], codes[2 * i + 1]);
      codes[i] = wasm_u16x8_shr(wasm_i16x8_sub(half, lowest), (uint32_t)spare_bits);
    }
    const v128_t code = wasm_u8x16_min(wasm_u8x16_narrow_i16x8(codes[0], codes[1]), overflow);
    const v128_t negative = wasm_i8x16_lt(dlw_narrow_to_bytes(x), zero);
    const v128_t signless = wasm_v128_and(wasm_i8x16_eq(code, zero), unsigned_zero);
    const v128_t number =
        wasm_v128_or(code, wasm_v128_and(wasm_v128_andnot(negative, signless), sign_bit));
    const v128_t signed_nan = wasm_v128_or(nan, wasm_v128_and(negative, nan_sign));
    dlw_store(out, 0, wasm_v128_bitselect(signed_nan, number, dlw_narrow_to_bytes(nans)));
  }
}

DLW_STEP_KERNEL(encode_power_of_two) {
  const v128_t zero = wasm_i32x4_splat(0);
  const v128_t infinity = wasm_u32x4_splat(DLW_F32_INFINITY);
  const v128_t first_tie = wasm_u32x4_splat(DLW_F32_FIRST_POWER_TIE);
  const v128_t half = wasm_i32x4_splat(1 << 22);
  DLW_EACH (16, 4, 1) {
    v128_t codes[4];
    DLW_UNROLL
    for (size_t i = 0; i < 4; i++) {
      const v128_t x = dlw_load(in, i);
      // Negatives, NaN and zero all count as infinity, whose exponent is the code of NaN.
      const v128_t bits = wasm_u32x4_min(wasm_v128_or(x, wasm_i32x4_eq(x, zero)), infinity);
      const v128_t code = wasm_u32x4_shr(wasm_i32x4_add(bits, half), 23);
      codes[i] = wasm_v128_andnot(code, wasm_i32x4_lt(bits, first_tie));
    }
    dlw_store(out, 0,
              wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(codes[0], codes[1]),
                                      wasm_i16x8_narrow_i32x4(codes[2], codes[3])));
  }
}

void dlw_step_vectorize_narrow(dlw_step* step) {
  static dlw_step_kernel* const KERNELS[DLW_OP_COUNT] = {
      [DLW_OP_DECODE_8] = decode_8,
      [DLW_OP_DECODE_F16] = decode_f16,
      [DLW_OP_DECODE_BF16] = decode_bf16,
      [DLW_OP_ENCODE_8] = encode_8,
      [DLW_OP_ENCODE_POWER_OF_TWO] = encode_power_of_two,
      [DLW_OP_ENCODE_F16] = encode_f16,
      [DLW_OP_ENCODE_BF16] = encode_bf16,
  };
  step->simd = KERNELS[step->op];
  if (step->op != DLW_OP_DECODE_8) return;
  tabulate_corrections(step);
  if (step->format->family == DLW_FLOAT_UNSIGNED_ZERO) step->simd = decode_8_unsigned_zero;
}

#endif
