// What the library asks about a dtype.
#ifndef DLW_SRC_CORE_DTYPE_H_
#define DLW_SRC_CORE_DTYPE_H_

#include "dlw/dlw.h"

#define DLW_DTYPE(code, bits) ((DLDataType){code, bits, 1})

static inline int64_t dlw_dtype_width_bits(DLDataType dtype) {
  return (int64_t)dtype.bits * dtype.lanes;
}

static inline bool dlw_dtype_is_integer(DLDataType dtype) {
  return dtype.code == kDLInt || dtype.code == kDLUInt;
}

static inline bool dlw_dtype_is_float(DLDataType dtype) {
  return dtype.code == kDLFloat || dtype.code == kDLBfloat || dtype.code >= kDLFloat8_e3m4;
}

/// The range of an integer dtype of at most 64 bits.
static inline int64_t dlw_dtype_min(DLDataType dtype) {
  return dtype.code == kDLInt ? -(INT64_MAX >> (64 - dtype.bits)) - 1 : 0;
}
static inline uint64_t dlw_dtype_max(DLDataType dtype) {
  return (UINT64_MAX >> (64 - dtype.bits)) >> (dtype.code == kDLInt ? 1 : 0);
}

dlw_status dlw_dtype_validate(DLDataType dtype, dlw_error* error);
/// DLW_UNSUPPORTED for a dtype that has only raw bits: lanes, handles, complex32 and odd integer
/// widths.
dlw_status dlw_dtype_require_values(DLDataType dtype, dlw_error* error);

#endif  // DLW_SRC_CORE_DTYPE_H_
