// slice and permute, which are built for speed. They stay inside their source, so neither needs
// validating.
#include "tensor.h"

/// Python's clamping of one end of a slice, to the `size` + 1 positions from `lowest` on.
static int64_t clamp_end(int64_t end, int64_t size, int64_t lowest) {
  if (end < 0) return end + size < 0 ? lowest : end + size;
  return end < size ? end : size + lowest;
}

/// How many elements a slice takes from an axis, and the first of them.
static int64_t slice_length(const dlw_slice* slice, int64_t size, int64_t* first) {
  const int64_t step = slice->step;
  if (step > 0) {
    *first = slice->start == DLW_OPEN ? 0 : clamp_end(slice->start, size, 0);
    const int64_t distance =
        (slice->stop == DLW_OPEN ? size : clamp_end(slice->stop, size, 0)) - *first;
    return distance <= 0 ? 0 : step == 1 ? distance : 1 + (distance - 1) / step;
  }
  *first = slice->start == DLW_OPEN ? size - 1 : clamp_end(slice->start, size, -1);
  const int64_t distance =
      *first - (slice->stop == DLW_OPEN ? -1 : clamp_end(slice->stop, size, -1));
  return distance <= 0 ? 0 : 1 - (distance - 1) / step;
}

dlw_status dlw_tensor_slice(dlw_tensor* tensor, const dlw_slice* slices, int32_t count,
                            dlw_error* error) {
  DLW_REQUIRE(tensor);
  if (count > 0) DLW_REQUIRE(slices);
  const int32_t ndim = tensor->ndim;
  if (count < 0 || count > ndim) {
    return DLW_FAIL(error, DLW_INVALID, "cannot slice %" PRId32 " axes of shape %s", count,
                    dlw_list_format(tensor->shape, tensor->ndim).text);
  }
  bool empty = false;
  for (int32_t i = 0; i < ndim; i++) {
    empty |= tensor->shape[i] == 0;
    if (i >= count) continue;
    if (slices[i].is_index) {
      int64_t index;
      DLW_TRY(dlw_index_resolve(tensor, i, slices[i].start, &index, error));
    } else if (slices[i].step == 0) {
      return DLW_FAIL(error, DLW_INVALID, "the step on axis %" PRId32 " is 0", i);
    }
  }
  int64_t offset = tensor->offset;
  int32_t kept = 0;
  for (int32_t i = 0; i < ndim; i++) {
    int64_t size = tensor->shape[i];
    int64_t stride = tensor->strides[i];
    if (i < count) {
      // The strides of an empty tensor are unchecked, so nothing is computed from them.
      const int64_t distance = empty ? 0 : stride;
      if (slices[i].is_index) {
        offset += clamp_end(slices[i].start, size, 0) * distance;
        continue;
      }
      int64_t first;
      size = slice_length(&slices[i], size, &first);
      if (size > 0) offset += first * distance;
      if (size > 1 && !empty) stride *= slices[i].step;
    }
    tensor->shape[kept] = size;
    tensor->strides[kept++] = stride;
  }
  tensor->offset = offset;
  tensor->ndim = kept;
  return DLW_OK;
}

dlw_status dlw_tensor_permute(dlw_tensor* tensor, const int64_t* axes, int32_t count,
                              dlw_error* error) {
  DLW_REQUIRE(tensor);
  if (count > 0) DLW_REQUIRE(axes);
  if (count != tensor->ndim) {
    return DLW_FAIL(error, DLW_INVALID, "permuting shape %s takes %" PRId32 " axes, not %" PRId32,
                    dlw_list_format(tensor->shape, tensor->ndim).text, tensor->ndim, count);
  }
  int64_t moved[DLW_MAX_NDIM][2];
  uint32_t seen = 0;
  for (int32_t i = 0; i < count; i++) {
    int32_t at;
    DLW_TRY(dlw_axis_resolve(axes[i], count, &at, error));
    if (seen >> at & 1) {
      return DLW_FAIL(error, DLW_INVALID, "the permutation %s repeats axis %" PRId32,
                      dlw_list_format(axes, count).text, at);
    }
    seen |= UINT32_C(1) << at;
    moved[i][0] = tensor->shape[at];
    moved[i][1] = tensor->strides[at];
  }
  for (int32_t i = 0; i < count; i++) {
    tensor->shape[i] = moved[i][0];
    tensor->strides[i] = moved[i][1];
  }
  return DLW_OK;
}
