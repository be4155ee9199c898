// Exports that turn the subject into a view of itself. No reference changes hands.
#include <math.h>

#include "exchange.h"

/// Each slice is (start, stop, step) in the numbers. A step of -Infinity marks an index.
DLW_EXPORT(slice) dlw_status js_slice(int32_t count) {
  dlw_tensor* tensor = dlw_js_subject();
  dlw_slice slices[DLW_MAX_NDIM];
  const double* spec = dlw_js.numbers;
  for (int32_t i = 0; i < count && i < tensor->ndim; i++, spec += 3) {
    slices[i] = (dlw_slice){dlw_js_integer(spec[0]), dlw_js_integer(spec[1]),
                            dlw_js_integer(spec[2]), spec[2] == -INFINITY};
  }
  return dlw_js_return(dlw_tensor_slice(tensor, slices, count, DLW_JS_ERROR), tensor);
}

DLW_EXPORT(select) dlw_status js_select(double axis, double index) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(
      dlw_tensor_select(tensor, dlw_js_integer(axis), dlw_js_integer(index), DLW_JS_ERROR), tensor);
}

DLW_EXPORT(flip) dlw_status js_flip(double axis) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(dlw_tensor_flip(tensor, dlw_js_integer(axis), DLW_JS_ERROR), tensor);
}

DLW_EXPORT(permute) dlw_status js_permute(int32_t count) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(dlw_tensor_permute(tensor, dlw_js_integers(count), count, DLW_JS_ERROR),
                       tensor);
}

DLW_EXPORT(transpose) dlw_status js_transpose(double a, double b) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(
      dlw_tensor_transpose(tensor, dlw_js_integer(a), dlw_js_integer(b), DLW_JS_ERROR), tensor);
}

DLW_EXPORT(reverse_axes) dlw_status js_reverse_axes(void) {
  dlw_tensor* tensor = dlw_js_subject();
  dlw_tensor_reverse_axes(tensor);
  return dlw_js_return(DLW_OK, tensor);
}

DLW_EXPORT(squeeze) dlw_status js_squeeze(double axis) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(dlw_tensor_squeeze(tensor, dlw_js_integer(axis), DLW_JS_ERROR), tensor);
}

DLW_EXPORT(squeeze_all) dlw_status js_squeeze_all(void) {
  dlw_tensor* tensor = dlw_js_subject();
  dlw_tensor_squeeze_all(tensor);
  return dlw_js_return(DLW_OK, tensor);
}

DLW_EXPORT(unsqueeze) dlw_status js_unsqueeze(double axis) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(dlw_tensor_unsqueeze(tensor, dlw_js_integer(axis), DLW_JS_ERROR), tensor);
}

DLW_EXPORT(view) dlw_status js_view(int32_t ndim) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(dlw_tensor_view(tensor, dlw_js_integers(ndim), ndim, DLW_JS_ERROR), tensor);
}

DLW_EXPORT(broadcast_to) dlw_status js_broadcast_to(int32_t ndim) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(dlw_tensor_broadcast_to(tensor, dlw_js_integers(ndim), ndim, DLW_JS_ERROR),
                       tensor);
}

/// The numbers are the shape, and then the strides.
DLW_EXPORT(as_strided) dlw_status js_as_strided(int32_t ndim, double offset) {
  DLW_TRY(dlw_ndim_validate(ndim, DLW_JS_ERROR));
  dlw_tensor* tensor = dlw_js_subject();
  const int64_t* shape = dlw_js_integers(2 * ndim);
  return dlw_js_return(dlw_tensor_as_strided(tensor, shape, shape + ndim, ndim,
                                             dlw_js_integer(offset), DLW_JS_ERROR),
                       tensor);
}

DLW_EXPORT(bitcast) dlw_status js_bitcast(uint32_t dtype) {
  dlw_tensor* tensor = dlw_js_subject();
  return dlw_js_return(dlw_tensor_bitcast(tensor, dlw_js_dtype(dtype), DLW_JS_ERROR), tensor);
}
