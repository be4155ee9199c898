// Exports for the functions of the main entry point that are no methods of Tensor.
#include "wasm/export.h"

DLW_EXPORT(pad, const dlw_tensor* tensor, const int64_t* widths, int32_t count,
           const dlw_scalar* value, dlw_tensor* out) {
  return dlw_tensor_pad(tensor, widths, count, value, out, error);
}

DLW_EXPORT(extend, const dlw_tensor* tensor, const int64_t* widths, int32_t count,
           dlw_pad_mode mode, dlw_tensor* out) {
  return dlw_tensor_extend(tensor, widths, count, mode, out, error);
}

DLW_EXPORT(unfold, const dlw_tensor* tensor, int64_t axis, int64_t size, int64_t step,
           dlw_view* view) {
  *view = *tensor;
  return dlw_tensor_unfold(view, axis, size, step, error);
}

DLW_EXPORT(concat, const dlw_tensor* tensors, size_t count, int64_t axis, dlw_tensor* out) {
  return dlw_tensor_concat(tensors, count, axis, out, error);
}

DLW_EXPORT(stack, const dlw_tensor* tensors, size_t count, int64_t axis, dlw_tensor* out) {
  return dlw_tensor_stack(tensors, count, axis, out, error);
}

DLW_EXPORT(take, const dlw_tensor* tensor, const dlw_tensor* indices, int64_t axis,
           dlw_tensor* out) {
  return dlw_tensor_take(tensor, indices, axis, out, error);
}

DLW_EXPORT(equals, const dlw_tensor* a, const dlw_tensor* b, bool* answer) {
  return dlw_tensor_equals(a, b, answer, error);
}

DLW_EXPORT(all_close, const dlw_tensor* a, const dlw_tensor* b, double rtol, double atol,
           bool* answer) {
  return dlw_tensor_all_close(a, b, rtol, atol, answer, error);
}
