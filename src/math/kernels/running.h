// Loops that carry something from each element to the next.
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

/// How many of the bytes are not 0.
size_t dlw_flags_count(const uint8_t* flags, size_t count);
/// Writes the position of each byte that is not 0, and returns how many there are. `out` has room
/// for `count`.
size_t dlw_flags_find(const uint8_t* flags, size_t count, uint32_t* out);

#endif  // DLW_SRC_MATH_KERNELS_RUNNING_H_
