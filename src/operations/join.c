// concat and stack: each allocates once and copies into views of the result.
#include "core/copy.h"
#include "dimension.h"

/// Tensor number `i` as a part of the result, checked against the first. `new_axis` is for stack.
static dlw_status get_part(const dlw_tensor* tensors, size_t i, int64_t axis, bool new_axis,
                           dlw_tensor* part, int32_t* at, dlw_error* error) {
  const dlw_tensor* first = &tensors[0];
  *part = tensors[i];
  DLW_TRY(dlw_tensor_require_data(part, error));
  DLW_TRY(dlw_axis_resolve(axis, first->ndim + new_axis, at, error));
  bool fits = dlw_dtype_equal(part->dtype, first->dtype) && part->ndim == first->ndim;
  for (int32_t j = 0; fits && j < first->ndim; j++) {
    fits = part->shape[j] == first->shape[j] || (j == *at && !new_axis);
  }
  if (!fits) {
    return DLW_FAIL(error, DLW_INVALID, "cannot %s %s%s with %s%s (tensor %zu) along axis %" PRId32,
                    new_axis ? "stack" : "concat", dlw_dtype_name(first->dtype).text,
                    dlw_list_format(first->shape, first->ndim).text,
                    dlw_dtype_name(part->dtype).text, dlw_list_format(part->shape, part->ndim).text,
                    i, *at);
  }
  return new_axis ? dlw_tensor_unsqueeze(part, *at, error) : DLW_OK;
}

static dlw_status join(const dlw_tensor* tensors, size_t count, int64_t axis, bool new_axis,
                       dlw_tensor* out, dlw_error* error) {
  if (count == 0) return DLW_FAIL(error, DLW_INVALID, "there are no tensors to join");
  DLW_REQUIRE(tensors);
  DLW_REQUIRE(out);
  dlw_tensor part;
  int32_t at = 0;
  int64_t total = 0;
  for (size_t i = 0; i < count; i++) {
    DLW_TRY(get_part(tensors, i, axis, new_axis, &part, &at, error));
    DLW_TRY(dlw_dimension_add(&total, part.shape[at], error));
  }
  part.shape[at] = total;
  DLW_TRY(dlw_tensor_empty(part.shape, NULL, part.ndim, part.dtype, out, error));
  int64_t start = 0;
  for (size_t i = 0; i < count; i++) {
    (void)get_part(tensors, i, axis, new_axis, &part, &at, NULL);
    dlw_tensor target = *out;
    dlw_tensor_narrow(&target, at, start, part.shape[at]);
    dlw_copy_elements(&target, &part, NULL);
    start += part.shape[at];
  }
  return DLW_OK;
}

dlw_status dlw_tensor_concat(const dlw_tensor* tensors, size_t count, int64_t axis, dlw_tensor* out,
                             dlw_error* error) {
  return join(tensors, count, axis, false, out, error);
}

dlw_status dlw_tensor_stack(const dlw_tensor* tensors, size_t count, int64_t axis, dlw_tensor* out,
                            dlw_error* error) {
  return join(tensors, count, axis, true, out, error);
}
