#include "alpha.h"

#include <math.h>

/// The upper pixel's share of a colour has this many fractional bits.
enum { SHARE_BITS = 15 };

#if DLW_SIMD

/// The low bits of each lane become the nearest integer, which is less than 2^22.
DLW_TEMPLATE v128_t round_to_low_bits(v128_t x) {
  return wasm_f32x4_add(x, wasm_f32x4_splat(0x1p23F));
}

DLW_TEMPLATE v128_t alphas_of(v128_t pixels) {
  const v128_t lift = wasm_f32x4_splat(0x1p23F);
  return wasm_f32x4_sub(wasm_v128_or(wasm_u32x4_shr(pixels, 24), lift), lift);
}

DLW_TEMPLATE v128_t with_alphas(v128_t pixels, v128_t alphas) {
  return wasm_v128_or(wasm_v128_and(pixels, wasm_i32x4_splat(0xffffff)),
                      wasm_i32x4_shl(round_to_low_bits(alphas), 24));
}

DLW_TEMPLATE v128_t mix_words(v128_t under, v128_t over, v128_t shares) {
  return wasm_i16x8_add(under, wasm_i16x8_q15mulr_sat(wasm_i16x8_sub(over, under), shares));
}

DLW_TEMPLATE v128_t mix_floats(v128_t from, v128_t to, v128_t fraction) {
  return wasm_f32x4_add(from, wasm_f32x4_mul(wasm_f32x4_sub(to, from), fraction));
}

void dlw_alpha_composite(const uint8_t* over, uint8_t* under, size_t count) {
  const v128_t one = wasm_f32x4_splat(1);
  const v128_t low_bytes = wasm_i16x8_splat(UINT8_MAX);
  for (size_t at = 0; at < 4 * count; at += 16) {
    const v128_t top = wasm_v128_load(over + at);
    const v128_t bottom = wasm_v128_load(under + at);
    const v128_t cover = alphas_of(top);
    const v128_t gap = wasm_f32x4_sub(one, wasm_f32x4_mul(cover, wasm_f32x4_splat(1.0F / 255)));
    const v128_t alpha = wasm_f32x4_add(cover, wasm_f32x4_mul(alphas_of(bottom), gap));
    const v128_t share = round_to_low_bits(wasm_f32x4_div(
        wasm_f32x4_mul(cover, wasm_f32x4_splat(INT16_MAX)), wasm_f32x4_pmax(alpha, one)));
    const v128_t shares = wasm_i16x8_shuffle(share, share, 0, 0, 2, 2, 4, 4, 6, 6);
    const v128_t red_blue =
        mix_words(wasm_v128_and(bottom, low_bytes), wasm_v128_and(top, low_bytes), shares);
    const v128_t green = mix_words(wasm_u16x8_shr(bottom, 8), wasm_u16x8_shr(top, 8), shares);
    wasm_v128_store(under + at,
                    with_alphas(wasm_v128_or(red_blue, wasm_i16x8_shl(green, 8)), alpha));
  }
}

void dlw_alpha_stretch(const float* in, const uint32_t* starts, const float* fractions, float* out,
                       size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const v128_t left =
        wasm_v128_load64_lane(in + starts[i + 1], wasm_v128_load64_zero(in + starts[i]), 1);
    const v128_t right =
        wasm_v128_load64_lane(in + starts[i + 3], wasm_v128_load64_zero(in + starts[i + 2]), 1);
    wasm_v128_store(out + i, mix_floats(wasm_i32x4_shuffle(left, right, 0, 2, 4, 6),
                                        wasm_i32x4_shuffle(left, right, 1, 3, 5, 7),
                                        wasm_v128_load(fractions + i)));
  }
}

#else

void dlw_alpha_composite(const uint8_t* over, uint8_t* under, size_t count) {
  for (size_t i = 0; i < count; i++, over += 4, under += 4) {
    const float cover = over[3];
    const float alpha = cover + (float)under[3] * (1 - cover * (1.0F / 255));
    const int share = (int)nearbyintf(cover * INT16_MAX / DLW_MAX(alpha, 1));
    for (size_t c = 0; c < 3; c++) {
      const int rise = ((over[c] - under[c]) * share + (1 << (SHARE_BITS - 1))) >> SHARE_BITS;
      under[c] = (uint8_t)(under[c] + rise);
    }
    under[3] = (uint8_t)nearbyintf(alpha);
  }
}

void dlw_alpha_stretch(const float* in, const uint32_t* starts, const float* fractions, float* out,
                       size_t count) {
  for (size_t i = 0; i < count; i++)
    out[i] = in[starts[i]] + (in[starts[i] + 1] - in[starts[i]]) * fractions[i];
}

#endif

void dlw_alpha_put(const float* upper, const float* lower, float fraction, uint8_t* pixels,
                   size_t count) {
  size_t i = 0;
#if DLW_SIMD
  const v128_t fractions = wasm_f32x4_splat(fraction);
  for (; i + 4 <= count; i += 4) {
    const v128_t x = mix_floats(wasm_v128_load(upper + i), wasm_v128_load(lower + i), fractions);
    const v128_t clamped =
        wasm_f32x4_pmin(wasm_f32x4_pmax(x, wasm_f32x4_splat(0)), wasm_f32x4_splat(UINT8_MAX));
    wasm_v128_store(pixels + 4 * i, with_alphas(wasm_v128_load(pixels + 4 * i), clamped));
  }
#endif
  for (; i < count; i++) {
    const float x = upper[i] + (lower[i] - upper[i]) * fraction;
    pixels[4 * i + 3] = x > 0 ? (uint8_t)nearbyintf(DLW_MIN(x, UINT8_MAX)) : 0;
  }
}
