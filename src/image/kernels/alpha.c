#include "alpha.h"

#include <math.h>

#include "constant.h"

/// The upper pixel's share of a colour has this many fractional bits.
enum { SHARE_BITS = 15 };

#if DLW_SIMD

/// Added to this, a float rounds to an integer, which the sum has in its low bits.
static const float LIFT = 0x1p23F;
enum { COLOR_BITS = 0xffffff };

DLW_TEMPLATE v128_t alphas_of(v128_t pixels, v128_t lift) {
  return wasm_f32x4_sub(wasm_v128_or(wasm_u32x4_shr(pixels, 24), lift), lift);
}

DLW_TEMPLATE v128_t with_alphas(v128_t pixels, v128_t color_bits, v128_t lifted_alphas) {
  return wasm_v128_or(wasm_v128_and(pixels, color_bits), wasm_i32x4_shl(lifted_alphas, 24));
}

DLW_TEMPLATE v128_t mix_words(v128_t under, v128_t over, v128_t shares) {
  return wasm_i16x8_add(under, wasm_i16x8_q15mulr_sat(wasm_i16x8_sub(over, under), shares));
}

DLW_TEMPLATE v128_t mix_floats(v128_t from, v128_t to, v128_t fraction) {
  return wasm_f32x4_add(from, wasm_f32x4_mul(wasm_f32x4_sub(to, from), fraction));
}

void dlw_alpha_composite(const uint8_t* over, uint8_t* under, size_t count) {
  const v128_t one = dlw_held_f32x4(1);
  const v128_t per_level = dlw_held_f32x4(1.0F / 255);
  const v128_t whole_share = dlw_held_f32x4(INT16_MAX);
  const v128_t lift = dlw_held_f32x4(LIFT);
  const v128_t even_bytes = dlw_held_i32x4(0xff00ff);
  const v128_t color_bits = dlw_held_i32x4(COLOR_BITS);
  for (size_t at = 0; at < 4 * count; at += 16) {
    const v128_t top = wasm_v128_load(over + at);
    const v128_t bottom = wasm_v128_load(under + at);
    const v128_t cover = alphas_of(top, lift);
    const v128_t gap = wasm_f32x4_sub(one, wasm_f32x4_mul(cover, per_level));
    const v128_t alpha = wasm_f32x4_add(cover, wasm_f32x4_mul(alphas_of(bottom, lift), gap));
    const v128_t share =
        wasm_f32x4_div(wasm_f32x4_mul(cover, whole_share), wasm_f32x4_pmax(alpha, one));
    const v128_t upper_words = wasm_i32x4_shl(wasm_f32x4_add(share, lift), 16);
    const v128_t shares = wasm_v128_or(upper_words, wasm_u32x4_shr(upper_words, 16));
    const v128_t red_blue =
        mix_words(wasm_v128_and(bottom, even_bytes), wasm_v128_and(top, even_bytes), shares);
    const v128_t green = mix_words(wasm_u16x8_shr(bottom, 8), wasm_u16x8_shr(top, 8), shares);
    const v128_t colors = wasm_v128_or(red_blue, wasm_i16x8_shl(green, 8));
    wasm_v128_store(under + at, with_alphas(colors, color_bits, wasm_f32x4_add(alpha, lift)));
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
  const v128_t clear = dlw_held_f32x4(0);
  const v128_t opaque = dlw_held_f32x4(UINT8_MAX);
  const v128_t lift = dlw_held_f32x4(LIFT);
  const v128_t color_bits = dlw_held_i32x4(COLOR_BITS);
  for (; i + 16 <= count; i += 16) {
    DLW_UNROLL
    for (size_t j = 0; j < 16; j += 4) {
      const size_t at = i + j;
      const v128_t x =
          mix_floats(wasm_v128_load(upper + at), wasm_v128_load(lower + at), fractions);
      const v128_t lifted =
          wasm_f32x4_add(wasm_f32x4_pmin(wasm_f32x4_pmax(x, clear), opaque), lift);
      wasm_v128_store(pixels + 4 * at,
                      with_alphas(wasm_v128_load(pixels + 4 * at), color_bits, lifted));
    }
  }
#endif
  for (; i < count; i++) {
    const float x = upper[i] + (lower[i] - upper[i]) * fraction;
    pixels[4 * i + 3] = x > 0 ? (uint8_t)nearbyintf(DLW_MIN(x, UINT8_MAX)) : 0;
  }
}
