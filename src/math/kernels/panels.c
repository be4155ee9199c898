#include "panels.h"

#include "kernels/vector.h"

// A step takes one row of a panel, and one float or a pair of int16 from each row of the matrix.
// So an int16 panel has the elements of two rows side by side, with zeros after an odd last one.

enum {
  LINE_BYTES = 32,   ///< A row of a panel.
  TILE_ROWS = 4,     ///< With 8 vectors of sums, all fits 16 registers.
  PACKED_STEPS = 8,  ///< See pack().
  /// Steps after which the sums go to memory. Longer runs of float32 would round too much.
  RUN_STEPS = 256,
};

typedef double doubles __attribute__((vector_size(16)));
typedef uint32_t words __attribute__((vector_size(16)));
typedef int16_t shorts __attribute__((vector_size(16)));

static size_t steps_of(size_t depth, dlw_matrix_type type) {
  return type == DLW_MATRIX_INT16 ? (depth + 1) / 2 : depth;
}

/// Packs `count` columns, at most a panel's, of `row` and for int16 of `next`, which may be NULL.
DLW_TEMPLATE void pack_line(const uint8_t* row, const uint8_t* next, size_t count,
                            dlw_matrix_type type, uint8_t* line) {
  if (type != DLW_MATRIX_INT16) {
    const size_t nbytes = count * dlw_panel_itemsize(type);
    dlw_floats halves[2] = {{0}};
    if (nbytes == LINE_BYTES) {
      halves[0] = dlw_floats_load(row, 0);
      halves[1] = dlw_floats_load(row, DLW_LANES);
    } else {
      memcpy(halves, row, nbytes);
    }
    dlw_floats_store(line, 0, halves[0]);
    dlw_floats_store(line, DLW_LANES, halves[1]);
    return;
  }
  shorts even = {0};
  shorts odd = {0};
  memcpy(&even, row, 2 * count);
  if (next != NULL) memcpy(&odd, next, 2 * count);
  dlw_floats_store(line, 0,
                   (dlw_floats)__builtin_shufflevector(even, odd, 0, 8, 1, 9, 2, 10, 3, 11));
  dlw_floats_store(line, 4,
                   (dlw_floats)__builtin_shufflevector(even, odd, 4, 12, 5, 13, 6, 14, 7, 15));
}

/// Packs `count` columns from `column` on, for the steps from `first` up to `end`.
DLW_TEMPLATE void pack_lines(const dlw_matrix* matrix, size_t first, size_t end, size_t column,
                             size_t count, dlw_matrix_type type, uint8_t* panel) {
  const bool is_paired = type == DLW_MATRIX_INT16;
  const size_t offset = column * (is_paired ? sizeof(int16_t) : dlw_panel_itemsize(type));
  for (size_t step = first; step < end; step++) {
    const uint8_t* row = dlw_matrix_row(matrix, is_paired ? 2 * step : step) + offset;
    const bool has_next = is_paired && 2 * step + 1 < matrix->rows;
    pack_line(row, has_next ? row + matrix->stride_bytes : NULL, count, type,
              panel + step * LINE_BYTES);
  }
}

/// It goes along a few rows at a time, so that both reads and writes take whole lines of the cache.
DLW_TEMPLATE void pack(dlw_matrix matrix, dlw_matrix_type type, uint8_t* panels) {
  const size_t steps = steps_of(matrix.rows, type);
  const size_t width = LINE_BYTES / dlw_panel_itemsize(type);
  for (size_t first = 0; first < steps; first += PACKED_STEPS) {
    const size_t end = DLW_MIN(first + PACKED_STEPS, steps);
    uint8_t* panel = panels;
    size_t column = 0;
    for (; column + width <= matrix.columns; column += width, panel += steps * LINE_BYTES) {
      pack_lines(&matrix, first, end, column, width, type, panel);
    }
    if (column < matrix.columns)
      pack_lines(&matrix, first, end, column, matrix.columns - column, type, panel);
  }
}

void dlw_panels_pack(const dlw_matrix* matrix, void* panels) {
  if (matrix->type == DLW_MATRIX_FLOAT32) {
    pack(*matrix, DLW_MATRIX_FLOAT32, panels);
  } else if (matrix->type == DLW_MATRIX_FLOAT64) {
    pack(*matrix, DLW_MATRIX_FLOAT64, panels);
  } else {
    pack(*matrix, DLW_MATRIX_INT16, panels);
  }
}

// Below, dlw_floats holds the bits of a vector of any type.

DLW_TEMPLATE dlw_floats add(dlw_floats a, dlw_floats b, dlw_matrix_type type) {
  if (type == DLW_MATRIX_FLOAT32) return a + b;
  if (type == DLW_MATRIX_FLOAT64) return (dlw_floats)((doubles)a + (doubles)b);
  return (dlw_floats)((words)a + (words)b);
}

DLW_TEMPLATE dlw_floats multiply_pairs(dlw_floats a, dlw_floats b) {
#if DLW_SIMD
  return (dlw_floats)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
  const shorts x = (shorts)a;
  const shorts y = (shorts)b;
  dlw_ints sums;
  for (int i = 0; i < DLW_LANES; i++) sums[i] = x[2 * i] * y[2 * i] + x[2 * i + 1] * y[2 * i + 1];
  return (dlw_floats)sums;
#endif
}

DLW_TEMPLATE dlw_floats term_of(dlw_floats a, dlw_floats b, dlw_matrix_type type, dlw_term term) {
  if (type == DLW_MATRIX_INT16) return multiply_pairs(a, b);
  if (type == DLW_MATRIX_FLOAT64) return (dlw_floats)((doubles)a * (doubles)b);
  return term == DLW_TERM_PRODUCT ? a * b : (a - b) * (a - b);
}

/// The `nbytes` at `from`, with zeros after them to fill a lane, in every lane.
DLW_TEMPLATE dlw_floats repeat(const uint8_t* from, size_t nbytes) {
  if (nbytes == sizeof(double)) {
    double value;
    memcpy(&value, from, sizeof value);
    return (dlw_floats)(doubles){value, value};
  }
  uint32_t word = 0;
  memcpy(&word, from, nbytes);
  return (dlw_floats)(words){word, word, word, word};
}

/// The sums of a few rows with one panel.
typedef struct tile {
  const uint8_t* rows[TILE_ROWS];
  dlw_floats sums[TILE_ROWS][2];
} tile;

/// Takes `nbytes` from each row at `offset`.
DLW_TEMPLATE void take_step(tile* t, size_t offset, size_t nbytes, const uint8_t* line,
                            dlw_matrix_type type, dlw_term term) {
  const dlw_floats left = dlw_floats_load(line, 0);
  const dlw_floats right = dlw_floats_load(line, DLW_LANES);
  DLW_UNROLL
  for (size_t i = 0; i < TILE_ROWS; i++) {
    const dlw_floats value = repeat(t->rows[i] + offset, nbytes);
    t->sums[i][0] = add(t->sums[i][0], term_of(value, left, type, term), type);
    t->sums[i][1] = add(t->sums[i][1], term_of(value, right, type, term), type);
  }
}

DLW_TEMPLATE void store_line(const dlw_floats sums[2], bool adds, dlw_matrix_type type, void* out) {
  DLW_UNROLL
  for (size_t i = 0; i < 2; i++) {
    const size_t at = i * DLW_LANES;
    dlw_floats_store(out, at, adds ? add(dlw_floats_load(out, at), sums[i], type) : sums[i]);
  }
}

/// For a tile at the edge: the first `nbytes` of each of its first `rows` rows.
static void store_part(const dlw_floats sums[TILE_ROWS][2], size_t rows, size_t nbytes, bool adds,
                       dlw_matrix_type type, uint8_t* out, size_t stride_bytes) {
  for (size_t i = 0; i < rows; i++, out += stride_bytes) {
    uint8_t line[LINE_BYTES] = {0};
    if (adds) memcpy(line, out, nbytes);
    store_line(sums[i], adds, type, line);
    memcpy(out, line, nbytes);
  }
}

DLW_TEMPLATE void store(const tile* t, size_t rows, size_t nbytes, bool adds, dlw_matrix_type type,
                        uint8_t* out, size_t stride_bytes) {
  if (rows < TILE_ROWS || nbytes < LINE_BYTES) {
    const tile copy = *t;  // so that the tile itself can stay in registers
    store_part(copy.sums, rows, nbytes, adds, type, out, stride_bytes);
    return;
  }
  DLW_UNROLL
  for (size_t i = 0; i < TILE_ROWS; i++) store_line(t->sums[i], adds, type, out + i * stride_bytes);
}

DLW_TEMPLATE void multiply(dlw_matrix matrix, const uint8_t* panels, dlw_matrix_type type,
                           dlw_term term, dlw_sums sums) {
  const size_t itemsize = dlw_panel_itemsize(type);
  const size_t steps = steps_of(matrix.columns, type);
  const size_t whole_steps = type == DLW_MATRIX_INT16 ? matrix.columns / 2 : steps;
  const size_t row_bytes = sums.columns * itemsize;
  for (size_t row = 0; row < matrix.rows; row += TILE_ROWS) {
    const size_t rows = DLW_MIN(matrix.rows - row, TILE_ROWS);
    for (size_t first = 0; first < steps; first += RUN_STEPS) {
      const size_t end = DLW_MIN(first + RUN_STEPS, steps);
      const size_t whole_end = DLW_MIN(end, whole_steps);
      for (size_t byte = 0; byte < row_bytes; byte += LINE_BYTES) {
        tile t = {.sums = {{{0}}}};
        DLW_UNROLL
        for (size_t i = 0; i < TILE_ROWS; i++) {  // a tile that is short of rows repeats its last
          t.rows[i] = dlw_matrix_row(&matrix, row + DLW_MIN(i, rows - 1));
        }
        const uint8_t* line = panels + byte * steps + first * LINE_BYTES;
        for (size_t at = first * itemsize; at < whole_end * itemsize; at += itemsize) {
          take_step(&t, at, itemsize, line, type, term);
          line += LINE_BYTES;
        }
        if (type == DLW_MATRIX_INT16 && whole_end < end) {
          take_step(&t, whole_end * itemsize, sizeof(int16_t), line, type, term);
        }
        store(&t, rows, DLW_MIN(row_bytes - byte, LINE_BYTES), sums.adds || first > 0, type,
              sums.data + row * sums.stride_bytes + byte, sums.stride_bytes);
      }
    }
  }
}

void dlw_panels_multiply(const dlw_matrix* matrix, const void* panels, dlw_term term,
                         const dlw_sums* sums) {
  if (term == DLW_TERM_SQUARED_DIFFERENCE) {
    multiply(*matrix, panels, DLW_MATRIX_FLOAT32, DLW_TERM_SQUARED_DIFFERENCE, *sums);
  } else if (matrix->type == DLW_MATRIX_FLOAT32) {
    multiply(*matrix, panels, DLW_MATRIX_FLOAT32, DLW_TERM_PRODUCT, *sums);
  } else if (matrix->type == DLW_MATRIX_FLOAT64) {
    multiply(*matrix, panels, DLW_MATRIX_FLOAT64, DLW_TERM_PRODUCT, *sums);
  } else {
    multiply(*matrix, panels, DLW_MATRIX_INT16, DLW_TERM_PRODUCT, *sums);
  }
}

void dlw_panels_take_column(const float* sums, size_t rows, size_t columns, size_t column,
                            double* out) {
  for (size_t i = 0; i < rows; i++) out[i] = sums[i * columns + column];
}
