// Views that change one axis or a few, and stay inside their source.
#include "size.h"
#include "tensor.h"

static dlw_status slice_axis(dlw_tensor* tensor, int64_t axis, dlw_slice slice, dlw_error* error) {
  DLW_REQUIRE(tensor);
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

static void swap_axes(dlw_tensor* tensor, int32_t a, int32_t b) {
  const int64_t size = tensor->shape[a];
  const int64_t stride = tensor->strides[a];
  tensor->shape[a] = tensor->shape[b];
  tensor->strides[a] = tensor->strides[b];
  tensor->shape[b] = size;
  tensor->strides[b] = stride;
}

dlw_status dlw_tensor_transpose(dlw_tensor* tensor, int64_t a, int64_t b, dlw_error* error) {
  DLW_REQUIRE(tensor);
  int32_t first;
  int32_t second;
  DLW_TRY(dlw_axis_resolve(a, tensor->ndim, &first, error));
  DLW_TRY(dlw_axis_resolve(b, tensor->ndim, &second, error));
  swap_axes(tensor, first, second);
  return DLW_OK;
}

void dlw_tensor_reverse_axes(dlw_tensor* tensor) {
  if (tensor == NULL) return;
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
  if (tensor == NULL) return;
  for (int32_t i = tensor->ndim - 1; i >= 0; i--) (void)dlw_tensor_squeeze(tensor, i, NULL);
}

dlw_status dlw_tensor_unsqueeze(dlw_tensor* tensor, int64_t axis, dlw_error* error) {
  DLW_REQUIRE(tensor);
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

dlw_status dlw_tensor_view_axes(dlw_tensor* tensor, dlw_axis_view* view, const int64_t* axes,
                                int32_t count, dlw_error* error) {
  uint32_t chosen = 0;
  for (int32_t i = 0; i < count; i++) {  // a list of more than DLW_MAX_NDIM fails on its way
    int32_t at;
    DLW_TRY(dlw_axis_resolve(axes[i], tensor->ndim, &at, error));
    if (chosen >> at & 1) {
      return DLW_FAIL(error, DLW_INVALID, "the axes %s repeat axis %" PRId32,
                      dlw_list_format(axes, count).text, at);
    }
    chosen |= UINT32_C(1) << at;
  }
  // From the last, since a view may drop its axis.
  dlw_tensor result = *tensor;
  for (int32_t at = tensor->ndim - 1; at >= 0; at--) {
    if (chosen >> at & 1) DLW_TRY(view(&result, at, error));
  }
  *tensor = result;
  return DLW_OK;
}
