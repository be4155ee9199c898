#include "resample.h"

void dlw_tap_table_put(dlw_tap_table* table, size_t pixel, const int32_t* weights, size_t count) {
  const size_t pairs = (count + 1) / 2;
  const int low_bits = table->precision == DLW_PRECISION_SPLIT ? DLW_WEIGHT_LOW_BITS : 0;
  dlw_weight_pair* group = table->pairs + pixel / DLW_GROUP_PIXELS * table->capacity;
  for (size_t i = 0; i < 2 * pairs; i++) {
    group[i / 2].high[pixel % DLW_GROUP_PIXELS][i % 2] = (int16_t)(weights[i] >> low_bits);
    group[i / 2].low[pixel % DLW_GROUP_PIXELS][i % 2] =
        (int16_t)(weights[i] & ((1 << low_bits) - 1));
  }
  table->used = DLW_MAX(table->used, pairs);
}

void dlw_sample_across(const dlw_tap_table* table, const uint8_t* in, size_t pitch, uint8_t* out,
                       size_t count) {
  const size_t step = dlw_resampled_pitch(table, pitch);
  const uint32_t* starts = table->starts;
  for (size_t i = 0; i < count; i += DLW_GROUP_PIXELS, starts += DLW_GROUP_PIXELS) {
    DLW_UNROLL
    for (size_t j = 0; j < DLW_GROUP_PIXELS; j++, out += step) memcpy(out, in + starts[j], 4);
  }
}

static int32_t half_of(const dlw_tap_table* table) { return 1 << (table->shift - 1); }

static int32_t across_start(const dlw_tap_table* table) {
  return table->precision == DLW_PRECISION_WIDE ? 0 : half_of(table);
}

#if DLW_SIMD

/// Four sums of products, kept apart for the two parts of split weights.
typedef struct sums {
  v128_t high, low;
} sums;

DLW_TEMPLATE sums start_sums(bool is_split, v128_t start) {
  return (sums){is_split ? wasm_i32x4_splat(0) : start, start};
}

DLW_TEMPLATE sums add_products(sums total, v128_t pixels, v128_t high, v128_t low) {
  return (sums){wasm_i32x4_add(total.high, wasm_i32x4_dot_i16x8(pixels, high)),
                wasm_i32x4_add(total.low, wasm_i32x4_dot_i16x8(pixels, low))};
}

/// Engines shift fastest by a constant, so a sum is first multiplied up to what that will take off.
enum { BYTE_SHIFT = DLW_MAX_WEIGHT_BITS, WORD_SHIFT = 16 };

DLW_TEMPLATE v128_t gain_for(uint32_t constant, const dlw_tap_table* table) {
  return wasm_i32x4_splat(1 << (constant - table->shift));
}

DLW_TEMPLATE v128_t finish_sums(bool is_split, sums total, v128_t gain) {
  return is_split ? wasm_i32x4_add(wasm_i32x4_shl(total.high, DLW_WEIGHT_LOW_BITS), total.low)
                  : wasm_i32x4_mul(total.high, gain);
}

DLW_TEMPLATE v128_t to_words(bool is_split, const sums* totals, v128_t gain, uint32_t constant) {
  return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(finish_sums(is_split, totals[0], gain), constant),
                                 wasm_i32x4_shr(finish_sums(is_split, totals[1], gain), constant));
}

DLW_TEMPLATE v128_t to_bytes(bool is_split, const sums* totals, v128_t gain) {
  return wasm_u8x16_narrow_i16x8(to_words(is_split, totals, gain, BYTE_SHIFT),
                                 to_words(is_split, totals + 2, gain, BYTE_SHIFT));
}

/// A lane for each pixel of a group.
static void resample_grey(dlw_tap_table table, const uint8_t* in, uint8_t* out, size_t count) {
  const bool is_split = table.precision == DLW_PRECISION_SPLIT;
  const sums start = start_sums(is_split, wasm_i32x4_splat(across_start(&table)));
  for (size_t i = 0; i < count; i += DLW_GROUP_PIXELS, table.pairs += table.capacity) {
    const uint32_t* starts = table.starts + i;
    const uint8_t* taps[] = {in + starts[0], in + starts[1], in + starts[2], in + starts[3]};
    sums total = start;
    for (size_t pair = 0; pair < table.used; pair++) {
      v128_t pixels = wasm_v128_load32_zero(taps[0] + 2 * pair);
      pixels = wasm_v128_load16_lane(taps[1] + 2 * pair, pixels, 1);
      pixels = wasm_v128_load16_lane(taps[2] + 2 * pair, pixels, 2);
      pixels = wasm_v128_load16_lane(taps[3] + 2 * pair, pixels, 3);
      total = add_products(total, wasm_u16x8_extend_low_u8x16(pixels),
                           wasm_v128_load(table.pairs[pair].high),
                           wasm_v128_load(table.pairs[pair].low));
    }
    const v128_t lanes =
        wasm_i32x4_shr(finish_sums(is_split, total, wasm_i32x4_splat(1)), table.shift);
    const v128_t words = wasm_i16x8_narrow_i32x4(lanes, lanes);
    if (table.precision == DLW_PRECISION_WIDE) {
      wasm_v128_store64_lane(out + 2 * i, words, 0);
    } else {
      wasm_v128_store32_lane(out + i, wasm_u8x16_narrow_i16x8(words, words), 0);
    }
  }
}

/// Adds up the taps of a group's pixels from `first` up to `end`.
DLW_TEMPLATE void add_taps(const dlw_tap_table* table, const uint32_t* starts, const uint8_t* in,
                           uint32_t pitch, sums* totals, size_t first, size_t end) {
  const v128_t picks = dlw_neighbour_picks(pitch);
  const uint32_t offsets[] = {starts[0], starts[1], starts[2], starts[3]};
  const dlw_weight_pair* pair = table->pairs;
  do {
    DLW_UNROLL
    for (size_t i = first; i < end; i++) {
      totals[i] =
          add_products(totals[i], wasm_i8x16_swizzle(wasm_v128_load(in + offsets[i]), picks),
                       wasm_v128_load32_splat(pair->high[i]), wasm_v128_load32_splat(pair->low[i]));
    }
    in += (size_t)2 * pitch;
  } while (++pair < table->pairs + table->used);
}

/// Stores all four channels, or those that `colors` picks. Returns where the next pixel goes.
DLW_TEMPLATE uint8_t* store_pixels(uint8_t* out, v128_t pixels, v128_t colors, bool keeps_alpha) {
  if (keeps_alpha) {
    wasm_v128_store(out, pixels);
    return out + 16;
  }
  wasm_v128_store(out, wasm_i8x16_swizzle(pixels, colors));
  return out + 12;
}

/// A vector for each pixel of a group, and a lane for each channel.
DLW_TEMPLATE void resample_color(bool is_split, uint32_t pitch, dlw_tap_table table,
                                 const uint8_t* in, uint8_t* out, size_t count) {
  const v128_t three_bytes = wasm_i8x16_make(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 0, 0, 0, 0);
  const v128_t three_words = wasm_i8x16_make(0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 0, 0, 0, 0);
  const sums start = start_sums(is_split, wasm_i32x4_splat(across_start(&table)));
  const bool is_wide = !is_split && table.precision == DLW_PRECISION_WIDE;
  const bool keeps_alpha = pitch == 4 && table.keeps_alpha;
  const v128_t gain = gain_for(is_wide ? WORD_SHIFT : BYTE_SHIFT, &table);
  const uint32_t* const end = table.starts + count;
  for (const uint32_t* starts = table.starts; starts < end; starts += DLW_GROUP_PIXELS) {
    sums totals[] = {start, start, start, start};
    // The split sums of four pixels, with their weights, would not fit x86's registers.
    add_taps(&table, starts, in, pitch, totals, 0, is_split ? 2 : DLW_GROUP_PIXELS);
    if (is_split) add_taps(&table, starts, in, pitch, totals, 2, DLW_GROUP_PIXELS);
    table.pairs += table.capacity;
    if (is_wide) {
      out = store_pixels(out, to_words(false, totals, gain, WORD_SHIFT), three_words, keeps_alpha);
      out = store_pixels(out, to_words(false, totals + 2, gain, WORD_SHIFT), three_words,
                         keeps_alpha);
    } else {
      out = store_pixels(out, to_bytes(is_split, totals, gain), three_bytes, keeps_alpha);
    }
  }
}

void dlw_resample_across(const dlw_tap_table* table, const uint8_t* in, size_t pitch, uint8_t* out,
                         size_t count) {
  // Engines compile a swizzle better if its indices are constant.
  const bool is_split = table->precision == DLW_PRECISION_SPLIT;
  if (pitch == 1) resample_grey(*table, in, out, count);
  if (pitch == 3 && is_split) resample_color(true, 3, *table, in, out, count);
  if (pitch == 4 && is_split) resample_color(true, 4, *table, in, out, count);
  if (pitch == 3 && !is_split) resample_color(false, 3, *table, in, out, count);
  if (pitch == 4 && !is_split) resample_color(false, 4, *table, in, out, count);
}

DLW_TEMPLATE void resample_bytes(bool is_split, dlw_tap_table table, const uint8_t* const* rows,
                                 uint8_t* out, size_t count) {
  const v128_t zero = wasm_i32x4_splat(0);
  const sums start = start_sums(is_split, wasm_i32x4_splat(half_of(&table)));
  const v128_t gain = gain_for(BYTE_SHIFT, &table);
  for (size_t at = 0; at < count; at += 16) {
    sums totals[] = {start, start, start, start};
    for (size_t pair = 0; pair < table.used; pair++) {
      const v128_t high = wasm_v128_load32_splat(table.pairs[pair].high);
      const v128_t low = wasm_v128_load32_splat(table.pairs[pair].low);
      const v128_t upper = wasm_v128_load(rows[2 * pair] + at);
      const v128_t lower = wasm_v128_load(rows[2 * pair + 1] + at);
      const v128_t halves[] = {dlw_zip_low(upper, lower, 1), dlw_zip_high(upper, lower, 1)};
      DLW_UNROLL
      for (size_t i = 0; i < 2; i++) {
        totals[2 * i] = add_products(totals[2 * i], dlw_zip_low(halves[i], zero, 1), high, low);
        totals[2 * i + 1] =
            add_products(totals[2 * i + 1], dlw_zip_high(halves[i], zero, 1), high, low);
      }
    }
    wasm_v128_store(out + at, to_bytes(is_split, totals, gain));
  }
}

/// The upper halves of eight products with `weight`, which is in the even lanes of `even`.
DLW_TEMPLATE v128_t upper_halves(v128_t words, v128_t even) {
  const v128_t of_even = wasm_i32x4_dot_i16x8(words, even);
  const v128_t of_odd = wasm_i32x4_dot_i16x8(words, wasm_i32x4_shl(even, 16));
  return wasm_i16x8_shuffle(wasm_u32x4_shr(of_even, 16), of_odd, 0, 9, 2, 11, 4, 13, 6, 15);
}

static void resample_words(dlw_tap_table table, const uint8_t* const* rows, uint8_t* out,
                           size_t count) {
  const v128_t half = wasm_i16x8_splat((int16_t)half_of(&table));
  for (size_t at = 0; at < count; at += 16) {
    v128_t left = half;
    v128_t right = half;
    for (size_t tap = 0; tap < 2 * table.used; tap++) {
      const v128_t weight = wasm_i32x4_splat((uint16_t)table.pairs[tap / 2].high[0][tap % 2]);
      left = wasm_i16x8_add(left, upper_halves(wasm_v128_load(rows[tap] + 2 * at), weight));
      right = wasm_i16x8_add(right, upper_halves(wasm_v128_load(rows[tap] + 2 * at + 16), weight));
    }
    wasm_v128_store(out + at, wasm_u8x16_narrow_i16x8(wasm_i16x8_shr(left, table.shift),
                                                      wasm_i16x8_shr(right, table.shift)));
  }
}

void dlw_resample_down(const dlw_tap_table* table, const uint8_t* const* rows, uint8_t* out,
                       size_t count) {
  if (table->precision == DLW_PRECISION_SHORT) resample_bytes(false, *table, rows, out, count);
  if (table->precision == DLW_PRECISION_SPLIT) resample_bytes(true, *table, rows, out, count);
  if (table->precision == DLW_PRECISION_WIDE) resample_words(*table, rows, out, count);
}

#else

static int64_t weight_of(const dlw_tap_table* table, size_t pixel, size_t tap) {
  const dlw_weight_pair* pair = table->pairs + pixel / DLW_GROUP_PIXELS * table->capacity + tap / 2;
  const int64_t high = pair->high[pixel % DLW_GROUP_PIXELS][tap % 2];
  if (table->precision != DLW_PRECISION_SPLIT) return high;
  return high * (1 << DLW_WEIGHT_LOW_BITS) + pair->low[pixel % DLW_GROUP_PIXELS][tap % 2];
}

void dlw_resample_across(const dlw_tap_table* table, const uint8_t* in, size_t pitch, uint8_t* out,
                         size_t count) {
  const size_t channels = dlw_resampled_pitch(table, pitch);
  for (size_t i = 0; i < count * channels; i++) {
    const uint8_t* first = in + table->starts[i / channels] + i % channels;
    int64_t sum = across_start(table);
    for (size_t tap = 0; tap < 2 * table->used; tap++)
      sum += weight_of(table, i / channels, tap) * first[tap * pitch];
    if (table->precision == DLW_PRECISION_WIDE) {
      memcpy(out + 2 * i, &(int16_t){(int16_t)(sum >> table->shift)}, 2);
    } else {
      out[i] = dlw_clamp_level(sum >> table->shift);
    }
  }
}

void dlw_resample_down(const dlw_tap_table* table, const uint8_t* const* rows, uint8_t* out,
                       size_t count) {
  for (size_t at = 0; at < count; at++) {
    int64_t sum = half_of(table);
    for (size_t tap = 0; tap < 2 * table->used; tap++) {
      if (table->precision == DLW_PRECISION_WIDE) {
        int16_t word;
        memcpy(&word, rows[tap] + 2 * at, 2);
        sum += weight_of(table, 0, tap) * word >> 16;
      } else {
        sum += weight_of(table, 0, tap) * rows[tap][at];
      }
    }
    out[at] = dlw_clamp_level(sum >> table->shift);
  }
}

#endif
