// Folding the rows of a matrix into a total for each column.
#ifndef DLW_SRC_MATH_KERNELS_FOLD_H_
#define DLW_SRC_MATH_KERNELS_FOLD_H_

#include "support/kernels/tile.h"

/// Kernels are fastest on a multiple of this many columns.
enum { DLW_FOLD_COLUMNS = 8 };

/// A value in the 64 bits that it is folded in: a double, unless its tile holds integers.
typedef union dlw_total {
  double real;
  uint64_t integer;
} dlw_total;

/// A row-major matrix, aligned for its type.
typedef struct dlw_fold_input {
  const void* values;
  size_t rows, columns;
  const dlw_total* centers;  ///< Of each column, for deviations.
  const double* weights;     ///< Of each row, for a weighted sum.
} dlw_fold_input;

typedef void dlw_fold_kernel(const dlw_fold_input* in, dlw_total* totals);

/// A kernel for each dlw_tile_type.
typedef dlw_fold_kernel* const dlw_fold[DLW_TILE_UINT64 + 1];

/// The least and the greatest are NaN if any value is.
extern dlw_fold DLW_FOLD_SUM, DLW_FOLD_LEAST, DLW_FOLD_GREATEST;
/// These are sums too, of floats only.
extern dlw_fold DLW_FOLD_SQUARES, DLW_FOLD_DEVIATIONS, DLW_FOLD_SQUARED_DEVIATIONS,
    DLW_FOLD_WEIGHTED;

#endif  // DLW_SRC_MATH_KERNELS_FOLD_H_
