// concat, stack and pad: each allocates once and copies into views of the result.
#include "core/copy.h"
#include "core/value.h"

static dlw_status add_size(int64_t* total, int64_t more, dlw_error* error) {
  if (!__builtin_add_overflow(*total, more, total)) return DLW_OK;
  return DLW_FAIL(error, DLW_OVERFLOW, "adding %" PRId64 " overflows a dimension", more);
}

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
  dlw_tensor part;
  int32_t at = 0;
  int64_t total = 0;
  for (size_t i = 0; i < count; i++) {
    DLW_TRY(get_part(tensors, i, axis, new_axis, &part, &at, error));
    DLW_TRY(add_size(&total, part.shape[at], error));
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

static dlw_status padded_shape(const dlw_tensor* tensor, const int64_t* widths, int32_t count,
                               int64_t* shape, dlw_error* error) {
  if (count != tensor->ndim) {
    return DLW_FAIL(error, DLW_INVALID,
                    "padding shape %s takes %" PRId32 " pairs of widths, not %" PRId32,
                    dlw_list_format(tensor->shape, tensor->ndim).text, tensor->ndim, count);
  }
  for (int32_t i = 0; i < count; i++, widths += 2) {
    if (widths[0] < 0 || widths[1] < 0) {
      return DLW_FAIL(error, DLW_INVALID, "the padding %s is negative: slice to crop",
                      dlw_list_format(widths, 2).text);
    }
    shape[i] = tensor->shape[i];
    DLW_TRY(add_size(&shape[i], widths[0], error));
    DLW_TRY(add_size(&shape[i], widths[1], error));
  }
  return DLW_OK;
}

dlw_status dlw_tensor_pad(const dlw_tensor* tensor, const int64_t* widths, int32_t count,
                          const dlw_scalar* value, dlw_tensor* out, dlw_error* error) {
  int64_t shape[DLW_MAX_NDIM];
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  DLW_TRY(padded_shape(tensor, widths, count, shape, error));
  const bool raw_zeros = value == NULL && dlw_dtype_require_values(tensor->dtype, NULL) != DLW_OK;
  dlw_element element = {{0}};
  if (raw_zeros) {
    DLW_TRY(dlw_tensor_zeros(shape, count, tensor->dtype, out, error));
  } else {
    const dlw_scalar zero = {.kind = DLW_SCALAR_INT};
    DLW_TRY(dlw_element_encode(value != NULL ? value : &zero, tensor->dtype, &element, error));
    DLW_TRY(dlw_tensor_empty(shape, NULL, count, tensor->dtype, out, error));
  }
  // Peels the border off axis by axis, so that each element is written once.
  dlw_tensor inside = *out;
  for (int32_t i = 0; i < count; i++, widths += 2) {
    for (int side = 0; side < 2 && !raw_zeros; side++) {
      dlw_tensor border = inside;
      dlw_tensor_narrow(&border, i, side == 0 ? 0 : shape[i] - widths[1], widths[side]);
      dlw_element_fill(&border, element);
    }
    dlw_tensor_narrow(&inside, i, widths[0], tensor->shape[i]);
  }
  dlw_copy_elements(&inside, tensor, NULL);
  return DLW_OK;
}
