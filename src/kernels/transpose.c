// Cache-tiled transposes: the source is consecutive from row to row, the target from column to
// column.
#include "plane.h"

#if DLW_SIMD

/// The side of the square that is transposed in registers.
DLW_TEMPLATE size_t square_side(size_t size) { return size == 1 ? 8 : 16 / size; }

/// Zipping the first half of the vectors with the second, log2(side) times, transposes them.
DLW_TEMPLATE void transpose_square(size_t size, const uint8_t* in, ptrdiff_t in_step, uint8_t* out,
                                   ptrdiff_t out_step) {
  const size_t side = square_side(size);
  const size_t count = size == 1 ? 4 : side;  // 8 by 8 bytes fill 4 vectors
  v128_t v[8];
  DLW_UNROLL
  for (size_t i = 0; i < count; i++) {
    v[i] = size > 1 ? wasm_v128_load(DLW_STRIDE(in, i, in_step))
                    : dlw_zip_low(wasm_v128_load64_zero(DLW_STRIDE(in, i, in_step)),
                                  wasm_v128_load64_zero(DLW_STRIDE(in, i + 4, in_step)), 1);
  }
  DLW_UNROLL
  for (size_t round = 1; round < count; round *= 2) {
    v128_t zipped[8];
    DLW_UNROLL
    for (size_t i = 0; i < count / 2; i++) {
      zipped[2 * i] = dlw_zip_low(v[i], v[i + count / 2], size);
      zipped[2 * i + 1] = dlw_zip_high(v[i], v[i + count / 2], size);
    }
    DLW_UNROLL
    for (size_t i = 0; i < count; i++) v[i] = zipped[i];
  }
  DLW_UNROLL
  for (size_t i = 0; i < count; i++) {
    if (size > 1) {
      wasm_v128_store(DLW_STRIDE(out, i, out_step), v[i]);
    } else {
      wasm_v128_store64_lane(DLW_STRIDE(out, 2 * i, out_step), v[i], 0);
      wasm_v128_store64_lane(DLW_STRIDE(out, 2 * i + 1, out_step), v[i], 1);
    }
  }
}

typedef struct tile {
  const uint8_t* in;
  uint8_t* out;
  size_t rows, columns;  ///< Each at least a square's side.
  ptrdiff_t in_column, out_row;
} tile;

/// Where a side is no multiple of the square's, the last square overlaps the one before.
DLW_TEMPLATE void transpose_tile_of(size_t size, const tile* part) {
  const size_t side = square_side(size);
  const tile t = *part;
  for (size_t next_row = 0; next_row < t.rows; next_row += side) {
    const size_t row = DLW_MIN(next_row, t.rows - side);
    const uint8_t* in = t.in + row * size;
    uint8_t* out = DLW_STRIDE(t.out, row, t.out_row);
    for (size_t next_column = 0; next_column < t.columns; next_column += side) {
      const size_t column = DLW_MIN(next_column, t.columns - side);
      transpose_square(size, DLW_STRIDE(in, column, t.in_column), t.in_column, out + column * size,
                       t.out_row);
    }
  }
}

static void transpose_tile_1(const tile* part) { transpose_tile_of(1, part); }
static void transpose_tile_2(const tile* part) { transpose_tile_of(2, part); }
static void transpose_tile_4(const tile* part) { transpose_tile_of(4, part); }
static void transpose_tile_8(const tile* part) { transpose_tile_of(8, part); }

static void transpose(const dlw_plane* plane, const uint8_t* in, uint8_t* out) {
  static void (*const KERNELS[])(const tile*) = {transpose_tile_1, transpose_tile_2,
                                                 transpose_tile_4, transpose_tile_8};
  const size_t size = plane->size;
  const size_t side = square_side(size);
  // Strips of 16 long source lines read fastest, but only pay if they fill whole cache lines of the
  // target. Otherwise a tile is about square, and fits the second-level cache.
  const bool in_strips = size >= 4 && plane->out_row % 64 == 0 && plane->rows * size >= 1024;
  const size_t tile_rows = (in_strips ? 1024 : 256) / size;
  const size_t tile_columns = in_strips ? 16 : 64;
  for (size_t next_row = 0; next_row < plane->rows; next_row += tile_rows) {
    const size_t row = DLW_MIN(next_row, plane->rows - side);
    for (size_t next_column = 0; next_column < plane->columns; next_column += tile_columns) {
      const size_t column = DLW_MIN(next_column, plane->columns - side);
      const tile part = {DLW_STRIDE(in, column, plane->in_column) + row * size,
                         DLW_STRIDE(out, row, plane->out_row) + column * size,
                         DLW_MIN(tile_rows, plane->rows - row),
                         DLW_MIN(tile_columns, plane->columns - column),
                         plane->in_column,
                         plane->out_row};
      KERNELS[__builtin_ctz(size)](&part);
    }
  }
}

dlw_plane_kernel* dlw_plane_choose_transpose(const dlw_plane* plane) {
  const size_t size = plane->size;
  const bool fits = (size == 1 || size == 2 || size == 4 || size == 8) &&
                    plane->in_row == (ptrdiff_t)size &&
                    DLW_MIN(plane->rows, plane->columns) >= square_side(size);
  return fits ? transpose : NULL;
}

#else

dlw_plane_kernel* dlw_plane_choose_transpose(const dlw_plane* plane) {
  (void)plane;
  return NULL;
}

#endif
