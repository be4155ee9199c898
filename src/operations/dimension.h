// The length of an axis that grows.
#ifndef DLW_SRC_OPERATIONS_DIMENSION_H_
#define DLW_SRC_OPERATIONS_DIMENSION_H_

#include "core/error.h"

static inline dlw_status dlw_dimension_add(int64_t* total, int64_t more, dlw_error* error) {
  if (!__builtin_add_overflow(*total, more, total)) return DLW_OK;
  return DLW_FAIL(error, DLW_OVERFLOW, "adding %" PRId64 " overflows a dimension", more);
}

#endif  // DLW_SRC_OPERATIONS_DIMENSION_H_
