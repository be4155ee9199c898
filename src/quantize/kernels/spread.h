// Visits the scale, or the zero point, of each of a tensor's elements in row-major order.
#ifndef DLW_SRC_QUANTIZE_KERNELS_SPREAD_H_
#define DLW_SRC_QUANTIZE_KERNELS_SPREAD_H_

#include "dlw/dlw.h"
#include "kernels/kernel.h"

typedef struct dlw_spread_axis {
  int64_t size, block;
  int64_t left, left_in_block;  ///< How many steps remain, of the axis and of the present block.
  float* start;                 ///< The value that was next when this pass along the axis began.
} dlw_spread_axis;

typedef struct dlw_spread {
  float* next;
  int32_t ndim;
  dlw_spread_axis axes[DLW_MAX_NDIM + 1];
} dlw_spread;

/// Borrows `values`, which hold one number for each block of a tensor with elements, row-major.
void dlw_spread_open(float* values, const int64_t* shape, const int64_t* block, int32_t ndim,
                     dlw_spread* out);
/// Writes the numbers of the next `count` elements.
void dlw_spread_read(dlw_spread* spread, float* out, size_t count);
/// Raises the numbers of the next `count` elements to the finite magnitudes among `elements`.
void dlw_spread_raise(dlw_spread* spread, const float* elements, size_t count);

#endif  // DLW_SRC_QUANTIZE_KERNELS_SPREAD_H_
