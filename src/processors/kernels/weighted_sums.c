#include "weighted_sums.h"

#if DLW_SIMD
/// Eight levels.
DLW_TEMPLATE void add_levels(const uint8_t* in, dlw_floats weight, dlw_floats sums[2]) {
  v128_t levels = wasm_u16x8_load8x8(in);
#ifdef __wasm__
  // If the compiler sees that no level is negative, it converts as unsigned, which x86 does slowly.
  __asm__("" : "+r"(levels));
#endif
  sums[0] += (dlw_floats)wasm_f32x4_convert_i32x4(wasm_i32x4_extend_low_i16x8(levels)) * weight;
  sums[1] += (dlw_floats)wasm_f32x4_convert_i32x4(wasm_i32x4_extend_high_i16x8(levels)) * weight;
}
#endif

void dlw_sum_rows(const uint8_t* rows, size_t length, const float* weights, size_t count,
                  float* out) {
  size_t x = 0;
#if DLW_SIMD
  enum { VECTORS = 8, BLOCK = VECTORS * DLW_LANES };
  for (; x + BLOCK <= length; x += BLOCK) {
    dlw_floats sums[VECTORS] = {0};
    const uint8_t* in = rows + x;
    for (size_t i = 0; i < count; i++, in += length) {
      const dlw_floats weight = dlw_floats_repeat(weights[i]);
      DLW_UNROLL
      for (size_t v = 0; v < VECTORS; v += 2) add_levels(in + v * DLW_LANES, weight, sums + v);
    }
    DLW_UNROLL
    for (size_t v = 0; v < VECTORS; v++) dlw_floats_store(out + x, v * DLW_LANES, sums[v]);
  }
#endif
  for (; x < length; x++) {
    float sum = 0;
    for (size_t i = 0; i < count; i++) sum += (float)rows[i * length + x] * weights[i];
    out[x] = sum;
  }
}

/// The outputs from `first` on, as a vector each: its channels, and then lanes that mean nothing.
/// Past the last output, that one repeats.
DLW_TEMPLATE void sum_pixels(const float* row, dlw_columns columns, size_t first,
                             dlw_floats pixels[DLW_LANES]) {
  const float* in[DLW_LANES];
  const float* weights[DLW_LANES];
  DLW_UNROLL
  for (size_t p = 0; p < DLW_LANES; p++) {
    const size_t x = DLW_MIN(first + p, columns.count - 1);
    in[p] = row + (size_t)DLW_MAX(columns.windows[2 * x] - columns.left, 0) * columns.channels;
    weights[p] = columns.weights + x * columns.most;
    pixels[p] = dlw_floats_repeat(0);
  }
  for (size_t i = 0, at = 0; i < columns.most; i++, at += columns.channels) {
    DLW_UNROLL
    for (size_t p = 0; p < DLW_LANES; p++) pixels[p] += dlw_floats_load(in[p], at) * weights[p][i];
  }
}

void dlw_sum_columns(const float* row, const dlw_columns* columns, const dlw_level_line* line,
                     float* out) {
  const dlw_columns table = *columns;
  const bool rounds = line->rounds;
  float slopes[3], offsets[3];
  for (size_t c = 0; c < 3; c++) {
    slopes[c] = (float)line->slope[c];
    offsets[c] = (float)line->offset[c];
  }
  for (size_t x = 0; x < table.count; x += DLW_LANES) {
    dlw_floats pixels[DLW_LANES], planes[DLW_LANES];
    sum_pixels(row, table, x, pixels);
    dlw_floats_transpose(pixels, planes);
    DLW_UNROLL
    for (size_t c = 0; c < 3; c++) {
      if (c >= table.channels) continue;
      dlw_floats levels = planes[c];
      if (rounds) {
        levels =
            __builtin_convertvector(__builtin_convertvector(levels + 0.5F, dlw_ints), dlw_floats);
      }
      const dlw_floats values = levels * slopes[c] + offsets[c];
      float* to = out + c * table.count + x;
      if (x + DLW_LANES <= table.count) {
        dlw_floats_store(to, 0, values);
      } else {
        for (size_t p = 0; x + p < table.count; p++) to[p] = values[p];
      }
    }
  }
}
