// Resizing with no rounding to bytes, a band of rows at a time.
#ifndef DLW_SRC_PROCESSORS_FLOATS_H_
#define DLW_SRC_PROCESSORS_FLOATS_H_

#include "processors/kernels/weighted_sums.h"
#include "weights.h"

/// The box of an image that starts at `left` and `top`, as row-major uint8 [height, width, 1 or 3].
typedef struct dlw_image_part {
  dlw_tensor levels;
  int32_t left, top;
} dlw_image_part;

/// Fills `target`, [channels, rows of `down`, rows of `across`] of any dtype and strides. `part`
/// holds every pixel in their windows.
dlw_status dlw_floats_resample(const dlw_image_part* part, const dlw_axis_weights* across,
                               const dlw_axis_weights* down, const dlw_level_line* line,
                               const dlw_tensor* target, dlw_error* error);

#endif  // DLW_SRC_PROCESSORS_FLOATS_H_
