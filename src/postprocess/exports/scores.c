// Exports for scores and boxes.
#include "core/error.h"
#include "postprocess/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(argmax, const dlw_tensor* tensor, int64_t axis, dlw_tensor* out) {
  return dlw_argmax(tensor, axis, NULL, out, error);
}

DLW_EXPORT(topk, const dlw_tensor* tensor, int64_t k, dlw_tensor* values, dlw_tensor* indices) {
  dlw_tensor results[2];
  DLW_TRY(dlw_topk(tensor, k, results, error));
  *values = results[0];
  *indices = results[1];
  return DLW_OK;
}

DLW_EXPORT(softmax, const dlw_tensor* tensor, int64_t axis, dlw_tensor* out) {
  return dlw_softmax(tensor, axis, out, error);
}

DLW_EXPORT(sigmoid, const dlw_tensor* tensor, dlw_tensor* out) {
  return dlw_sigmoid(tensor, out, error);
}

DLW_EXPORT(minmax, const dlw_tensor* tensor, double* min, double* max) {
  double range[2];
  DLW_TRY(dlw_minmax(tensor, range, error));
  *min = range[0];
  *max = range[1];
  return DLW_OK;
}

DLW_EXPORT(threshold, const dlw_tensor* tensor, const dlw_exact* bar, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_threshold(tensor, bar, dtype, out, error);
}

DLW_EXPORT(nms, const dlw_tensor* boxes, const dlw_tensor* scores, const dlw_nms_options* options,
           dlw_tensor* out) {
  return dlw_nms(boxes, scores, options, out, error);
}
