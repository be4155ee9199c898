#include "dots.h"

#include "kernels/float16.h"
#include "kernels/narrow_float.h"
#include "kernels/vector.h"
#include "normal_halves.h"

enum {
  /// Rows are summed side by side, one from each quarter of the matrix. They share each load of the
  /// vector, no addition waits for another, and memory delivers several streams faster than one.
  STREAMS = 4,
  STEP = 8,  ///< Elements of each.
  /// Elements after which the 32-bit sums go into doubles, before they round much or overflow.
  RUN = 64 * STEP,
};

typedef double doubles __attribute__((vector_size(16)));

static double half_at(const uint8_t* data, size_t index) {
  uint16_t code;
  memcpy(&code, data + index * sizeof code, sizeof code);
  const uint32_t bits = dlw_float_decode(dlw_float_format_of((DLDataType){kDLFloat, 16, 1}), code);
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

DLW_TEMPLATE double element_at(const uint8_t* data, size_t index, dlw_matrix_type type) {
  if (type == DLW_MATRIX_UINT8) return data[index];
  if (type == DLW_MATRIX_INT8) return (int8_t)data[index];
  if (type == DLW_MATRIX_FLOAT16) return half_at(data, index);
  if (type == DLW_MATRIX_INT16) {
    int16_t value;
    memcpy(&value, data + index * sizeof value, sizeof value);
    return value;
  }
  if (type == DLW_MATRIX_FLOAT32) {
    float value;
    memcpy(&value, data + index * sizeof value, sizeof value);
    return value;
  }
  double value;
  memcpy(&value, data + index * sizeof value, sizeof value);
  return value;
}

DLW_TEMPLATE dlw_matrix_type vector_type_of(dlw_matrix_type type) {
  return type >= DLW_MATRIX_INT16     ? DLW_MATRIX_INT16
         : type == DLW_MATRIX_FLOAT16 ? DLW_MATRIX_FLOAT32
                                      : type;
}

/// The sum from element `first` on.
static double sum_singly(const dlw_matrix* rows, size_t row, const uint8_t* vector, dlw_term term,
                         size_t first) {
  const uint8_t* data = dlw_matrix_row(rows, row);
  double sum = 0;
  for (size_t i = first; i < rows->columns; i++) {
    const double a = element_at(data, i, rows->type);
    const double b = vector == NULL ? a : element_at(vector, i, vector_type_of(rows->type));
    sum += term == DLW_TERM_PRODUCT ? a * b : (a - b) * (a - b);
  }
  return sum;
}

double dlw_dot_widely(const dlw_matrix* rows, size_t row, const void* vector, dlw_term term) {
  return sum_singly(rows, row, vector, term, 0);
}

#if DLW_SIMD
/// What is summed. The first three are constants in each kernel.
typedef struct recipe {
  dlw_matrix_type type;
  dlw_term term;
  bool is_square;
  dlw_float16_constants halves;
  dlw_normal_halves_constants normal_halves;
} recipe;

/// The elements of a step: one vector of int16, two of float32, or four of float64.
typedef struct step {
  v128_t parts[4];
} step;

DLW_TEMPLATE step load_step(const uint8_t* data, size_t index, dlw_matrix_type type,
                            const recipe* r) {
  step s = {{{0}}};
  if (type == DLW_MATRIX_INT8) s.parts[0] = wasm_i16x8_load8x8(data + index);
  if (type == DLW_MATRIX_UINT8) s.parts[0] = wasm_u16x8_load8x8(data + index);
  if (type == DLW_MATRIX_INT16) s.parts[0] = wasm_v128_load(data + 2 * index);
  if (type == DLW_MATRIX_FLOAT16)
    dlw_float16_decode(wasm_v128_load(data + 2 * index), &r->halves, s.parts);
  DLW_UNROLL
  for (size_t i = 0; i < 4; i++) {
    if (type == DLW_MATRIX_FLOAT32 && i < 2) s.parts[i] = wasm_v128_load(data + 4 * index + 16 * i);
    if (type == DLW_MATRIX_FLOAT64) s.parts[i] = wasm_v128_load(data + 8 * index + 16 * i);
  }
  return s;
}

/// The step at `index` of each stream.
DLW_TEMPLATE void load_streams(const uint8_t* const starts[STREAMS], size_t index, const recipe* r,
                               step out[STREAMS]) {
  if (r->type == DLW_MATRIX_FLOAT16) {
    v128_t codes[STREAMS];
    DLW_UNROLL
    for (size_t j = 0; j < STREAMS; j++) codes[j] = wasm_v128_load(starts[j] + 2 * index);
    if (__builtin_expect(dlw_halves_are_normal(codes, STREAMS, &r->normal_halves), true)) {
      DLW_UNROLL
      for (size_t j = 0; j < STREAMS; j++)
        dlw_normal_halves_decode(codes[j], &r->normal_halves, out[j].parts);
      return;
    }
  }
  DLW_UNROLL
  for (size_t j = 0; j < STREAMS; j++) out[j] = load_step(starts[j], index, r->type, r);
}

#define TERM(a, b, term) ((term) == DLW_TERM_PRODUCT ? (a) * (b) : ((a) - (b)) * ((a) - (b)))

DLW_TEMPLATE v128_t add_step(v128_t sum, step a, step b, const recipe* r) {
  if (r->type >= DLW_MATRIX_INT16)
    return wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(a.parts[0], b.parts[0]));
  if (r->type == DLW_MATRIX_FLOAT64) {
    doubles terms[4];
    DLW_UNROLL
    for (size_t i = 0; i < 4; i++)
      terms[i] = TERM((doubles)a.parts[i], (doubles)b.parts[i], r->term);
    return (v128_t)((doubles)sum + ((terms[0] + terms[1]) + (terms[2] + terms[3])));
  }
  const dlw_floats low = TERM((dlw_floats)a.parts[0], (dlw_floats)b.parts[0], r->term);
  const dlw_floats high = TERM((dlw_floats)a.parts[1], (dlw_floats)b.parts[1], r->term);
  return (v128_t)((dlw_floats)sum + (low + high));
}

DLW_TEMPLATE double add_lanes(v128_t sum, dlw_matrix_type type) {
  const dlw_ints ints = (dlw_ints)sum;
  const dlw_floats floats = (dlw_floats)sum;
  if (type >= DLW_MATRIX_INT16) return ints[0] + ints[1] + ints[2] + ints[3];
  if (type == DLW_MATRIX_FLOAT64) return ((doubles)sum)[0] + ((doubles)sum)[1];
  return (floats[0] + floats[1]) + (floats[2] + floats[3]);
}

/// Writes the sums of each row's first `count` elements, which are whole steps.
DLW_TEMPLATE void sum_steps(dlw_matrix matrix, const uint8_t* vector, size_t count, recipe r,
                            double* sums) {
  if (r.type == DLW_MATRIX_FLOAT16) {
    r.halves = dlw_float16_constants_load();
    r.normal_halves = dlw_normal_halves_constants_load();
  }
  const size_t share = (matrix.rows + STREAMS - 1) / STREAMS;
  for (size_t row = 0; row < share; row++) {
    const uint8_t* starts[STREAMS];
    double totals[STREAMS] = {0};
    DLW_UNROLL
    for (size_t j = 0; j < STREAMS; j++)
      starts[j] = dlw_matrix_row(&matrix, DLW_MIN(row + j * share, matrix.rows - 1));
    for (size_t first = 0; first < count; first += RUN) {
      const size_t end = first + DLW_MIN(count - first, RUN);
      v128_t lanes[STREAMS] = {{0}};
      for (size_t i = first; i < end; i += STEP) {
        const step shared =
            r.is_square ? (step){{{0}}} : load_step(vector, i, vector_type_of(r.type), &r);
        step own[STREAMS];
        load_streams(starts, i, &r, own);
        DLW_UNROLL
        for (size_t j = 0; j < STREAMS; j++)
          lanes[j] = add_step(lanes[j], own[j], r.is_square ? own[j] : shared, &r);
      }
      DLW_UNROLL
      for (size_t j = 0; j < STREAMS; j++) totals[j] += add_lanes(lanes[j], r.type);
    }
    DLW_UNROLL
    for (size_t j = 0; j < STREAMS; j++)
      sums[DLW_MIN(row + j * share, matrix.rows - 1)] = totals[j];
  }
}

DLW_TEMPLATE void sum_type(const dlw_matrix* rows, const uint8_t* vector, size_t count,
                           dlw_matrix_type type, dlw_term term, double* sums) {
  if (vector == NULL) {
    sum_steps(*rows, NULL, count, (recipe){.type = type, .is_square = true}, sums);
  } else if (term == DLW_TERM_SQUARED_DIFFERENCE && type < DLW_MATRIX_INT16) {
    sum_steps(*rows, vector, count, (recipe){.type = type, .term = DLW_TERM_SQUARED_DIFFERENCE},
              sums);
  } else {
    sum_steps(*rows, vector, count, (recipe){.type = type}, sums);
  }
}

void dlw_dot_rows(const dlw_matrix* rows, const void* vector, dlw_term term, double* sums) {
  const dlw_matrix_type type = rows->type;
  const size_t whole = rows->columns / STEP * STEP;
  if (type == DLW_MATRIX_FLOAT32) sum_type(rows, vector, whole, DLW_MATRIX_FLOAT32, term, sums);
  if (type == DLW_MATRIX_FLOAT64) sum_type(rows, vector, whole, DLW_MATRIX_FLOAT64, term, sums);
  if (type == DLW_MATRIX_FLOAT16) sum_type(rows, vector, whole, DLW_MATRIX_FLOAT16, term, sums);
  if (type == DLW_MATRIX_INT16) sum_type(rows, vector, whole, DLW_MATRIX_INT16, term, sums);
  if (type == DLW_MATRIX_INT8) sum_type(rows, vector, whole, DLW_MATRIX_INT8, term, sums);
  if (type == DLW_MATRIX_UINT8) sum_type(rows, vector, whole, DLW_MATRIX_UINT8, term, sums);
  for (size_t row = 0; whole < rows->columns && row < rows->rows; row++) {
    sums[row] += sum_singly(rows, row, vector, term, whole);
  }
}
#else
void dlw_dot_rows(const dlw_matrix* rows, const void* vector, dlw_term term, double* sums) {
  for (size_t row = 0; row < rows->rows; row++) sums[row] = sum_singly(rows, row, vector, term, 0);
}
#endif
