#include "normalize.h"

#include <math.h>

#include "core/dtype.h"
#include "kernels/bits.h"
#include "kernels/cast.h"
#include "kernels/plane.h"

/// Replaces `values` by what the line gives, if all of that is close enough to them.
static bool fit_line(double* values, double zero_at, double slope, dlw_line* line) {
  const double tolerance = 5e-7;
  const int centre = zero_at > 0 ? (int)DLW_MIN(zero_at + 0.5, 255) : 0;
  *line = (dlw_line){(float)centre, (float)slope, (float)values[centre]};
  float fitted[256];
  for (int x = 0; x < 256; x++) {
    fitted[x] = ((float)x - line->centre) * line->slope + line->rest;
    const double difference = fabs(fitted[x] - values[x]);
    if (!(difference <= tolerance * DLW_MAX(fabs(values[x]), 1))) return false;
  }
  for (int x = 0; x < 256; x++) values[x] = fitted[x];
  return true;
}

void dlw_normalizer_prepare(dlw_normalizer* normalizer, const dlw_normalization* normalization,
                            DLDataType dtype) {
  dlw_cast cast;
  (void)dlw_cast_plan(DLW_DTYPE(kDLFloat, 64), dtype, false, &cast, NULL);
  dlw_cast_vectorize(&cast, 256);
  cast.to_bits = DLW_MAX(cast.to_bits, 8);  // a table keeps packed elements in a byte each
  normalizer->bits = dtype.bits;
  normalizer->has_lines = dlw_dtype_equal(dtype, DLW_DTYPE(kDLFloat, 32));
  for (size_t c = 0; c < normalizer->channels; c++) {
    const double scale = normalization->scale;
    const double mean = normalization->mean[c];
    const double std = normalization->std[c];
    double values[256];
    for (int x = 0; x < 256; x++) values[x] = (x * scale - mean) / std;
    normalizer->has_lines =
        normalizer->has_lines && fit_line(values, mean / scale, scale / std, &normalizer->lines[c]);
    dlw_cast_run(&cast, (dlw_place){(uint8_t*)values, 0}, (dlw_place){normalizer->tables[c], 0},
                 256);
  }
}

#if DLW_SIMD
/// Four pixels fill one vector per channel. Returns the pixels done.
static size_t normalize_vectors(const dlw_normalizer* normalizer, dlw_pixel_row row, dlw_place to,
                                size_t count) {
  const size_t channels = normalizer->channels;
  const bool planar = normalizer->column_bits == 32;
  const bool interleaved =
      normalizer->channel_bits == 32 && normalizer->column_bits == 32 * (int64_t)channels;
  if (!normalizer->has_lines || !(planar || interleaved) || count * row.pitch < 16) return 0;
  const size_t groups = (count * row.pitch - 16) / (4 * row.pitch) + 1;  // each loads 16 bytes
  for (size_t vector = 0; vector < channels; vector++) {
    uint32_t picks[4];
    float terms[3][4];
    for (size_t lane = 0; lane < 4; lane++) {
      const size_t element = planar ? lane * channels + vector : 4 * vector + lane;
      const dlw_line line = normalizer->lines[element % channels];
      picks[lane] = 0x80808000 | (element / channels * row.pitch + row.order[element % channels]);
      terms[0][lane] = line.centre;
      terms[1][lane] = line.slope;
      terms[2][lane] = line.rest;
    }
    const v128_t pick = wasm_v128_load(picks);
    const v128_t centre = wasm_v128_load(terms[0]);
    const v128_t slope = wasm_v128_load(terms[1]);
    const v128_t rest = wasm_v128_load(terms[2]);
    const uint8_t* in = row.bytes;
    uint8_t* out = dlw_place_byte(
        dlw_place_after(to, (int64_t)vector * (planar ? normalizer->channel_bits : 128)));
    const size_t out_step = planar ? 16 : 16 * channels;
#pragma clang loop unroll_count(2)
    for (size_t left = groups; left > 0; left--, in += 4 * row.pitch, out += out_step) {
      const v128_t x = wasm_f32x4_convert_i32x4(wasm_i8x16_swizzle(wasm_v128_load(in), pick));
      wasm_v128_store(out, wasm_f32x4_add(wasm_f32x4_mul(wasm_f32x4_sub(x, centre), slope), rest));
    }
  }
  return 4 * groups;
}
#endif

DLW_TEMPLATE void look_up_as(size_t size, const uint8_t* table, const uint8_t* in, size_t pitch,
                             uint8_t* out, ptrdiff_t step, size_t count) {
  for (size_t i = 0; i < count; i++)
    memcpy(DLW_STRIDE(out, i, step), table + in[i * pitch] * size, size);
}

void dlw_normalize_row(const dlw_normalizer* normalizer, dlw_pixel_row row, dlw_place to,
                       size_t count) {
  size_t done = 0;
#if DLW_SIMD
  done = normalize_vectors(normalizer, row, to, count);
#endif
  const int bits = normalizer->bits;
  const int64_t column_bits = normalizer->column_bits;
  const ptrdiff_t step = (ptrdiff_t)(column_bits / 8);
  count -= done;
  for (size_t c = 0; c < DLW_MIN(normalizer->channels, DLW_MAX_CHANNELS) && count > 0; c++) {
    const uint8_t* table = normalizer->tables[c];
    const uint8_t* in = row.bytes + done * row.pitch + row.order[c];
    const dlw_place first =
        dlw_place_after(to, (int64_t)done * column_bits + (int64_t)c * normalizer->channel_bits);
    uint8_t* out = dlw_place_byte(first);
    if (bits == 8) look_up_as(1, table, in, row.pitch, out, step, count);
    if (bits == 16) look_up_as(2, table, in, row.pitch, out, step, count);
    if (bits == 32) look_up_as(4, table, in, row.pitch, out, step, count);
    if (bits == 64) look_up_as(8, table, in, row.pitch, out, step, count);
    for (size_t i = 0; bits < 8 && i < count; i++) {
      dlw_write_bits(dlw_place_after(first, (int64_t)i * column_bits), bits,
                     table[in[i * row.pitch]]);
    }
  }
}
