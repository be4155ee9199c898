// SIMD128 steps on integers, float32 and float64.
#include "step.h"

#if DLW_SIMD

DLW_TEMPLATE v128_t all_if(bool condition) { return wasm_i32x4_splat(condition ? -1 : 0); }

DLW_TEMPLATE void widen(bool is_signed, const uint8_t* in, uint8_t* out, size_t count,
                        size_t size) {
  const v128_t signs = all_if(is_signed);
  const v128_t zero = wasm_i32x4_splat(0);
  DLW_EACH (16, size, 2 * size) {
    DLW_UNROLL
    for (size_t i = 0; i < size; i++) {
      const v128_t x = dlw_load(in, i);
      const v128_t negative = size == 1   ? wasm_i8x16_lt(x, zero)
                              : size == 2 ? wasm_i16x8_shr(x, 15)
                                          : wasm_i32x4_shr(x, 31);
      dlw_store_zipped(out, 2 * i, x, wasm_v128_and(negative, signs), size);
    }
  }
}

DLW_STEP_KERNEL(widen_8) { widen(step->is_signed, in, out, count, 1); }
DLW_STEP_KERNEL(widen_16) { widen(step->is_signed, in, out, count, 2); }
DLW_STEP_KERNEL(widen_32) { widen(step->is_signed, in, out, count, 4); }

DLW_STEP_KERNEL(narrow_16) {
  const v128_t low = wasm_i16x8_splat(0xff);
  DLW_EACH (16, 2, 1) {
    dlw_store(out, 0,
              wasm_u8x16_narrow_i16x8(wasm_v128_and(dlw_load(in, 0), low),
                                      wasm_v128_and(dlw_load(in, 1), low)));
  }
}

DLW_STEP_KERNEL(narrow_32) {
  const v128_t low = wasm_i32x4_splat(0xffff);
  DLW_EACH (8, 4, 2) {
    dlw_store(out, 0,
              wasm_u16x8_narrow_i32x4(wasm_v128_and(dlw_load(in, 0), low),
                                      wasm_v128_and(dlw_load(in, 1), low)));
  }
}

DLW_STEP_KERNEL(narrow_64) {
  DLW_EACH (4, 8, 4) {
    dlw_store(out, 0, wasm_i32x4_shuffle(dlw_load(in, 0), dlw_load(in, 1), 0, 2, 4, 6));
  }
}

DLW_TEMPLATE v128_t clamp_lanes(v128_t x, v128_t min, v128_t max) {
  return wasm_i32x4_min(wasm_i32x4_max(x, min), max);
}

DLW_STEP_KERNEL(clamp_32) {
  const v128_t flip = wasm_i32x4_splat(step->is_signed ? 0 : INT32_MIN);
  const v128_t min = wasm_v128_xor(wasm_i32x4_splat((int32_t)step->min), flip);
  const v128_t max = wasm_v128_xor(wasm_u32x4_splat((uint32_t)step->max), flip);
  DLW_EACH (4, 4, 4) {
    dlw_store(out, 0,
              wasm_v128_xor(clamp_lanes(wasm_v128_xor(dlw_load(in, 0), flip), min, max), flip));
  }
}

DLW_STEP_KERNEL(nonzero_8) {
  const v128_t one = wasm_i8x16_splat(1);
  DLW_EACH (16, 1, 1) {
    dlw_store(out, 0, wasm_u8x16_min(dlw_load(in, 0), one));
  }
}

DLW_STEP_KERNEL(nonzero_32) {
  const v128_t mask = wasm_u32x4_splat((uint32_t)step->mask);
  const v128_t one = wasm_i8x16_splat(1);
  DLW_EACH (16, 4, 1) {
    v128_t lanes[4];
    DLW_UNROLL
    for (size_t i = 0; i < 4; i++) lanes[i] = wasm_v128_and(dlw_load(in, i), mask);
    dlw_store(out, 0, wasm_u8x16_min(dlw_narrow_to_bytes(lanes), one));
  }
}

DLW_STEP_KERNEL(i8_to_f32) {
  const v128_t mask = wasm_i32x4_splat(step->is_signed ? -1 : 0xff);
  DLW_EACH (16, 1, 4) {
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      const v128_t x = wasm_i16x8_load8x8(in + 8 * i);
      dlw_store(out, 2 * i,
                wasm_f32x4_convert_i32x4(wasm_v128_and(wasm_i32x4_extend_low_i16x8(x), mask)));
      dlw_store(out, 2 * i + 1,
                wasm_f32x4_convert_i32x4(wasm_v128_and(wasm_i32x4_extend_high_i16x8(x), mask)));
    }
  }
}

DLW_STEP_KERNEL(i32_to_f32) {
  DLW_EACH (4, 4, 4) {
    dlw_store(out, 0, wasm_f32x4_convert_i32x4(dlw_load(in, 0)));
  }
}

DLW_STEP_KERNEL(i32_to_f64) {
  const v128_t flip = wasm_i32x4_splat(step->is_signed ? 0 : INT32_MIN);
  const v128_t shift = wasm_f64x2_splat(step->is_signed ? 0 : 0x1p31);
  DLW_EACH (2, 4, 8) {
    const v128_t x = wasm_v128_xor(wasm_v128_load64_zero(in), flip);
    dlw_store(out, 0, wasm_f64x2_add(wasm_f64x2_convert_low_i32x4(x), shift));
  }
}

DLW_TEMPLATE v128_t round_to_odd(v128_t x, v128_t dropped) {
  const v128_t trace = wasm_i64x2_add(wasm_v128_and(x, dropped), dropped);
  return wasm_v128_andnot(wasm_v128_or(x, trace), dropped);
}

/// Each 32-bit half becomes the mantissa of a power of two, which is then taken off exactly.
DLW_TEMPLATE void i64_to_f64_as(bool to_odd, bool is_signed, const uint8_t* in, uint8_t* out,
                                size_t count) {
  const v128_t zero = wasm_i32x4_splat(0);
  const v128_t low_half = wasm_u64x2_splat(UINT32_MAX);
  const v128_t low_power = wasm_f64x2_splat(0x1p52);
  const v128_t high_power = wasm_f64x2_splat(is_signed ? 0x1p84 + 0x1p63 : 0x1p84);
  const v128_t powers = wasm_f64x2_add(high_power, low_power);
  const v128_t centre = wasm_u64x2_splat(is_signed ? UINT64_C(1) << 52 : 0);
  const v128_t lowest_bits = wasm_u64x2_splat(0x7ff);
  DLW_EACH (2, 8, 8) {
    v128_t x = dlw_load(in, 0);
    if (to_odd) {
      const v128_t exact = wasm_i64x2_eq(wasm_u64x2_shr(wasm_i64x2_add(x, centre), 53), zero);
      x = round_to_odd(x, wasm_v128_andnot(lowest_bits, exact));
    }
    const v128_t high = wasm_f64x2_sub(wasm_v128_xor(wasm_u64x2_shr(x, 32), high_power), powers);
    dlw_store(out, 0, wasm_f64x2_add(high, wasm_v128_or(wasm_v128_and(x, low_half), low_power)));
  }
}

DLW_STEP_KERNEL(i64_to_f64) { i64_to_f64_as(false, step->is_signed, in, out, count); }
DLW_STEP_KERNEL(i64_to_f64_odd) { i64_to_f64_as(true, step->is_signed, in, out, count); }

DLW_STEP_KERNEL(f32_to_i8) {
  const v128_t min = wasm_i16x8_splat((int16_t)step->min);
  const v128_t max = wasm_i16x8_splat((int16_t)step->max);
  const v128_t low = wasm_i16x8_splat(0xff);
  DLW_EACH (16, 4, 1) {
    v128_t halves[2];
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      const v128_t x = wasm_i16x8_narrow_i32x4(wasm_i32x4_trunc_sat_f32x4(dlw_load(in, 2 * i)),
                                               wasm_i32x4_trunc_sat_f32x4(dlw_load(in, 2 * i + 1)));
      halves[i] = wasm_v128_and(wasm_i16x8_min(wasm_i16x8_max(x, min), max), low);
    }
    dlw_store(out, 0, wasm_u8x16_narrow_i16x8(halves[0], halves[1]));
  }
}

DLW_STEP_KERNEL(f32_to_i32) {
  const v128_t min = wasm_i32x4_splat((int32_t)step->min);
  const v128_t max = wasm_i32x4_splat((int32_t)step->max);
  DLW_EACH (4, 4, 4) {
    dlw_store(out, 0, clamp_lanes(wasm_i32x4_trunc_sat_f32x4(dlw_load(in, 0)), min, max));
  }
}

DLW_STEP_KERNEL(f64_to_i32) {
  const v128_t min = wasm_i32x4_splat((int32_t)step->min);
  const v128_t max = wasm_i32x4_splat((int32_t)step->max);
  DLW_EACH (4, 8, 4) {
    const v128_t x = dlw_zip_low(wasm_i32x4_trunc_sat_f64x2_zero(dlw_load(in, 0)),
                                 wasm_i32x4_trunc_sat_f64x2_zero(dlw_load(in, 1)), 8);
    dlw_store(out, 0, clamp_lanes(x, min, max));
  }
}

/// SIMD128 has no 64-bit truncation, and clamping one by one mispredicts on mixed data. So this
/// splits the magnitude into 32-bit halves, which adding 2^52 leaves in the low mantissa bits.
DLW_STEP_KERNEL(f64_to_i64) {
  const v128_t min = wasm_f64x2_splat((double)step->min);
  const v128_t max = wasm_f64x2_splat((double)step->max);
  const v128_t exact_max = wasm_u64x2_splat(step->max);
  const v128_t magic = wasm_f64x2_splat(0x1p52);
  const v128_t up = wasm_f64x2_splat(0x1p32);
  const v128_t down = wasm_f64x2_splat(0x1p-32);
  DLW_EACH (2, 8, 8) {
    const v128_t raw = dlw_load(in, 0);
    const v128_t x =
        wasm_f64x2_trunc(wasm_f64x2_pmax(wasm_v128_and(raw, wasm_f64x2_eq(raw, raw)), min));
    const v128_t magnitude = wasm_f64x2_abs(x);
    const v128_t high = wasm_f64x2_trunc(wasm_f64x2_mul(magnitude, down));
    const v128_t low = wasm_f64x2_sub(magnitude, wasm_f64x2_mul(high, up));
    const v128_t joined = wasm_v128_or(wasm_i64x2_shl(wasm_f64x2_add(high, magic), 32),
                                       wasm_v128_xor(wasm_f64x2_add(low, magic), magic));
    const v128_t negative = wasm_f64x2_lt(x, magnitude);
    const v128_t integer = wasm_i64x2_sub(wasm_v128_xor(joined, negative), negative);
    dlw_store(out, 0, wasm_v128_bitselect(exact_max, integer, wasm_f64x2_ge(x, max)));
  }
}

DLW_STEP_KERNEL(f32_to_f64) {
  DLW_EACH (8, 4, 8) {
    DLW_UNROLL
    for (size_t i = 0; i < 4; i++)
      dlw_store(out, i, wasm_f64x2_promote_low_f32x4(wasm_v128_load64_zero(in + 8 * i)));
  }
}

DLW_TEMPLATE v128_t demote(v128_t a, v128_t b) {
  return dlw_zip_low(wasm_f32x4_demote_f64x2_zero(a), wasm_f32x4_demote_f64x2_zero(b), 8);
}

DLW_STEP_KERNEL(f64_to_f32) {
  DLW_EACH (4, 8, 4) {
    dlw_store(out, 0, demote(dlw_load(in, 0), dlw_load(in, 1)));
  }
}

DLW_STEP_KERNEL(f64_to_f32_odd) {
  const v128_t dropped = wasm_u64x2_splat(DLW_ODD_DROPPED_BITS);
  const v128_t smallest = wasm_f64x2_splat(DLW_ODD_SMALLEST);
  const v128_t zero = wasm_f64x2_splat(0);
  DLW_EACH (4, 8, 4) {
    v128_t halves[2];
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      const v128_t x = dlw_load(in, i);
      const v128_t odd = round_to_odd(x, dropped);
      halves[i] = wasm_v128_bitselect(wasm_f64x2_pmax(odd, smallest), odd, wasm_f64x2_gt(x, zero));
    }
    dlw_store(out, 0, demote(halves[0], halves[1]));
  }
}

DLW_STEP_KERNEL(clamp_f32) {
  const v128_t max = wasm_u32x4_splat((uint32_t)step->max);
  const v128_t min = wasm_f32x4_neg(max);
  // The pseudo-minimum and -maximum pass a NaN in their first operand through.
  DLW_EACH (4, 4, 4) {
    dlw_store(out, 0, wasm_f32x4_pmin(wasm_f32x4_pmax(dlw_load(in, 0), min), max));
  }
}

static dlw_step_kernel* const SIMD_STEPS[DLW_OP_COUNT] = {
    [DLW_OP_WIDEN_8] = widen_8,
    [DLW_OP_WIDEN_16] = widen_16,
    [DLW_OP_WIDEN_32] = widen_32,
    [DLW_OP_NARROW_16] = narrow_16,
    [DLW_OP_NARROW_32] = narrow_32,
    [DLW_OP_NARROW_64] = narrow_64,
    [DLW_OP_CLAMP_32] = clamp_32,
    [DLW_OP_NONZERO_8] = nonzero_8,
    [DLW_OP_NONZERO_32] = nonzero_32,
    [DLW_OP_I8_TO_F32] = i8_to_f32,
    [DLW_OP_I32_TO_F32] = i32_to_f32,
    [DLW_OP_I32_TO_F64] = i32_to_f64,
    [DLW_OP_I64_TO_F64] = i64_to_f64,
    [DLW_OP_I64_TO_F64_ODD] = i64_to_f64_odd,
    [DLW_OP_F32_TO_I8] = f32_to_i8,
    [DLW_OP_F32_TO_I32] = f32_to_i32,
    [DLW_OP_F64_TO_I32] = f64_to_i32,
    [DLW_OP_F64_TO_I64] = f64_to_i64,
    [DLW_OP_F32_TO_F64] = f32_to_f64,
    [DLW_OP_F64_TO_F32] = f64_to_f32,
    [DLW_OP_F64_TO_F32_ODD] = f64_to_f32_odd,
    [DLW_OP_CLAMP_F32] = clamp_f32,
};

void dlw_step_vectorize(dlw_step* step) {
  step->simd = SIMD_STEPS[step->op];
  if (step->format != NULL) dlw_step_vectorize_narrow(step);
}

#else

void dlw_step_vectorize(dlw_step* step) { (void)step; }

#endif
