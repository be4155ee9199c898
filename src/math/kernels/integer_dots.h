// Dot products of rows of bytes with a few queries at once, which share the widening of each row.
#ifndef DLW_SRC_MATH_KERNELS_INTEGER_DOTS_H_
#define DLW_SRC_MATH_KERNELS_INTEGER_DOTS_H_

#include "matrix.h"

enum {
  DLW_INTEGER_QUERIES = 4,
  DLW_INTEGER_MIN_DEPTH = 8,
  DLW_INTEGER_MAX_DEPTH = 32768,  ///< Up to which int32 sums are exact.
};

/// For rows of int8 or uint8, and DLW_INTEGER_QUERIES of int16. `sums` has `capacity` for each
/// query, which is more than the rows.
void dlw_dot_integer_rows(const dlw_matrix* rows, const dlw_matrix* queries, size_t capacity,
                          double* sums);

#endif  // DLW_SRC_MATH_KERNELS_INTEGER_DOTS_H_
