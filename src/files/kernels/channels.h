// The values of PyTorch's quantized tensors. Files are no part of the C API.
#ifndef DLW_SRC_FILES_KERNELS_CHANNELS_H_
#define DLW_SRC_FILES_KERNELS_CHANNELS_H_

#include "dlw/dlw.h"

/// Element `i` of a run is in the channel `(position + i) % period / stride`. What lies past the
/// last channel is a gap of a view, and counts as in that one.
typedef struct dlw_channels {
  int64_t position, period, stride;
  int64_t count;  ///< Of the scales, and of the zero points.
  const double* scales;
  const double* zero_points;
} dlw_channels;

/// Turns `numel` codes into `(code - zero point) * scale`, in place. PyTorch multiplies in float64,
/// so dlw_tensor_dequantize(), which follows ONNX, would differ from it in the last bit.
dlw_status dlw_channels_restore(float* codes, int64_t numel, const dlw_channels* channels,
                                dlw_error* error);

#endif  // DLW_SRC_FILES_KERNELS_CHANNELS_H_
