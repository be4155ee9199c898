// Views that pick or reorder elements. They stay inside their source, so none needs validating.
#include "size.h"
#include "tensor.h"

/// Python's clamping of one end of a slice, to the `size` + 1 places from `lowest` on.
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

static dlw_status slice_axis(dlw_tensor* tensor, int64_t axis, dlw_slice slice, dlw_error* error) {
  int32_t at;
  DLW_TRY(dlw_axis_resolve(axis, tensor->ndim, &at, error));
  dlw_slice slices[DLW_MAX_NDIM];
  for (int32_t i = 0; i < at; i++) slices[i] = (dlw_slice){DLW_OPEN, DLW_OPEN, 1, false};
  slices[at] = slice;
  return dlw_tensor_slice(tensor, slices, at + 1, error);
}

void dlw_tensor_narrow(dlw_tensor* tensor, int32_t axis, int64_t start, int64_t size) {
  (void)slice_axis(tensor, axis, (dlw_slice){start, start + size, 1, false}, NULL);
}

dlw_status dlw_tensor_select(dlw_tensor* tensor, int64_t axis, int64_t index, dlw_error* error) {
  return slice_axis(tensor, axis, (dlw_slice){.start = index, .is_index = true}, error);
}

dlw_status dlw_tensor_flip(dlw_tensor* tensor, int64_t axis, dlw_error* error) {
  return slice_axis(tensor, axis, (dlw_slice){DLW_OPEN, DLW_OPEN, -1, false}, error);
}

dlw_status dlw_tensor_permute(dlw_tensor* tensor, const int64_t* axes, int32_t count,
                              dlw_error* error) {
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

static void swap_axes(dlw_tensor* tensor, int32_t a, int32_t b) {
  const int64_t size = tensor->shape[a];
  const int64_t stride = tensor->strides[a];
  tensor->shape[a] = tensor->shape[b];
  tensor->strides[a] = tensor->strides[b];
  tensor->shape[b] = size;
  tensor->strides[b] = stride;
}

dlw_status dlw_tensor_transpose(dlw_tensor* tensor, int64_t a, int64_t b, dlw_error* error) {
  int32_t first;
  int32_t second;
  DLW_TRY(dlw_axis_resolve(a, tensor->ndim, &first, error));
  DLW_TRY(dlw_axis_resolve(b, tensor->ndim, &second, error));
  swap_axes(tensor, first, second);
  return DLW_OK;
}

void dlw_tensor_reverse_axes(dlw_tensor* tensor) {
  for (int32_t i = 0; i < tensor->ndim / 2; i++) swap_axes(tensor, i, tensor->ndim - 1 - i);
}

dlw_status dlw_tensor_squeeze(dlw_tensor* tensor, int64_t axis, dlw_error* error) {
  int64_t size;
  DLW_TRY(dlw_tensor_size(tensor, axis, &size, error));
  if (size != 1) {
    return DLW_FAIL(error, DLW_INVALID,
                    "cannot squeeze axis %" PRId64 ": its size is %" PRId64 ", not 1", axis, size);
  }
  return dlw_tensor_select(tensor, axis, 0, error);
}

void dlw_tensor_squeeze_all(dlw_tensor* tensor) {
  for (int32_t i = tensor->ndim - 1; i >= 0; i--) (void)dlw_tensor_squeeze(tensor, i, NULL);
}

dlw_status dlw_tensor_unsqueeze(dlw_tensor* tensor, int64_t axis, dlw_error* error) {
  int32_t at;
  DLW_TRY(dlw_axis_resolve(axis, tensor->ndim + 1, &at, error));
  DLW_TRY(dlw_ndim_validate(tensor->ndim + 1, error));
  // The stride is never used. This one makes a row-major tensor's strides stay row-major.
  int64_t stride = 1;
  if (at < tensor->ndim &&
      (__builtin_mul_overflow(tensor->shape[at], dlw_magnitude(tensor->strides[at]), &stride) ||
       stride > DLW_MAX_COUNT)) {
    stride = 1;
  }
  tensor->shape[tensor->ndim] = 1;
  tensor->strides[tensor->ndim] = stride;
  for (int32_t i = tensor->ndim++; i > at; i--) swap_axes(tensor, i, i - 1);
  return DLW_OK;
}
