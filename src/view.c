// Views that pick or reorder elements. They stay inside their source, so none needs validating.
#include "size.h"
#include "tensor.h"

/// Python's clamping of one end of a slice.
static int64_t clamp_end(int64_t end, int64_t size, bool backward) {
  if (end < 0) end += size;
  if (end < 0) return backward ? -1 : 0;
  if (end >= size) return backward ? size - 1 : size;
  return end;
}

/// How many elements a slice takes from an axis, and the first of them.
static int64_t slice_length(const dlw_slice* slice, int64_t size, int64_t* first) {
  const bool backward = slice->step < 0;
  const int64_t open_start = backward ? size - 1 : 0;
  const int64_t open_stop = backward ? -1 : size;
  const int64_t start =
      slice->start == DLW_OPEN ? open_start : clamp_end(slice->start, size, backward);
  const int64_t stop = slice->stop == DLW_OPEN ? open_stop : clamp_end(slice->stop, size, backward);
  const int64_t distance = backward ? start - stop : stop - start;
  *first = start;
  if (distance <= 0) return 0;
  if (slice->step == 1) return distance;
  const int64_t steps = (distance - 1) / slice->step;
  return 1 + (backward ? -steps : steps);
}

dlw_status dlw_tensor_slice(dlw_tensor* tensor, const dlw_slice* slices, int32_t count,
                            dlw_error* error) {
  if (count < 0 || count > tensor->ndim) {
    return DLW_FAIL(error, DLW_INVALID, "cannot slice %" PRId32 " axes of shape %s", count,
                    dlw_list_format(tensor->shape, tensor->ndim).text);
  }
  int64_t first;
  for (int32_t i = 0; i < count; i++) {
    if (slices[i].is_index) {
      DLW_TRY(dlw_index_resolve(tensor, i, slices[i].start, &first, error));
    } else if (slices[i].step == 0) {
      return DLW_FAIL(error, DLW_INVALID, "the step on axis %" PRId32 " is 0", i);
    }
  }
  // The strides of an empty tensor are unchecked, so nothing is computed from them.
  const bool empty = dlw_tensor_is_empty(tensor);
  int32_t kept = 0;
  for (int32_t i = 0; i < tensor->ndim; i++) {
    int64_t size = tensor->shape[i];
    int64_t stride = tensor->strides[i];
    if (i < count) {
      if (slices[i].is_index) {
        first = slices[i].start < 0 ? slices[i].start + size : slices[i].start;
        if (!empty) tensor->offset += first * stride;
        continue;
      }
      size = slice_length(&slices[i], size, &first);
      if (!empty && size > 0) tensor->offset += first * stride;
      if (!empty && size > 1) stride *= slices[i].step;
    }
    tensor->shape[kept] = size;
    tensor->strides[kept++] = stride;
  }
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
