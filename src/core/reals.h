// For features that take a tensor of any real dtype, and compute in floats.
#ifndef DLW_SRC_CORE_REALS_H_
#define DLW_SRC_CORE_REALS_H_

#include "copy.h"

#define DLW_FLOAT32 DLW_DTYPE(kDLFloat, 32)
#define DLW_FLOAT64 DLW_DTYPE(kDLFloat, 64)
#define DLW_INT32 DLW_DTYPE(kDLInt, 32)
#define DLW_INT64 DLW_DTYPE(kDLInt, 64)
#define DLW_BOOL DLW_DTYPE(kDLBool, 8)

/// DLW_NO_DATA for a meta tensor, and DLW_UNSUPPORTED unless its values are real numbers.
static inline dlw_status dlw_tensor_require_reals(const dlw_tensor* tensor, dlw_error* error) {
  dlw_cast cast;
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  return dlw_cast_plan(tensor->dtype, DLW_FLOAT32, false, &cast, error);
}

/// Whether float32 holds every value of a real dtype.
static inline bool dlw_dtype_fits_float32(DLDataType dtype) {
  return dtype.bits <= (dlw_dtype_is_integer(dtype) ? 16 : 32);
}

/// Where in its storage a view has element number `index`, counting over its first `ndim` axes.
static inline int64_t dlw_tensor_position(const dlw_tensor* view, int32_t ndim, int64_t index) {
  int64_t position = view->offset;
  for (int32_t i = ndim - 1; i >= 0 && index > 0; i--) {
    position += index % view->shape[i] * view->strides[i];
    index /= view->shape[i];
  }
  return position;
}

#endif  // DLW_SRC_CORE_REALS_H_
