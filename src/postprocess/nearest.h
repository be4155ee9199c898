// PyTorch's legacy nearest interpolation, which moves elements of any dtype.
#ifndef DLW_SRC_POSTPROCESS_NEAREST_H_
#define DLW_SRC_POSTPROCESS_NEAREST_H_

#include "dlw/dlw.h"

/// Fills a row-major `result`, which is not empty and differs only in its last two sizes.
dlw_status dlw_nearest_fill(const dlw_tensor* tensor, const dlw_tensor* result, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_NEAREST_H_
