// Questions about shape and strides, which need no data.
#include "size.h"
#include "tensor.h"

static bool measure_reach(const dlw_tensor* tensor, dlw_reach* out) {
  *out = (dlw_reach){tensor->offset, tensor->offset};
  if (dlw_tensor_is_empty(tensor)) return true;
  for (int32_t i = 0; i < tensor->ndim; i++) {
    int64_t span;
    int64_t* side = tensor->strides[i] < 0 ? &out->first : &out->end;
    if (__builtin_mul_overflow(tensor->shape[i] - 1, tensor->strides[i], &span) ||
        __builtin_add_overflow(*side, span, side)) {
      return false;
    }
  }
  int64_t length;
  return !__builtin_add_overflow(out->end, 1, &out->end) &&
         !__builtin_sub_overflow(out->end, out->first, &length);
}

dlw_reach dlw_tensor_reach(const dlw_tensor* tensor) {
  dlw_reach reach;
  (void)measure_reach(tensor, &reach);
  return reach;
}

/// Elements are apart if each axis steps over all that the axes of smaller stride reach together.
static bool may_overlap(const dlw_tensor* tensor) {
  for (int32_t i = 0; i < tensor->ndim; i++) {
    if (tensor->shape[i] == 1) continue;
    const int64_t stride = dlw_magnitude(tensor->strides[i]);
    int64_t reach = 0;
    for (int32_t j = 0; j < tensor->ndim; j++) {
      const int64_t other = dlw_magnitude(tensor->strides[j]);
      if (j != i && other <= stride) reach += (tensor->shape[j] - 1) * other;
    }
    if (stride <= reach) return true;
  }
  return false;
}

dlw_status dlw_tensor_validate(dlw_tensor* tensor, dlw_error* error) {
  int64_t numel;
  int64_t nbytes;
  DLW_TRY(dlw_shape_numel(tensor->shape, tensor->ndim, &numel, error));
  DLW_TRY(dlw_data_size_limited(numel, tensor->dtype, &nbytes, error));
  dlw_reach reach;
  bool fits = measure_reach(tensor, &reach);
  for (int32_t i = 0; i < tensor->ndim; i++) {
    fits &= tensor->strides[i] >= -DLW_MAX_COUNT && tensor->strides[i] <= DLW_MAX_COUNT;
  }
  if (!fits) {
    return DLW_FAIL(error, DLW_OVERFLOW, "shape %s with strides %s reaches past %" PRId64,
                    dlw_list_format(tensor->shape, tensor->ndim).text,
                    dlw_list_format(tensor->strides, tensor->ndim).text, DLW_MAX_COUNT);
  }
  if (numel > 0 && may_overlap(tensor)) tensor->readonly = true;
  return DLW_OK;
}

int64_t dlw_tensor_numel(const dlw_tensor* tensor) {
  if (tensor == NULL) return 0;
  int64_t numel = 1;
  for (int32_t i = 0; i < tensor->ndim; i++) numel *= tensor->shape[i];
  return numel;
}

int64_t dlw_tensor_nbytes(const dlw_tensor* tensor) {
  if (tensor == NULL) return 0;
  int64_t nbytes = 0;
  (void)dlw_data_size(dlw_tensor_numel(tensor), tensor->dtype, &nbytes, NULL);
  return nbytes;
}

dlw_status dlw_tensor_size(const dlw_tensor* tensor, int64_t axis, int64_t* out, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_REQUIRE(out);
  int32_t at;
  DLW_TRY(dlw_axis_resolve(axis, tensor->ndim, &at, error));
  *out = tensor->shape[at];
  return DLW_OK;
}

dlw_status dlw_tensor_stride(const dlw_tensor* tensor, int64_t axis, int64_t* out,
                             dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_REQUIRE(out);
  int32_t at;
  DLW_TRY(dlw_axis_resolve(axis, tensor->ndim, &at, error));
  *out = tensor->strides[at];
  return DLW_OK;
}

bool dlw_tensor_is_contiguous(const dlw_tensor* tensor) {
  if (tensor == NULL) return false;
  int64_t expected = 1;
  for (int32_t i = tensor->ndim - 1; i >= 0; i--) {
    if (tensor->shape[i] != 1 && tensor->strides[i] != expected) return dlw_tensor_is_empty(tensor);
    expected *= tensor->shape[i];
  }
  return true;
}

bool dlw_tensor_same_shape(const dlw_tensor* a, const dlw_tensor* b) {
  bool same = a->ndim == b->ndim;
  for (int32_t i = 0; same && i < a->ndim; i++) same = a->shape[i] == b->shape[i];
  return same;
}
