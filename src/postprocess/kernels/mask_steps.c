#include "mask_steps.h"

#include <float.h>

#include "kernels/vector.h"

enum { VECTORS = DLW_MASK_BLOCK / DLW_LANES };

/// Stores lane `i` of four vectors at `out + i * pitch`.
DLW_TEMPLATE void store_transposed(const dlw_floats in[4], float* out, size_t pitch) {
  dlw_floats rows[DLW_LANES];
  dlw_floats_transpose(in, rows);
  dlw_floats_store(out, 0, rows[0]);
  dlw_floats_store(out, pitch, rows[1]);
  dlw_floats_store(out, 2 * pitch, rows[2]);
  dlw_floats_store(out, 3 * pitch, rows[3]);
}

void dlw_mask_sum_planes(const dlw_planes* planes, const float* weights, size_t pitch, float* out) {
  const dlw_planes in = *planes;
  const ptrdiff_t size = sizeof(float);
  const size_t last = DLW_MAX(in.width, DLW_LANES) - DLW_LANES;
  for (size_t y = 0; y < in.height; y += DLW_MASK_BAND) {
    ptrdiff_t rows[DLW_MASK_BAND];
    DLW_UNROLL
    for (size_t i = 0; i < DLW_MASK_BAND; i++)
      rows[i] = (ptrdiff_t)DLW_MIN(y + i, in.height - 1) * in.row_stride * size;
    for (size_t next = 0; next < in.width; next += DLW_LANES) {
      const size_t x = DLW_MIN(next, last);  // the last vector overlaps the one before it
      dlw_floats sums[DLW_MASK_BAND] = {0};
      for (size_t k = 0; k < in.count; k++) {
        const uint8_t* plane = in.data + (ptrdiff_t)k * in.plane_stride * size;
        DLW_UNROLL
        for (size_t i = 0; i < DLW_MASK_BAND; i++)
          sums[i] += dlw_floats_load(plane + rows[i], x) * weights[k];
      }
      store_transposed(sums, out + x * pitch + y, pitch);
    }
  }
}

void dlw_mask_resize_across(const float* columns, size_t pitch, const dlw_tap* taps, size_t width,
                            float* out) {
  for (size_t x = 0; x < width; x += DLW_LANES, taps += 2 * DLW_LANES) {
    const float* sources[2 * DLW_LANES];
    dlw_floats weights[2 * DLW_LANES];
    DLW_UNROLL
    for (size_t i = 0; i < 2 * DLW_LANES; i++) {
      sources[i] = columns + taps[i].index * pitch;
      weights[i] = dlw_floats_repeat(taps[i].weight);
    }
    for (size_t y = 0; y < pitch; y += DLW_MASK_BAND) {
      dlw_floats blends[DLW_LANES];
      DLW_UNROLL
      for (size_t i = 0; i < DLW_LANES; i++) {
        blends[i] = dlw_floats_load(sources[2 * i], y) * weights[2 * i] +
                    dlw_floats_load(sources[2 * i + 1], y) * weights[2 * i + 1];
      }
      store_transposed(blends, out + y * width + x, width);
    }
  }
}

typedef uint8_t block_bytes __attribute__((vector_size(DLW_MASK_BLOCK)));

/// A 1 for each lane of the comparisons that holds.
DLW_TEMPLATE block_bytes to_bytes(const dlw_ints holds[VECTORS]) {
#if DLW_SIMD
  const v128_t low = wasm_i16x8_narrow_i32x4((v128_t)holds[0], (v128_t)holds[1]);
  const v128_t high = wasm_i16x8_narrow_i32x4((v128_t)holds[2], (v128_t)holds[3]);
  return (block_bytes)wasm_i8x16_abs(wasm_i8x16_narrow_i16x8(low, high));
#else
  block_bytes bytes = {0};
  for (size_t i = 0; i < DLW_MASK_BLOCK; i++) bytes[i] = holds[i / DLW_LANES][i % DLW_LANES] != 0;
  return bytes;
#endif
}

/// Writes one block of the `count` outputs that lie between the same two rows, `pitch` bytes apart.
DLW_TEMPLATE void write_block(const float* upper_row, const float* lower_row, const dlw_tap* taps,
                              size_t count, uint8_t* out, size_t pitch) {
  dlw_floats upper[VECTORS], lower[VECTORS];
  dlw_ints holds[VECTORS];
  dlw_ints is_settled = ~(dlw_ints){0};
  DLW_UNROLL
  for (size_t v = 0; v < VECTORS; v++) {
    upper[v] = dlw_floats_load(upper_row, v * DLW_LANES);
    lower[v] = dlw_floats_load(lower_row, v * DLW_LANES);
    // Between two values of one sign all have that sign, unless a product leaves the finite range.
    const dlw_floats product = upper[v] * lower[v];
    is_settled &= (product > FLT_MIN) & (product < FLT_MAX);
    holds[v] = upper[v] > 0;
  }
  if (dlw_ints_bits(is_settled) == 15) {
    const block_bytes bytes = to_bytes(holds);
    for (size_t i = 0; i < count; i++) memcpy(out + i * pitch, &bytes, sizeof bytes);
    return;
  }
  for (size_t i = 0; i < count; i++, taps += 2) {
    DLW_UNROLL
    for (size_t v = 0; v < VECTORS; v++)
      holds[v] = upper[v] * taps[0].weight > lower[v] * -taps[1].weight;
    const block_bytes bytes = to_bytes(holds);
    memcpy(out + i * pitch, &bytes, sizeof bytes);
  }
}

void dlw_mask_resize_down(const float* rows, size_t pitch, const dlw_tap* taps, size_t width,
                          size_t height, uint8_t* out) {
  enum { MOST_ROWS = 16 };  // at a time, so that their lines stay in the cache
  uint8_t spare[MOST_ROWS][DLW_MASK_BLOCK];
  const bool is_narrow = width < DLW_MASK_BLOCK;
  const size_t last = is_narrow ? 0 : width - DLW_MASK_BLOCK;
  for (size_t y = 0, count; y < height; y += count, taps += 2 * count, out += count * width) {
    const size_t most = DLW_MIN(height - y, MOST_ROWS);
    for (count = 1; count < most && taps[2 * count].index == taps[0].index;) count++;
    const float* upper = rows + taps[0].index * pitch;
    const float* lower = rows + taps[1].index * pitch;
    for (size_t next = 0; next < width; next += DLW_MASK_BLOCK) {
      const size_t x = DLW_MIN(next, last);  // the last block overlaps the one before it
      write_block(upper + x, lower + x, taps, count, is_narrow ? (uint8_t*)spare : out + x,
                  is_narrow ? DLW_MASK_BLOCK : width);
    }
    for (size_t i = 0; is_narrow && i < count; i++) memcpy(out + i * width, spare[i], width);
  }
}
