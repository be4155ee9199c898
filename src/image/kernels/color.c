#include "color.h"

/// Grey's weights, with 16 fractional bits.
enum { RED = 19595, GREEN = 38470, BLUE = 7471 };

/// The terms of a colour from YUV have this many fractional bits, and so fit 16.
enum { TERM_BITS = 6 };

static int16_t yuv_bias(const dlw_yuv_gains* gains) {
  return (int16_t)((1 << (TERM_BITS - 1)) - gains->black * gains->luma / 2);
}

#if DLW_SIMD

/// 16 levels of one colour, from their luma and from the 8 terms of their chroma.
DLW_TEMPLATE v128_t add_chroma(v128_t left, v128_t right, v128_t chroma) {
  return wasm_u8x16_narrow_i16x8(
      wasm_i16x8_shr(wasm_i16x8_add_sat(left, dlw_zip_low(chroma, chroma, 2)), TERM_BITS),
      wasm_i16x8_shr(wasm_i16x8_add_sat(right, dlw_zip_high(chroma, chroma, 2)), TERM_BITS));
}

void dlw_yuv_to_rgb(const dlw_yuv_gains* gains, dlw_yuv_row in, uint8_t* out, size_t count) {
  const v128_t zero = wasm_i16x8_splat(0);
  const v128_t sign = wasm_i16x8_splat(INT16_MIN);
  const v128_t bias = wasm_i16x8_splat(yuv_bias(gains));
  const v128_t luma = wasm_i16x8_splat(gains->luma);
  const v128_t red_v = wasm_i16x8_splat(gains->red_v);
  const v128_t green_u = wasm_i16x8_splat(gains->green_u);
  const v128_t green_v = wasm_i16x8_splat(gains->green_v);
  const v128_t blue_u = wasm_i16x8_splat(gains->blue_u);
  for (size_t i = 0; i < count; i += 16, out += 64) {
    const v128_t pairs = in.v == NULL ? wasm_v128_load(in.u + i)
                                      : dlw_zip_low(wasm_v128_load64_zero(in.u + i / 2),
                                                    wasm_v128_load64_zero(in.v + i / 2), 1);
    const v128_t u = wasm_v128_xor(wasm_i16x8_shl(pairs, 8), sign);  // (U - 128) * 256
    const v128_t v = wasm_v128_xor(wasm_i16x8_shl(wasm_u16x8_shr(pairs, 8), 8), sign);
    const v128_t y = wasm_v128_load(in.y + i);
    const v128_t left =
        wasm_i16x8_add(wasm_u16x8_shr(wasm_i16x8_mul(dlw_zip_low(y, zero, 1), luma), 1), bias);
    const v128_t right =
        wasm_i16x8_add(wasm_u16x8_shr(wasm_i16x8_mul(dlw_zip_high(y, zero, 1), luma), 1), bias);
    const v128_t red = add_chroma(left, right, wasm_i16x8_q15mulr_sat(v, red_v));
    const v128_t green = add_chroma(
        left, right,
        wasm_i16x8_add(wasm_i16x8_q15mulr_sat(u, green_u), wasm_i16x8_q15mulr_sat(v, green_v)));
    const v128_t blue = add_chroma(left, right, wasm_i16x8_q15mulr_sat(u, blue_u));
    const v128_t red_green[] = {dlw_zip_low(red, green, 1), dlw_zip_high(red, green, 1)};
    const v128_t blues[] = {dlw_zip_low(blue, zero, 1), dlw_zip_high(blue, zero, 1)};
    DLW_UNROLL
    for (size_t half = 0; half < 2; half++) {
      wasm_v128_store(out + 32 * half, dlw_zip_low(red_green[half], blues[half], 2));
      wasm_v128_store(out + 32 * half + 16, dlw_zip_high(red_green[half], blues[half], 2));
    }
  }
}

/// Swizzle indices that widen the bytes in `picks`, of each of two pixels, to 16-bit lanes.
DLW_TEMPLATE v128_t pick_from_two(v128_t picks, uint8_t pitch) {
  return wasm_i16x8_add(picks, dlw_zip_low(wasm_i16x8_splat(0), wasm_i16x8_splat(pitch), 8));
}

void dlw_composite_row(dlw_pixel_form form, const uint8_t* background, const uint8_t* in,
                       uint8_t* out, size_t count) {
  const v128_t colors = pick_from_two(
      dlw_zip_low(wasm_i32x4_splat(form.order[0] | form.order[1] << 8 | form.order[2] << 16),
                  wasm_i8x16_splat(INT8_MIN), 1),
      form.pitch);
  const v128_t alphas =
      pick_from_two(wasm_i16x8_splat((int16_t)(INT16_MIN + form.pitch - 1)), form.pitch);
  const v128_t under = wasm_u16x8_extend_low_u8x16(
      wasm_i32x4_splat(background[0] | background[1] << 8 | background[2] << 16));
  const v128_t start =
      wasm_i16x8_add(wasm_i16x8_mul(under, wasm_i16x8_splat(255)), wasm_i16x8_splat(128));
  for (size_t i = 0; i < count; i += 2) {
    const v128_t pixels = wasm_v128_load64_zero(in + i * form.pitch);
    const v128_t rise = wasm_i16x8_sub(wasm_i8x16_swizzle(pixels, colors), under);
    const v128_t sum =
        wasm_i16x8_add(start, wasm_i16x8_mul(rise, wasm_i8x16_swizzle(pixels, alphas)));
    const v128_t levels = wasm_u16x8_shr(wasm_i16x8_add(sum, wasm_u16x8_shr(sum, 8)), 8);
    wasm_v128_store64_lane(out + 4 * i, wasm_u8x16_narrow_i16x8(levels, levels), 0);
  }
}

void dlw_rgba_row(dlw_pixel_form form, bool has_alpha, const uint8_t* in, uint8_t* out,
                  size_t count) {
  const v128_t starts =
      wasm_i32x4_mul(wasm_i32x4_make(0, 1, 2, 3), wasm_i8x16_splat((int8_t)form.pitch));
  const v128_t picks =
      wasm_i8x16_add(starts, wasm_i32x4_splat(form.order[0] | form.order[1] << 8 |
                                              form.order[2] << 16 | (form.pitch - 1) << 24));
  const v128_t opaque = wasm_u32x4_splat(has_alpha ? 0 : 0xff000000);
  for (size_t i = 0; i < count; i += 4) {
    const v128_t pixels = wasm_i8x16_swizzle(wasm_v128_load(in + i * form.pitch), picks);
    wasm_v128_store(out + 4 * i, wasm_v128_or(pixels, opaque));
  }
}

void dlw_grey_row(dlw_pixel_form form, const uint8_t* in, uint8_t* out, size_t count) {
  const v128_t steps =
      wasm_i16x8_mul(wasm_i16x8_make(0, 0, 1, 1, 2, 2, 3, 3), wasm_i16x8_splat(form.pitch));
  const uint32_t green = form.order[1];
  const v128_t red_green =
      wasm_i16x8_add(steps, wasm_i32x4_splat(DLW_PICK_PAIR(form.order[0], green)));
  const v128_t blue_green =
      wasm_i16x8_add(steps, wasm_i32x4_splat(DLW_PICK_PAIR(form.order[2], green)));
  // Green's weight is too large for a signed lane, so each product takes half of it.
  const v128_t first = wasm_i32x4_splat(RED | GREEN / 2 << 16);
  const v128_t second = wasm_i32x4_splat(BLUE | GREEN / 2 << 16);
  const v128_t half = wasm_i32x4_splat(1 << 15);
  for (size_t i = 0; i < count; i += 8) {
    v128_t grey[2];
    DLW_UNROLL
    for (size_t j = 0; j < 2; j++) {
      const v128_t pixels = wasm_v128_load(in + (i + 4 * j) * form.pitch);
      const v128_t sum =
          wasm_i32x4_add(wasm_i32x4_dot_i16x8(wasm_i8x16_swizzle(pixels, red_green), first),
                         wasm_i32x4_dot_i16x8(wasm_i8x16_swizzle(pixels, blue_green), second));
      grey[j] = wasm_u32x4_shr(wasm_i32x4_add(sum, half), 16);
    }
    const v128_t words = wasm_i16x8_narrow_i32x4(grey[0], grey[1]);
    wasm_v128_store64_lane(out + i, wasm_u8x16_narrow_i16x8(words, words), 0);
  }
}

#else

static int chroma_term(uint8_t chroma, int16_t gain) {
  enum { SHIFT = DLW_CHROMA_GAIN_BITS - TERM_BITS };
  return ((chroma - 128) * gain + (1 << (SHIFT - 1))) >> SHIFT;
}

void dlw_yuv_to_rgb(const dlw_yuv_gains* gains, dlw_yuv_row in, uint8_t* out, size_t count) {
  for (size_t i = 0; i < count; i++, out += 4) {
    const uint8_t u = in.v == NULL ? in.u[i / 2 * 2] : in.u[i / 2];
    const uint8_t v = in.v == NULL ? in.u[i / 2 * 2 + 1] : in.v[i / 2];
    const int luma = in.y[i] * gains->luma / 2 + yuv_bias(gains);
    const int green = chroma_term(u, gains->green_u) + chroma_term(v, gains->green_v);
    out[0] = dlw_clamp_level((luma + chroma_term(v, gains->red_v)) >> TERM_BITS);
    out[1] = dlw_clamp_level((luma + green) >> TERM_BITS);
    out[2] = dlw_clamp_level((luma + chroma_term(u, gains->blue_u)) >> TERM_BITS);
  }
}

void dlw_composite_row(dlw_pixel_form form, const uint8_t* background, const uint8_t* in,
                       uint8_t* out, size_t count) {
  for (size_t i = 0; i < count; i++, in += form.pitch, out += 4) {
    const int alpha = in[form.pitch - 1];
    for (size_t c = 0; c < DLW_RGB_CHANNELS; c++) {
      const int sum = in[form.order[c]] * alpha + background[c] * (255 - alpha) + 128;
      out[c] = (uint8_t)((sum + (sum >> 8)) >> 8);
    }
  }
}

void dlw_rgba_row(dlw_pixel_form form, bool has_alpha, const uint8_t* in, uint8_t* out,
                  size_t count) {
  for (size_t i = 0; i < count; i++, in += form.pitch) {
    const uint8_t pixel[] = {in[form.order[0]], in[form.order[1]], in[form.order[2]],
                             has_alpha ? in[form.pitch - 1] : UINT8_MAX};
    memcpy(out + 4 * i, pixel, sizeof pixel);
  }
}

void dlw_grey_row(dlw_pixel_form form, const uint8_t* in, uint8_t* out, size_t count) {
  for (size_t i = 0; i < count; i++, in += form.pitch) {
    const int sum = RED * in[form.order[0]] + GREEN * in[form.order[1]] + BLUE * in[form.order[2]];
    out[i] = (uint8_t)((sum + (1 << 15)) >> 16);
  }
}

#endif
