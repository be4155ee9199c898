// A list of structs of doubles, kept as the rows of a float64 tensor.
#ifndef DLW_SRC_POSTPROCESS_RECORDS_H_
#define DLW_SRC_POSTPROCESS_RECORDS_H_

#include "core/reals.h"

/// Uninitialized room for `count` structs of `nbytes` each. Lowering `shape[0]` drops the last
/// ones.
static inline dlw_status dlw_records_create(int64_t count, size_t nbytes, dlw_tensor* out,
                                            dlw_error* error) {
  const int64_t shape[] = {count, (int64_t)(nbytes / sizeof(double))};
  return dlw_tensor_empty(shape, NULL, 2, DLW_FLOAT64, out, error);
}

/// The elements of a tensor that was just made.
static inline void* dlw_elements_of(const dlw_tensor* tensor) { return tensor->storage->data; }

#endif  // DLW_SRC_POSTPROCESS_RECORDS_H_
