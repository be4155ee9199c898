// Running sums, a tile at a time.
#ifndef DLW_SRC_MATH_KERNELS_RUNNING_H_
#define DLW_SRC_MATH_KERNELS_RUNNING_H_

#include "fold.h"

/// Running sums down the rows of row-major matrices that follow each other.
typedef struct dlw_running_sums {
  bool is_real;
  size_t rows, columns;
  size_t row, column;  ///< Of the next value.
  dlw_total* totals;   ///< Of each column.
} dlw_running_sums;

void dlw_running_sums_add(dlw_running_sums* sums, const dlw_total* in, dlw_total* out,
                          size_t count);

#endif  // DLW_SRC_MATH_KERNELS_RUNNING_H_
