// Sliding windows, as a view.
#include "core/size.h"
#include "core/tensor.h"

dlw_status dlw_tensor_unfold(dlw_tensor* tensor, int64_t axis, int64_t size, int64_t step,
                             dlw_error* error) {
  DLW_REQUIRE(tensor);
  // As in PyTorch, a scalar counts as one element on an axis that the result then lacks.
  const bool is_scalar = tensor->ndim == 0;
  dlw_tensor view = *tensor;
  if (is_scalar) (void)dlw_tensor_unsqueeze(&view, 0, NULL);
  int32_t at;
  DLW_TRY(dlw_axis_resolve(axis, view.ndim, &at, error));
  if (size < 0 || step < 1) {
    return DLW_FAIL(error, DLW_INVALID,
                    "windows need a size from 0 and a step from 1, not %" PRId64 " and %" PRId64,
                    size, step);
  }
  if (size > view.shape[at]) {
    return DLW_FAIL(error, DLW_RANGE,
                    "a window of %" PRId64 " does not fit axis %" PRId32 " of size %" PRId64, size,
                    at, view.shape[at]);
  }
  const int64_t stride = view.strides[at];
  const int64_t steps = (view.shape[at] - size) / step;
  DLW_TRY(dlw_tensor_unsqueeze(&view, -1, error));
  view.shape[view.ndim - 1] = size;
  view.strides[view.ndim - 1] = stride;
  // A stride that overflows belongs to a single window or an empty tensor, and is never used.
  if (__builtin_mul_overflow(stride, step, &view.strides[at]) || view.strides[at] > DLW_MAX_COUNT ||
      view.strides[at] < -DLW_MAX_COUNT) {
    view.strides[at] = stride;
  }
  if (steps >= DLW_MAX_COUNT) return DLW_FAIL(error, DLW_OVERFLOW, "there are too many windows");
  view.shape[at] = steps + 1;
  if (is_scalar) (void)dlw_tensor_select(&view, 0, 0, NULL);
  DLW_TRY(dlw_tensor_validate(&view, error));
  *tensor = view;
  return DLW_OK;
}
