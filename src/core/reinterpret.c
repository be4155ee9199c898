// Views that give the same storage a new shape or dtype.
#include "size.h"
#include "tensor.h"

/// `tensor` with another shape, and row-major strides. The result is not validated yet.
static dlw_status with_shape(const dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
                             dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(tensor);
  *out = *tensor;
  DLW_TRY(dlw_shape_strides(shape, ndim, out->strides, error));
  out->ndim = ndim;
  for (int32_t i = 0; i < ndim; i++) out->shape[i] = shape[i];
  return DLW_OK;
}

/// Copies `shape` to `out` with its -1 worked out.
static dlw_status infer_shape(const int64_t* shape, int32_t ndim, int64_t numel, int64_t* out,
                              dlw_error* error) {
  if (ndim > 0) DLW_REQUIRE(shape);
  DLW_TRY(dlw_ndim_validate(ndim, error));
  int32_t unknown = -1;
  bool possible = true;
  for (int32_t i = 0; i < ndim; i++) {
    out[i] = shape[i];
    if (shape[i] != -1) continue;
    possible = unknown < 0;
    unknown = i;
    out[i] = 1;
  }
  int64_t known;
  DLW_TRY(dlw_shape_numel(out, ndim, &known, error));
  possible &= unknown < 0 ? known == numel : known > 0 && numel % known == 0;
  if (!possible) {
    return DLW_FAIL(error, DLW_INVALID, "cannot give %" PRId64 " elements the shape %s", numel,
                    dlw_list_format(shape, ndim).text);
  }
  if (unknown >= 0) out[unknown] = numel / known;
  return DLW_OK;
}

/// Finds strides for the shape of `view`. From the innermost axis out, the source is a series of
/// evenly spaced runs, and each new axis has to be cut from a single run.
static bool restride(const dlw_tensor* source, dlw_tensor* view) {
  int32_t next = source->ndim - 1;
  int64_t left = 1;  // what remains of the present run: `left` elements, `stride` apart
  int64_t stride = 1;
  for (int32_t i = view->ndim - 1; i >= 0; i--) {
    const int64_t size = view->shape[i];
    for (; left % size != 0; next--) {
      if (source->shape[next] == 1) continue;
      int64_t run_end;
      if (left == 1) {
        stride = source->strides[next];
      } else if (__builtin_mul_overflow(left, stride, &run_end) ||
                 run_end != source->strides[next]) {
        return false;
      }
      left *= source->shape[next];
    }
    if (size == 1) continue;
    view->strides[i] = stride;
    left /= size;
    if (left > 1) stride *= size;
  }
  return true;
}

dlw_status dlw_tensor_view(dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
                           dlw_error* error) {
  DLW_REQUIRE(tensor);
  int64_t inferred[DLW_MAX_NDIM];
  dlw_tensor view;
  DLW_TRY(infer_shape(shape, ndim, dlw_tensor_numel(tensor), inferred, error));
  DLW_TRY(with_shape(tensor, inferred, ndim, &view, error));
  if (!dlw_tensor_is_contiguous(tensor) && !restride(tensor, &view)) {
    return DLW_FAIL(
        error, DLW_LAYOUT, "shape %s with strides %s has no view of shape %s: reshape() copies",
        dlw_list_format(tensor->shape, tensor->ndim).text,
        dlw_list_format(tensor->strides, tensor->ndim).text, dlw_list_format(inferred, ndim).text);
  }
  *tensor = view;
  return DLW_OK;
}

dlw_status dlw_tensor_broadcast_to(dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
                                   dlw_error* error) {
  dlw_tensor view;
  DLW_TRY(with_shape(tensor, shape, ndim, &view, error));
  const int32_t added = ndim - tensor->ndim;
  bool possible = added >= 0;
  for (int32_t i = 0; possible && i < ndim; i++) {
    const bool kept = i >= added && tensor->shape[i - added] == shape[i];
    view.strides[i] = kept ? tensor->strides[i - added] : 0;
    possible = kept || i < added || tensor->shape[i - added] == 1;
  }
  if (!possible) {
    return DLW_FAIL(error, DLW_INVALID, "cannot broadcast shape %s to %s",
                    dlw_list_format(tensor->shape, tensor->ndim).text,
                    dlw_list_format(shape, ndim).text);
  }
  DLW_TRY(dlw_tensor_validate(&view, error));
  *tensor = view;
  return DLW_OK;
}

dlw_status dlw_tensor_as_strided(dlw_tensor* tensor, const int64_t* shape, const int64_t* strides,
                                 int32_t ndim, int64_t offset, dlw_error* error) {
  if (ndim > 0) DLW_REQUIRE(strides);
  dlw_tensor view;
  DLW_TRY(with_shape(tensor, shape, ndim, &view, error));
  for (int32_t i = 0; i < ndim; i++) view.strides[i] = strides[i];
  if (__builtin_add_overflow(view.offset, offset, &view.offset)) {
    return DLW_FAIL(error, DLW_OVERFLOW, "offset %" PRId64 " overflows", offset);
  }
  DLW_TRY(dlw_tensor_validate(&view, error));
  if (view.storage != NULL) {
    const int64_t capacity =
        dlw_storage_nbytes(view.storage) * 8 / dlw_dtype_width_bits(view.dtype);
    const dlw_reach reach = dlw_tensor_reach(&view);
    const bool outside = reach.first < 0 || reach.end > capacity;
    if (outside && !dlw_tensor_is_empty(&view)) {
      return DLW_FAIL(error, DLW_RANGE,
                      "the view reaches elements %" PRId64 " to %" PRId64
                      " of a storage that holds %" PRId64,
                      reach.first, reach.end - 1, capacity);
    }
    if (outside) view.offset = tensor->offset;  // it reaches nothing, but keeps a valid address
  }
  *tensor = view;
  return DLW_OK;
}

/// Turns a count of `from`-bit elements into one of `to`-bit elements.
static dlw_status rescale(int64_t* count, const char* what, DLDataType from, DLDataType to,
                          dlw_error* error) {
  const int64_t from_bits = dlw_dtype_width_bits(from);
  const int64_t to_bits = dlw_dtype_width_bits(to);
  const int64_t rest_bits = *count % to_bits * from_bits;
  int64_t scaled;
  dlw_status status = DLW_OK;
  if (rest_bits % to_bits != 0) {
    status = DLW_LAYOUT;
  } else if (__builtin_mul_overflow(*count / to_bits, from_bits, &scaled) ||
             __builtin_add_overflow(scaled, rest_bits / to_bits, &scaled)) {
    status = DLW_OVERFLOW;
  } else {
    *count = scaled;
    return DLW_OK;
  }
  return DLW_FAIL(error, status, "cannot bitcast %s to %s: %s, %" PRId64 " elements, %s",
                  dlw_dtype_name(from).text, dlw_dtype_name(to).text, what, *count,
                  status == DLW_LAYOUT ? "is no whole number of new ones" : "overflows");
}

static dlw_status rescale_layout(const dlw_tensor* tensor, dlw_tensor* view, dlw_error* error) {
  const int32_t last = tensor->ndim - 1;
  const bool empty = dlw_tensor_is_empty(tensor);
  // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): ndim is at most DLW_MAX_NDIM
  if (last < 0 || !(empty || tensor->shape[last] == 1 || tensor->strides[last] == 1)) {
    return DLW_FAIL(error, DLW_LAYOUT,
                    "a bitcast to another width needs a last axis of stride 1, and the strides "
                    "are %s",
                    dlw_list_format(tensor->strides, tensor->ndim).text);
  }
  DLW_TRY(rescale(&view->shape[last], "the last axis", tensor->dtype, view->dtype, error));
  DLW_TRY(dlw_shape_strides(view->shape, view->ndim, view->strides, error));
  DLW_TRY(rescale(&view->offset, "the offset", tensor->dtype, view->dtype, error));
  for (int32_t i = 0; i < last && !empty; i++) {
    if (view->shape[i] == 1) continue;
    view->strides[i] = tensor->strides[i];
    DLW_TRY(rescale(&view->strides[i], "a stride", tensor->dtype, view->dtype, error));
  }
  return dlw_tensor_validate(view, error);
}

dlw_status dlw_tensor_bitcast(dlw_tensor* tensor, DLDataType dtype, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_TRY(dlw_dtype_validate(dtype, error));
  dlw_tensor view = *tensor;
  view.dtype = dtype;
  if (dlw_dtype_width_bits(dtype) != dlw_dtype_width_bits(tensor->dtype)) {
    DLW_TRY(rescale_layout(tensor, &view, error));
  }
  *tensor = view;
  return DLW_OK;
}
