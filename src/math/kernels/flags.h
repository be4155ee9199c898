// Finding the bytes of a tile that are not 0.
#ifndef DLW_SRC_MATH_KERNELS_FLAGS_H_
#define DLW_SRC_MATH_KERNELS_FLAGS_H_

#include "dlw/dlw.h"
#include "kernels/kernel.h"

/// An index into a shape whose sizes are below 2^31. It goes in row-major order.
typedef struct dlw_odometer {
  int32_t ndim;
  uint32_t shape[DLW_MAX_NDIM], index[DLW_MAX_NDIM];
} dlw_odometer;

size_t dlw_flags_count(const uint8_t* flags, size_t count);
/// Writes the index of each, and returns the end of what it wrote. `at` moves past the tile.
int32_t* dlw_flags_list(const uint8_t* flags, size_t count, dlw_odometer* at, int32_t* out);

#endif  // DLW_SRC_MATH_KERNELS_FLAGS_H_
