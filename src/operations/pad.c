// A border of one value, or of the tensor's own elements.
#include "core/copy.h"
#include "core/value.h"
#include "dimension.h"

static dlw_status padded_shape(const dlw_tensor* tensor, const int64_t* widths, int32_t count,
                               int64_t* shape, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  if (count != tensor->ndim) {
    return DLW_FAIL(error, DLW_INVALID,
                    "padding shape %s takes %" PRId32 " pairs of widths, not %" PRId32,
                    dlw_list_format(tensor->shape, tensor->ndim).text, tensor->ndim, count);
  }
  if (count > 0) DLW_REQUIRE(widths);
  for (int32_t i = 0; i < count; i++, widths += 2) {
    if (widths[0] < 0 || widths[1] < 0) {
      return DLW_FAIL(error, DLW_INVALID, "the padding %s is negative: slice to crop",
                      dlw_list_format(widths, 2).text);
    }
    shape[i] = tensor->shape[i];
    DLW_TRY(dlw_dimension_add(&shape[i], widths[0], error));
    DLW_TRY(dlw_dimension_add(&shape[i], widths[1], error));
  }
  return DLW_OK;
}

dlw_status dlw_tensor_pad(const dlw_tensor* tensor, const int64_t* widths, int32_t count,
                          const dlw_scalar* value, dlw_tensor* out, dlw_error* error) {
  int64_t shape[DLW_MAX_NDIM];
  DLW_REQUIRE(out);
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

/// The elements along one axis of `tensor` from `first` up to `end`, which hold their values.
typedef struct filled {
  dlw_tensor tensor;
  int32_t axis;
  int64_t first, end;
} filled;

/// Fills up to `count` more elements from those at `from`, `from + step` and so on.
static void append(filled* part, int64_t count, int64_t from, int64_t step) {
  count = DLW_MIN(count, part->tensor.shape[part->axis] - part->end);
  dlw_tensor target = part->tensor;
  dlw_tensor source = part->tensor;
  dlw_tensor_narrow(&target, part->axis, part->end, count);
  dlw_tensor_narrow(&source, part->axis, from, 1);
  source.shape[part->axis] = count;
  source.strides[part->axis] *= step;
  dlw_copy_elements(&target, &source, NULL);
  part->end += count;
}

/// Fills the rest of the axis. After one mirror image every mode repeats itself, so each further
/// copy can double what is there.
static void extend(filled* part, dlw_pad_mode mode) {
  const int64_t length = part->end - part->first;
  const int64_t size = part->tensor.shape[part->axis];
  if (mode == DLW_PAD_EDGE || length == 1) {
    append(part, size, part->end - 1, 0);
    return;
  }
  const int64_t skipped = mode == DLW_PAD_REFLECT ? 1 : 0;
  const int64_t period = mode == DLW_PAD_WRAP ? length : 2 * (length - skipped);
  if (mode != DLW_PAD_WRAP) append(part, length - skipped, part->end - 1 - skipped, -1);
  while (part->end < size) {
    const int64_t count = (part->end - part->first) / period * period;
    append(part, count, part->end - count, 1);
  }
}

/// The view of `padded` that lacks the border of its first `count` axes.
static dlw_tensor without_border(const dlw_tensor* padded, const dlw_tensor* tensor,
                                 const int64_t* widths, int32_t count) {
  dlw_tensor view = *padded;
  for (int32_t i = 0; i < count; i++, widths += 2)
    dlw_tensor_narrow(&view, i, widths[0], tensor->shape[i]);
  return view;
}

dlw_status dlw_tensor_extend(const dlw_tensor* tensor, const int64_t* widths, int32_t count,
                             dlw_pad_mode mode, dlw_tensor* out, dlw_error* error) {
  int64_t shape[DLW_MAX_NDIM];
  DLW_REQUIRE(out);
  DLW_TRY(padded_shape(tensor, widths, count, shape, error));
  if ((unsigned)mode > DLW_PAD_WRAP) {
    return DLW_FAIL(error, DLW_INVALID, "%d is no dlw_pad_mode", (int)mode);
  }
  for (int32_t i = 0; i < count; i++) {
    if (tensor->shape[i] > 0 || shape[i] == 0) continue;
    return DLW_FAIL(error, DLW_INVALID, "axis %" PRId32 " is empty, so only a constant can pad it",
                    i);
  }
  DLW_TRY(dlw_tensor_empty(shape, NULL, count, tensor->dtype, out, error));
  if (dlw_tensor_is_empty(out)) return DLW_OK;

  dlw_tensor inside = without_border(out, tensor, widths, count);
  dlw_copy_elements(&inside, tensor, NULL);
  // The last axis comes first, so that the others copy whole rows.
  for (int32_t i = count; i-- > 0;) {
    inside = without_border(out, tensor, widths, i);
    for (size_t side = 0; side < 2; side++) {
      const int64_t first = widths[2 * (size_t)i + side];
      extend(&(filled){inside, i, first, first + tensor->shape[i]}, mode);
      (void)dlw_tensor_flip(&inside, i, NULL);
    }
  }
  return DLW_OK;
}
