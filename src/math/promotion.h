// Which dtypes arithmetic takes, and which it gives.
#ifndef DLW_SRC_MATH_PROMOTION_H_
#define DLW_SRC_MATH_PROMOTION_H_

#include "core/reals.h"
#include "dlw/math.h"

/// What a real dtype counts as: itself, or for a narrow one int8, uint8 or float32.
static inline DLDataType dlw_dtype_counted(DLDataType dtype) {
  if (dlw_dtype_is_float(dtype)) return dtype.bits <= 8 ? DLW_FLOAT32 : dtype;
  return dtype.bits < 8 ? DLW_DTYPE(dtype.code, 8) : dtype;
}

/// What it counts as if that is a float, and else float32.
static inline DLDataType dlw_dtype_floated(DLDataType dtype) {
  return dlw_dtype_is_float(dtype) ? dlw_dtype_counted(dtype) : DLW_FLOAT32;
}

/// The dtype of a sum: what it counts as if that is a float, and else int64.
static inline DLDataType dlw_dtype_summed(DLDataType dtype) {
  return dlw_dtype_is_float(dtype) ? dlw_dtype_counted(dtype) : DLW_INT64;
}

/// The dtype in which a call's operands meet. There is at least one, and each is real.
DLDataType dlw_operands_promote(const dlw_operand* operands, int count);

/// These three check what came from the caller. Complex numbers and raw bits are DLW_UNSUPPORTED.
dlw_status dlw_dtype_require_reals(DLDataType dtype, dlw_error* error);
dlw_status dlw_math_require_reals(const dlw_tensor* tensor, dlw_error* error);
dlw_status dlw_scalar_require_real(const dlw_scalar* scalar, dlw_error* error);

/// Whether a caller left a dtype zeroed.
static inline bool dlw_dtype_is_absent(DLDataType dtype) {
  return dtype.code == 0 && dtype.bits == 0 && dtype.lanes == 0;
}

#endif  // DLW_SRC_MATH_PROMOTION_H_
