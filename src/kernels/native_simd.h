// The intrinsics of wasm_simd128.h on other processors, through SIMDe.
#ifndef DLW_SRC_KERNELS_NATIVE_SIMD_H_
#define DLW_SRC_KERNELS_NATIVE_SIMD_H_

#define SIMDE_WASM_SIMD128_ENABLE_NATIVE_ALIASES
#include <simde/wasm/simd128.h>

// SIMDe 0.8.2 does these lane by lane on x86, which has instructions for them.
#ifdef SIMDE_X86_SSE4_1_NATIVE

#define DLW_ROUND_F32(a, mode) \
  _mm_castps_si128(_mm_round_ps(_mm_castsi128_ps(a), (mode) | _MM_FROUND_NO_EXC))
#define DLW_ROUND_F64(a, mode) \
  _mm_castpd_si128(_mm_round_pd(_mm_castsi128_pd(a), (mode) | _MM_FROUND_NO_EXC))

static inline __m128i dlw_x86_load_low(const void* in) { return simde_wasm_v128_load64_zero(in); }

/// x86 wraps the one product that overflows, -1 times -1, to the one value that no other gives.
static inline __m128i dlw_x86_multiply_q15(__m128i a, __m128i b) {
  const __m128i product = _mm_mulhrs_epi16(a, b);
  return _mm_xor_si128(product, _mm_cmpeq_epi16(product, _mm_set1_epi16(INT16_MIN)));
}

/// x86 gives INT32_MIN for all that is out of range, which is right only below it.
static inline __m128i dlw_x86_truncate_doubles(__m128i a) {
  const __m128d values = _mm_castsi128_pd(a);
  const __m128d numbers = _mm_and_pd(values, _mm_cmpord_pd(values, values));
  return _mm_cvttpd_epi32(_mm_min_pd(numbers, _mm_set1_pd(INT32_MAX)));
}

#undef wasm_f32x4_nearest
#define wasm_f32x4_nearest(a) DLW_ROUND_F32(a, _MM_FROUND_TO_NEAREST_INT)
#undef wasm_f32x4_trunc
#define wasm_f32x4_trunc(a) DLW_ROUND_F32(a, _MM_FROUND_TO_ZERO)
#undef wasm_f64x2_nearest
#define wasm_f64x2_nearest(a) DLW_ROUND_F64(a, _MM_FROUND_TO_NEAREST_INT)
#undef wasm_f64x2_trunc
#define wasm_f64x2_trunc(a) DLW_ROUND_F64(a, _MM_FROUND_TO_ZERO)
#undef wasm_f64x2_floor
#define wasm_f64x2_floor(a) DLW_ROUND_F64(a, _MM_FROUND_TO_NEG_INF)
#undef wasm_f64x2_convert_low_i32x4
#define wasm_f64x2_convert_low_i32x4(a) _mm_castpd_si128(_mm_cvtepi32_pd(a))
#undef wasm_i32x4_trunc_sat_f64x2_zero
#define wasm_i32x4_trunc_sat_f64x2_zero(a) dlw_x86_truncate_doubles(a)
#undef wasm_i16x8_q15mulr_sat
#define wasm_i16x8_q15mulr_sat(a, b) dlw_x86_multiply_q15(a, b)
#undef wasm_i16x8_load8x8
#define wasm_i16x8_load8x8(in) _mm_cvtepi8_epi16(dlw_x86_load_low(in))
#undef wasm_u16x8_load8x8
#define wasm_u16x8_load8x8(in) _mm_cvtepu8_epi16(dlw_x86_load_low(in))
#undef wasm_i32x4_load16x4
#define wasm_i32x4_load16x4(in) _mm_cvtepi16_epi32(dlw_x86_load_low(in))
#undef wasm_u32x4_load16x4
#define wasm_u32x4_load16x4(in) _mm_cvtepu16_epi32(dlw_x86_load_low(in))

#endif

#endif  // DLW_SRC_KERNELS_NATIVE_SIMD_H_
