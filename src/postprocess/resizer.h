// Fills the result of an interpolation, which is not empty, from arguments that have been checked.
#ifndef DLW_SRC_POSTPROCESS_RESIZER_H_
#define DLW_SRC_POSTPROCESS_RESIZER_H_

#include "dlw/postprocess.h"

/// Each plane of `result` comes from the tensor's axes from `axis` on: from the last two as
/// float32, or from the last three as the int32 argmax over the first of them.
dlw_status dlw_resize_blending(const dlw_tensor* tensor, int32_t axis,
                               const dlw_interpolate_options* options, const dlw_tensor* result,
                               dlw_error* error);

/// PyTorch's legacy nearest mode. `result` has the tensor's dtype.
dlw_status dlw_resize_nearest(const dlw_tensor* tensor, const dlw_tensor* result, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_RESIZER_H_
