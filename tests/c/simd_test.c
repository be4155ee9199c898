// The intrinsics that native_simd.h defines, against C's arithmetic. On wasm32 the same checks meet
// the real instructions.
#include <math.h>

#include "check.h"
#include "kernels/kernel.h"

#if DLW_SIMD

static const double REALS[] = {0,        0.49, 0.5,  1.5,   2.5,      0x1p23 + 1, 0x1p31 - 0.5,
                               0x1p31,   1e9,  1e30, 1e300, INFINITY, 0x1p31 + 1, 0x1p52 + 1,
                               0x1p-140, NAN};

static bool is_same(double a, double b) {
  return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

static int32_t saturated(double value) {
  return isnan(value) ? 0 : (int32_t)fmax(INT32_MIN, fmin(INT32_MAX, value));
}

TEST(simd_rounding_equals_that_of_libm) {
  for (size_t i = 0; i < 2 * COUNT(REALS); i++) {
    const double wide = i % 2 == 0 ? REALS[i / 2] : -REALS[i / 2];
    const v128_t doubles = wasm_f64x2_make(0, wide);
    CHECK(is_same(wasm_f64x2_extract_lane(wasm_f64x2_nearest(doubles), 1), rint(wide)));
    CHECK(is_same(wasm_f64x2_extract_lane(wasm_f64x2_trunc(doubles), 1), trunc(wide)));
    CHECK(is_same(wasm_f64x2_extract_lane(wasm_f64x2_floor(doubles), 1), floor(wide)));
    const v128_t integers = wasm_i32x4_trunc_sat_f64x2_zero(doubles);
    CHECK(wasm_i32x4_extract_lane(integers, 1) == saturated(wide));
    CHECK(wasm_i64x2_extract_lane(integers, 1) == 0);
    CHECK(wasm_f64x2_extract_lane(wasm_f64x2_convert_low_i32x4(integers), 1) == saturated(wide));

    const v128_t floats = wasm_f32x4_demote_f64x2_zero(doubles);
    const float narrow = wasm_f32x4_extract_lane(floats, 1);
    CHECK(is_same(wasm_f32x4_extract_lane(wasm_f32x4_nearest(floats), 1), rintf(narrow)));
    CHECK(is_same(wasm_f32x4_extract_lane(wasm_f32x4_trunc(floats), 1), truncf(narrow)));
  }
}

TEST(simd_fixed_point_products_round_and_saturate) {
  const int16_t factors[] = {INT16_MIN, INT16_MIN + 1, -16384, -1, 0, 1, 3, 16384, INT16_MAX};
  for (size_t i = 0; i < COUNT(factors) * COUNT(factors); i++) {
    const int16_t a = factors[i / COUNT(factors)];
    const int16_t b = factors[i % COUNT(factors)];
    const v128_t products = wasm_i16x8_q15mulr_sat(wasm_i16x8_splat(a), wasm_i16x8_splat(b));
    CHECK(wasm_i16x8_extract_lane(products, 5) == fmin(floor(a * b / 32768.0 + 0.5), INT16_MAX));
  }
}

TEST(simd_widening_loads_read_eight_bytes) {
  const uint8_t bytes[] = {0, 1, 2, 3, 4, 5, 6, 0xfe, 0xff};
  CHECK(wasm_i16x8_extract_lane(wasm_i16x8_load8x8(bytes + 1), 6) == -2);
  CHECK(wasm_i16x8_extract_lane(wasm_u16x8_load8x8(bytes + 1), 6) == 0xfe);
  CHECK(wasm_i32x4_extract_lane(wasm_i32x4_load16x4(bytes + 1), 3) == -2);
  CHECK(wasm_i32x4_extract_lane(wasm_u32x4_load16x4(bytes + 1), 3) == 0xfffe);
}

#endif
