// Cache-tiled transposes: the source is consecutive from row to row, the target from column to
// column.
#include "plane.h"

#if DLW_SIMD

enum {
  /// A tile takes this much of this many lines of the source, so that both sides move in long runs.
  LINE_BYTES = 512,
  TILE_LINES = 240,
  /// Lines that lie a multiple of this apart compete for a few sets of a first-level cache, and
  /// this many of them then evict each other.
  COLLIDING_BYTES = 512,
  COLLIDING_LINES = 16,
  CACHE_LINE_BYTES = 64,
};

DLW_SCRATCH uint8_t stage[TILE_LINES][LINE_BYTES + CACHE_LINE_BYTES];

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
  size_t rows, columns;  ///< Multiples of a square's side.
  ptrdiff_t in_column, out_row;
} tile;

DLW_TEMPLATE void transpose_tile_of(size_t size, const tile* part) {
  const size_t side = square_side(size);
  const tile t = *part;
  for (size_t row = 0; row < t.rows; row += side) {
    const uint8_t* in = t.in + row * size;
    uint8_t* out = DLW_STRIDE(t.out, row, t.out_row);
    const uint8_t* const end = out + t.columns * size;
    do {
      transpose_square(size, in, t.in_column, out, t.out_row);
      in = DLW_STRIDE(in, side, t.in_column);
      out += side * size;
    } while (out != end);
  }
}

/// The next piece of an axis: whole squares, up to `most` elements. What is left at the end gets a
/// square that overlaps the one before. Moves `start` back for that.
static size_t next_piece(size_t* start, size_t length, size_t most, size_t side) {
  *start = DLW_MIN(*start, length - side);
  return DLW_MIN(most, (length - *start) & -side);
}

static void transpose_tile_1(const tile* part) { transpose_tile_of(1, part); }
static void transpose_tile_2(const tile* part) { transpose_tile_of(2, part); }
static void transpose_tile_4(const tile* part) { transpose_tile_of(4, part); }
static void transpose_tile_8(const tile* part) { transpose_tile_of(8, part); }

/// Moves a tile's source into `stage`, whose lines spread over all sets of any cache.
static void stage_source(tile* part, size_t size) {
  for (size_t line = 0; line < part->columns; line++) {
    memcpy(stage[line], DLW_STRIDE(part->in, line, part->in_column), part->rows * size);
  }
  part->in = (const uint8_t*)stage;
  part->in_column = sizeof *stage;
}

static void transpose(const dlw_plane* plane, const uint8_t* in, uint8_t* out) {
  static void (*const KERNELS[])(const tile*) = {transpose_tile_1, transpose_tile_2,
                                                 transpose_tile_4, transpose_tile_8};
  const size_t size = plane->size;
  const size_t side = square_side(size);
  const bool collides =
      plane->in_column % COLLIDING_BYTES == 0 && plane->columns >= COLLIDING_LINES;
  tile part = {.out_row = plane->out_row};
  for (size_t row = 0; row < plane->rows; row += part.rows) {
    part.rows = next_piece(&row, plane->rows, LINE_BYTES / size, side);
    for (size_t column = 0; column < plane->columns; column += part.columns) {
      part.columns = next_piece(&column, plane->columns, TILE_LINES, side);
      part.in = DLW_STRIDE(in, column, plane->in_column) + row * size;
      part.in_column = plane->in_column;
      part.out = DLW_STRIDE(out, row, plane->out_row) + column * size;
      if (collides) stage_source(&part, size);
      KERNELS[__builtin_ctz((unsigned)size)](&part);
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
