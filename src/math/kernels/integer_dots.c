#include "integer_dots.h"

#include "dots.h"

#if DLW_SIMD
enum { STEP = DLW_INTEGER_MIN_DEPTH };

/// The sums of two rows with each query, which with their operands fill the registers.
typedef struct tile {
  const uint8_t *rows[2], *queries[DLW_INTEGER_QUERIES];
  v128_t sums[DLW_INTEGER_QUERIES][2];
} tile;

/// Takes the elements from `at` on, of those lanes that `mask` has.
DLW_TEMPLATE void take_step(tile* t, size_t at, v128_t mask, bool is_signed) {
  v128_t rows[2];
  DLW_UNROLL
  for (size_t i = 0; i < 2; i++) {
    const uint8_t* in = t->rows[i] + at;
    rows[i] = wasm_v128_and(is_signed ? wasm_i16x8_load8x8(in) : wasm_u16x8_load8x8(in), mask);
  }
  DLW_UNROLL
  for (size_t j = 0; j < DLW_INTEGER_QUERIES; j++) {
    const v128_t query = wasm_v128_load(t->queries[j] + 2 * at);
    DLW_UNROLL
    for (size_t i = 0; i < 2; i++) {
      t->sums[j][i] = wasm_i32x4_add(t->sums[j][i], wasm_i32x4_dot_i16x8(rows[i], query));
    }
  }
}

/// The sum of each vector's lanes, as two doubles.
DLW_TEMPLATE v128_t add_lanes(v128_t a, v128_t b) {
  const v128_t halves = wasm_i32x4_add(dlw_zip_low(a, b, 4), dlw_zip_high(a, b, 4));
  return wasm_f64x2_convert_low_i32x4(wasm_i32x4_add(halves, dlw_zip_high(halves, halves, 8)));
}

DLW_TEMPLATE void multiply(dlw_matrix rows, dlw_matrix queries, size_t capacity, bool is_signed,
                           double* sums) {
  const size_t whole = rows.columns / STEP * STEP;
  // A last step that is short steps back to end with the row, and drops the lanes that it repeats.
  const v128_t rest = wasm_i16x8_gt(wasm_i16x8_splat((int16_t)(rows.columns - whole)),
                                    wasm_i16x8_make(7, 6, 5, 4, 3, 2, 1, 0));
  for (size_t row = 0; row < rows.rows; row += 2) {
    tile t = {.rows = {dlw_matrix_row(&rows, row),
                       dlw_matrix_row(&rows, DLW_MIN(row + 1, rows.rows - 1))}};
    DLW_UNROLL
    for (size_t j = 0; j < DLW_INTEGER_QUERIES; j++) t.queries[j] = dlw_matrix_row(&queries, j);
    if (whole < rows.columns) take_step(&t, rows.columns - STEP, rest, is_signed);
    for (size_t at = 0; at < whole; at += STEP) take_step(&t, at, wasm_i16x8_splat(-1), is_signed);
    DLW_UNROLL
    for (size_t j = 0; j < DLW_INTEGER_QUERIES; j++) {
      wasm_v128_store(sums + j * capacity + row, add_lanes(t.sums[j][0], t.sums[j][1]));
    }
  }
}

void dlw_dot_integer_rows(const dlw_matrix* rows, const dlw_matrix* queries, size_t capacity,
                          double* sums) {
  if (rows->type == DLW_MATRIX_INT8) {
    multiply(*rows, *queries, capacity, true, sums);
  } else {
    multiply(*rows, *queries, capacity, false, sums);
  }
}
#else
void dlw_dot_integer_rows(const dlw_matrix* rows, const dlw_matrix* queries, size_t capacity,
                          double* sums) {
  for (size_t i = 0; i < DLW_INTEGER_QUERIES; i++) {
    dlw_dot_rows(rows, dlw_matrix_row(queries, i), DLW_TERM_PRODUCT, sums + i * capacity);
  }
}
#endif
