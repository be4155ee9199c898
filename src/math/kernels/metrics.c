#include "metrics.h"

#include <math.h>

#include "dots.h"
#include "kernels/vector.h"

/// Whether the terms of a sum of squares may have overflowed or vanished in float32.
static bool is_doubtful(const dlw_matrix* rows, double square) {
  const bool is_float32 = rows->type == DLW_MATRIX_FLOAT32 || rows->type == DLW_MATRIX_FLOAT16;
  return is_float32 && (square < 1e-30 || square > 1e30);
}

void dlw_finish_counts(const int32_t* counts, size_t rows, float* scores) {
  size_t i = 0;
  for (; i + DLW_LANES <= rows; i += DLW_LANES) {
    dlw_floats_store(scores, i,
                     __builtin_convertvector((dlw_ints)dlw_floats_load(counts, i), dlw_floats));
  }
  for (; i < rows; i++) scores[i] = (float)counts[i];
}

void dlw_finish_dots(const dlw_comparison* comparison, float* scores) {
  const double* sums = comparison->sums;
  const size_t count = comparison->rows->rows;
  for (size_t i = 0; i < count; i++) scores[i] = (float)sums[i];
}

void dlw_finish_cosines(const dlw_comparison* comparison, float* scores) {
  const dlw_matrix* rows = comparison->rows;
  const void* vector = comparison->vector;
  const bool is_vector_doubtful = is_doubtful(rows, comparison->vector_square);
  const double vector_length =
      sqrt(is_vector_doubtful
               ? dlw_dot_widely(&(dlw_matrix){vector, 0, 1, rows->columns, DLW_MATRIX_FLOAT32}, 0,
                                NULL, DLW_TERM_PRODUCT)
               : comparison->vector_square);
  for (size_t i = 0; i < rows->rows; i++) {
    double dot = comparison->sums[i];
    double square = comparison->row_squares[i];
    if (is_vector_doubtful || is_doubtful(rows, square)) {
      dot = dlw_dot_widely(rows, i, vector, DLW_TERM_PRODUCT);
      square = dlw_dot_widely(rows, i, NULL, DLW_TERM_PRODUCT);
    }
    const double lengths = vector_length * sqrt(square);
    scores[i] = lengths == 0 ? 0 : (float)(dot / lengths);
  }
}

void dlw_finish_distances(const dlw_comparison* comparison, float* scores) {
  const dlw_matrix* rows = comparison->rows;
  for (size_t i = 0; i < rows->rows; i++) {
    double square = comparison->sums[i];
    if (comparison->row_squares != NULL) {
      square = comparison->vector_square + comparison->row_squares[i] - 2 * square;
    } else if (is_doubtful(rows, square)) {
      square = dlw_dot_widely(rows, i, comparison->vector, DLW_TERM_SQUARED_DIFFERENCE);
    }
    scores[i] = (float)sqrt(square);
  }
}
