// What the library asks about a tensor's layout.
//
// Every dlw_tensor has passed dlw_tensor_validate() or is part of one that has, so arithmetic on
// the positions of its elements cannot overflow.
#ifndef DLW_SRC_CORE_TENSOR_H_
#define DLW_SRC_CORE_TENSOR_H_

#include "dtype.h"
#include "error.h"
#include "storage.h"

#define DLW_CPU ((DLDevice){kDLCPU, 0})

/// The positions of a tensor's elements in its storage: from `first` up to, not including, `end`.
typedef struct dlw_reach {
  int64_t first, end;
} dlw_reach;

/// Checks a shape, strides and offset that came from outside, and sets `readonly` on overlap.
dlw_status dlw_tensor_validate(dlw_tensor* tensor, dlw_error* error);
dlw_reach dlw_tensor_reach(const dlw_tensor* tensor);
/// Whether any byte between the first and last element of `a` also lies between those of `b`.
bool dlw_tensor_intersects(const dlw_tensor* a, const dlw_tensor* b);
bool dlw_tensor_same_shape(const dlw_tensor* a, const dlw_tensor* b);

dlw_status dlw_tensor_require_data(const dlw_tensor* tensor, dlw_error* error);
dlw_status dlw_tensor_require_writable(const dlw_tensor* tensor, dlw_error* error);

/// Keeps `size` elements of an axis from `start` on. The caller has checked the bounds.
void dlw_tensor_narrow(dlw_tensor* tensor, int32_t axis, int64_t start, int64_t size);

/// A view of one axis, such as dlw_tensor_flip() or dlw_tensor_squeeze().
typedef dlw_status dlw_axis_view(dlw_tensor* tensor, int64_t axis, dlw_error* error);
/// Applies `view` to each of `axes`, which name different axes of `tensor` as it is now.
dlw_status dlw_tensor_view_axes(dlw_tensor* tensor, dlw_axis_view* view, const int64_t* axes,
                                int32_t count, dlw_error* error);

static inline bool dlw_tensor_is_empty(const dlw_tensor* tensor) {
  for (int32_t i = 0; i < tensor->ndim; i++) {
    if (tensor->shape[i] == 0) return true;
  }
  return false;
}

/// Where the first element starts in the storage. Only for a tensor with data.
static inline int64_t dlw_tensor_first_bit(const dlw_tensor* tensor) {
  return tensor->offset * dlw_dtype_width_bits(tensor->dtype);
}

/// Passes a result's reference on to `out` if `status` is DLW_OK, and releases it otherwise.
static inline dlw_status dlw_hand_over(dlw_status status, dlw_tensor* result, dlw_tensor* out) {
  if (status == DLW_OK) {
    *out = *result;
  } else {
    dlw_tensor_release(result);
  }
  return status;
}

static inline int64_t dlw_magnitude(int64_t value) { return value < 0 ? -value : value; }

/// For ordering axes by how far apart their elements lie. Repeats, of stride 0, count as farthest.
static inline uint64_t dlw_sparseness(int64_t stride) {
  return (uint64_t)dlw_magnitude(stride) - 1;
}

static inline dlw_status dlw_axis_resolve(int64_t axis, int32_t ndim, int32_t* out,
                                          dlw_error* error) {
  if (axis < -ndim || axis >= ndim) {
    return DLW_FAIL(error, DLW_RANGE, "axis %" PRId64 " is out of range for %" PRId32 " axes", axis,
                    ndim);
  }
  *out = (int32_t)(axis < 0 ? axis + ndim : axis);
  return DLW_OK;
}

static inline dlw_status dlw_index_resolve(const dlw_tensor* tensor, int32_t axis, int64_t index,
                                           int64_t* out, dlw_error* error) {
  const int64_t size = tensor->shape[axis];
  if (index < -size || index >= size) {
    return DLW_FAIL(error, DLW_RANGE,
                    "index %" PRId64 " is out of range for axis %" PRId32 " of size %" PRId64,
                    index, axis, size);
  }
  *out = index < 0 ? index + size : index;
  return DLW_OK;
}

#endif  // DLW_SRC_CORE_TENSOR_H_
