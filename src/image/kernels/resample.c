#include "resample.h"

enum { RED = 19595, GREEN = 38470, BLUE = 7471, HALF = 1 << (DLW_WEIGHT_BITS - 1) };

void dlw_sample_across(const dlw_taps* taps, const uint8_t* in, size_t pitch, uint8_t* out,
                       size_t count) {
  if (pitch == 1) {
    for (size_t i = 0; i < count; i++) out[i] = in[taps[i].first];
  } else {
    for (size_t i = 0; i < count; i++) memcpy(out + 4 * i, in + taps[i].first * pitch, 4);
  }
}

#if DLW_SIMD

/// Picks bytes into 16-bit lanes, whose upper bytes become 0.
#define PICK(byte) (int16_t)(0x8000 | (byte))

void dlw_grey_row(const uint8_t* in, size_t pitch, uint8_t* out, size_t count) {
  const size_t p = pitch;
  const v128_t red_green = wasm_i16x8_make(PICK(0), PICK(1), PICK(p), PICK(p + 1), PICK(2 * p),
                                           PICK(2 * p + 1), PICK(3 * p), PICK(3 * p + 1));
  const v128_t green_blue = wasm_i16x8_add(red_green, wasm_i16x8_splat(1));
  // Green's weight is too large for a signed lane, so each product takes half of it.
  const v128_t first = wasm_i32x4_splat(RED | GREEN / 2 << 16);
  const v128_t second = wasm_i32x4_splat(GREEN / 2 | BLUE << 16);
  const v128_t half = wasm_i32x4_splat(1 << 15);
  for (size_t i = 0; i < count; i += 8) {
    v128_t grey[2];
    DLW_UNROLL
    for (size_t j = 0; j < 2; j++) {
      const v128_t pixels = wasm_v128_load(in + (i + 4 * j) * pitch);
      const v128_t sum =
          wasm_i32x4_add(wasm_i32x4_dot_i16x8(wasm_i8x16_swizzle(pixels, red_green), first),
                         wasm_i32x4_dot_i16x8(wasm_i8x16_swizzle(pixels, green_blue), second));
      grey[j] = wasm_u32x4_shr(wasm_i32x4_add(sum, half), 16);
    }
    const v128_t words = wasm_i16x8_narrow_i32x4(grey[0], grey[1]);
    wasm_v128_store64_lane(out + i, wasm_u8x16_narrow_i16x8(words, words), 0);
  }
}

/// Four sums of products, kept apart for the two halves of the weights.
typedef struct sums {
  v128_t high, low;
} sums;

DLW_TEMPLATE sums add_products(sums total, v128_t pixels, v128_t high, v128_t low) {
  return (sums){wasm_i32x4_add(total.high, wasm_i32x4_dot_i16x8(pixels, high)),
                wasm_i32x4_add(total.low, wasm_i32x4_dot_i16x8(pixels, low))};
}

DLW_TEMPLATE v128_t join_sums(sums total) {
  return wasm_i32x4_add(wasm_i32x4_shl(total.high, DLW_WEIGHT_LOW_BITS), total.low);
}

/// The lanes, scaled back and clamped, in the low 4 bytes.
DLW_TEMPLATE v128_t to_bytes(v128_t total) {
  const v128_t lanes = wasm_i32x4_shr(total, DLW_WEIGHT_BITS);
  const v128_t words = wasm_i16x8_narrow_i32x4(lanes, lanes);
  return wasm_u8x16_narrow_i16x8(words, words);
}

static void resample_grey(const dlw_taps* taps, const uint8_t* in, uint8_t* out, size_t count) {
  const sums start = {wasm_i32x4_splat(0), wasm_i32x4_splat(HALF / 4)};
  for (size_t i = 0; i < count; i++) {
    const dlw_taps pixel = taps[i];
    sums total = start;
    for (size_t tap = 0; tap < pixel.count; tap += 8) {
      total = add_products(total, wasm_u16x8_load8x8(in + pixel.first + tap),
                           wasm_v128_load(pixel.high + tap), wasm_v128_load(pixel.low + tap));
    }
    v128_t sum = join_sums(total);
    sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
    sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 1, 0, 3, 2));
    wasm_v128_store8_lane(out + i, to_bytes(sum), 0);
  }
}

DLW_TEMPLATE void resample_colour(const dlw_taps* taps, const uint8_t* in, size_t pitch,
                                  uint8_t* out, size_t count) {
  // Each channel of two neighbours side by side, for the dot product with their two weights.
  const v128_t first_pair = wasm_i16x8_make(PICK(0), PICK(pitch), PICK(1), PICK(pitch + 1), PICK(2),
                                            PICK(pitch + 2), PICK(0), PICK(0));
  const v128_t second_pair = wasm_i16x8_add(first_pair, wasm_i16x8_splat((int16_t)(2 * pitch)));
  const sums start = {wasm_i32x4_splat(0), wasm_i32x4_splat(HALF)};
  for (size_t i = 0; i < count; i++) {
    const dlw_taps pixel = taps[i];
    const uint8_t* source = in + pixel.first * pitch;
    sums total = start;
    for (size_t tap = 0; tap < pixel.count; tap += 4, source += 4 * pitch) {
      const v128_t pixels = wasm_v128_load(source);
      total = add_products(total, wasm_i8x16_swizzle(pixels, first_pair),
                           wasm_v128_load32_splat(pixel.high + tap),
                           wasm_v128_load32_splat(pixel.low + tap));
      total = add_products(total, wasm_i8x16_swizzle(pixels, second_pair),
                           wasm_v128_load32_splat(pixel.high + tap + 2),
                           wasm_v128_load32_splat(pixel.low + tap + 2));
    }
    wasm_v128_store32_lane(out + 4 * i, to_bytes(join_sums(total)), 0);
  }
}

void dlw_resample_across(const dlw_taps* taps, const uint8_t* in, size_t pitch, uint8_t* out,
                         size_t count) {
  if (pitch == 1) {
    resample_grey(taps, in, out, count);
  } else if (pitch == 3) {  // engines compile a swizzle better if its indices are constant
    resample_colour(taps, in, 3, out, count);
  } else {
    resample_colour(taps, in, 4, out, count);
  }
}

void dlw_resample_down(const dlw_taps* taps, const uint8_t* const* rows, uint8_t* out,
                       size_t nbytes) {
  const v128_t zero = wasm_i32x4_splat(0);
  const sums start = {zero, wasm_i32x4_splat(HALF)};
  const dlw_taps row = *taps;
  for (size_t at = 0; at < nbytes; at += 16) {
    sums totals[4] = {start, start, start, start};
    for (size_t tap = 0; tap < row.count; tap += 2) {
      const v128_t high = wasm_v128_load32_splat(row.high + tap);
      const v128_t low = wasm_v128_load32_splat(row.low + tap);
      const v128_t upper = wasm_v128_load(rows[tap] + at);
      const v128_t lower = wasm_v128_load(rows[tap + 1] + at);
      const v128_t pairs[2] = {dlw_zip_low(upper, lower, 1), dlw_zip_high(upper, lower, 1)};
      DLW_UNROLL
      for (size_t i = 0; i < 2; i++) {
        totals[2 * i] = add_products(totals[2 * i], dlw_zip_low(pairs[i], zero, 1), high, low);
        totals[2 * i + 1] =
            add_products(totals[2 * i + 1], dlw_zip_high(pairs[i], zero, 1), high, low);
      }
    }
    v128_t lanes[4];
    DLW_UNROLL
    for (size_t i = 0; i < 4; i++) lanes[i] = wasm_i32x4_shr(join_sums(totals[i]), DLW_WEIGHT_BITS);
    wasm_v128_store(out + at, wasm_u8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(lanes[0], lanes[1]),
                                                      wasm_i16x8_narrow_i32x4(lanes[2], lanes[3])));
  }
}

#else

void dlw_grey_row(const uint8_t* in, size_t pitch, uint8_t* out, size_t count) {
  for (size_t i = 0; i < count; i++, in += pitch) {
    out[i] = (uint8_t)((RED * in[0] + GREEN * in[1] + BLUE * in[2] + (1 << 15)) >> 16);
  }
}

static int64_t weight(const dlw_taps* taps, size_t tap) {
  return (int64_t)taps->high[tap] * (1 << DLW_WEIGHT_LOW_BITS) + taps->low[tap];
}

static uint8_t to_byte(int64_t sum) {
  return (uint8_t)DLW_MIN(DLW_MAX(sum, 0) >> DLW_WEIGHT_BITS, UINT8_MAX);
}

void dlw_resample_across(const dlw_taps* taps, const uint8_t* in, size_t pitch, uint8_t* out,
                         size_t count) {
  for (size_t i = 0; i < count; i++, taps++, out += pitch == 1 ? 1 : 4) {
    for (size_t channel = 0; channel < DLW_MIN(pitch, 3); channel++) {
      int64_t sum = HALF;
      for (size_t tap = 0; tap < taps->count; tap++)
        sum += weight(taps, tap) * in[(taps->first + tap) * pitch + channel];
      out[channel] = to_byte(sum);
    }
  }
}

void dlw_resample_down(const dlw_taps* taps, const uint8_t* const* rows, uint8_t* out,
                       size_t nbytes) {
  for (size_t at = 0; at < nbytes; at++) {
    int64_t sum = HALF;
    for (size_t tap = 0; tap < taps->count; tap++) sum += weight(taps, tap) * rows[tap][at];
    out[at] = to_byte(sum);
  }
}

#endif
