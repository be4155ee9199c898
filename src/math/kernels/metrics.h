// From the sums over a vector and each row of a matrix, to their scores.
#ifndef DLW_SRC_MATH_KERNELS_METRICS_H_
#define DLW_SRC_MATH_KERNELS_METRICS_H_

#include "matrix.h"

typedef struct dlw_comparison {
  const dlw_matrix* rows;
  const void* vector;
  const double* sums;  ///< Of products. For distances with no squares, of squared differences.
  const double* row_squares;  ///< The squared lengths, or NULL.
  double vector_square;
} dlw_comparison;

void dlw_finish_counts(const int32_t* counts, size_t rows, float* scores);
void dlw_finish_dots(const dlw_comparison* comparison, float* scores);
/// 0 where either length is.
void dlw_finish_cosines(const dlw_comparison* comparison, float* scores);
void dlw_finish_distances(const dlw_comparison* comparison, float* scores);

#endif  // DLW_SRC_MATH_KERNELS_METRICS_H_
