// Exports that turn the subject into a view of itself. No reference changes hands.
#include "exchange.h"

DLW_EXPORT(slice) dlw_status js_slice(int32_t count) {
  return dlw_tensor_slice(DLW_JS_SUBJECT, dlw_js.slices, count, DLW_JS_ERROR);
}

DLW_EXPORT(select) dlw_status js_select(double axis, double index) {
  return dlw_tensor_select(DLW_JS_SUBJECT, (int64_t)axis, (int64_t)index, DLW_JS_ERROR);
}

DLW_EXPORT(flip) dlw_status js_flip(int32_t count) {
  return dlw_tensor_view_axes(DLW_JS_SUBJECT, dlw_tensor_flip, dlw_js.integers, count,
                              DLW_JS_ERROR);
}

DLW_EXPORT(permute) dlw_status js_permute(int32_t count) {
  return dlw_tensor_permute(DLW_JS_SUBJECT, dlw_js.integers, count, DLW_JS_ERROR);
}

DLW_EXPORT(transpose) dlw_status js_transpose(double a, double b) {
  return dlw_tensor_transpose(DLW_JS_SUBJECT, (int64_t)a, (int64_t)b, DLW_JS_ERROR);
}

DLW_EXPORT(reverse_axes) dlw_status js_reverse_axes(void) {
  dlw_tensor_reverse_axes(DLW_JS_SUBJECT);
  return DLW_OK;
}

DLW_EXPORT(squeeze) dlw_status js_squeeze(int32_t count) {
  return dlw_tensor_view_axes(DLW_JS_SUBJECT, dlw_tensor_squeeze, dlw_js.integers, count,
                              DLW_JS_ERROR);
}

DLW_EXPORT(squeeze_all) dlw_status js_squeeze_all(void) {
  dlw_tensor_squeeze_all(DLW_JS_SUBJECT);
  return DLW_OK;
}

DLW_EXPORT(unsqueeze) dlw_status js_unsqueeze(double axis) {
  return dlw_tensor_unsqueeze(DLW_JS_SUBJECT, (int64_t)axis, DLW_JS_ERROR);
}

DLW_EXPORT(view) dlw_status js_view(int32_t ndim) {
  return dlw_tensor_view(DLW_JS_SUBJECT, dlw_js.integers, ndim, DLW_JS_ERROR);
}

DLW_EXPORT(broadcast_to) dlw_status js_broadcast_to(int32_t ndim) {
  return dlw_tensor_broadcast_to(DLW_JS_SUBJECT, dlw_js.integers, ndim, DLW_JS_ERROR);
}

/// The integers are the shape, and then the strides.
DLW_EXPORT(as_strided) dlw_status js_as_strided(int32_t ndim, double offset) {
  DLW_TRY(dlw_ndim_validate(ndim, DLW_JS_ERROR));
  return dlw_tensor_as_strided(DLW_JS_SUBJECT, dlw_js.integers, dlw_js.integers + ndim, ndim,
                               (int64_t)offset, DLW_JS_ERROR);
}

DLW_EXPORT(bitcast) dlw_status js_bitcast(uint32_t dtype) {
  return dlw_tensor_bitcast(DLW_JS_SUBJECT, dlw_js_dtype(dtype), DLW_JS_ERROR);
}
