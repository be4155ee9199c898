// Running sums along rows, which give the sum of any stretch of a row in one subtraction.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_ROW_SUMS_H_
#define DLW_SRC_POSTPROCESS_KERNELS_ROW_SUMS_H_

#include "kernels/kernel.h"

/// Writes to `flags` whether each value is above `bar`, and then adds to it all those before it. A
/// value that is not finite counts as 0, or it would spoil the rest of the row.
void dlw_row_accumulate(double* values, size_t count, double bar, uint8_t* flags);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_ROW_SUMS_H_
