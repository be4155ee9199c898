// The two passes of resizing in floats.
#ifndef DLW_SRC_PROCESSORS_KERNELS_WEIGHTED_SUMS_H_
#define DLW_SRC_PROCESSORS_KERNELS_WEIGHTED_SUMS_H_

#include "kernels/vector.h"

/// A level x of channel c becomes x * slope[c] + offset[c].
typedef struct dlw_level_line {
  double slope[3], offset[3];
  bool rounds;  ///< x is rounded first, a half upwards.
} dlw_level_line;

/// The arrays of a dlw_axis_weights, for rows that start at the pixel `left`.
typedef struct dlw_columns {
  const int32_t* windows;
  const float* weights;
  size_t count, most, channels;
  int32_t left;
} dlw_columns;

/// Adds up `count` consecutive rows of `length` bytes, each times its weight.
void dlw_sum_rows(const uint8_t* rows, size_t length, const float* weights, size_t count,
                  float* out);

/// Takes a row of interleaved channels across, and writes each channel's outputs in turn. The row
/// is followed by `most` pixels and one vector of zeros.
void dlw_sum_columns(const float* row, const dlw_columns* columns, const dlw_level_line* line,
                     float* out);

#endif  // DLW_SRC_PROCESSORS_KERNELS_WEIGHTED_SUMS_H_
