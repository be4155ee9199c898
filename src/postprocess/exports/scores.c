// Exports for scores.
#include "dlw/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(argmax, const dlw_tensor* scores, int64_t axis, dlw_tensor* out) {
  return dlw_scores_argmax(scores, axis, out, error);
}

DLW_EXPORT(argmin, const dlw_tensor* scores, int64_t axis, dlw_tensor* out) {
  return dlw_scores_argmin(scores, axis, out, error);
}

DLW_EXPORT(topk, const dlw_tensor* scores, int64_t k, const dlw_topk_options* options,
           dlw_tensor* values, dlw_tensor* indices) {
  return dlw_scores_topk(scores, k, options, values, indices, error);
}

DLW_EXPORT(softmax, const dlw_tensor* scores, int64_t axis, dlw_tensor* out) {
  return dlw_scores_softmax(scores, axis, out, error);
}

DLW_EXPORT(log_softmax, const dlw_tensor* scores, int64_t axis, dlw_tensor* out) {
  return dlw_scores_log_softmax(scores, axis, out, error);
}

DLW_EXPORT(sigmoid, const dlw_tensor* scores, dlw_tensor* out) {
  return dlw_scores_sigmoid(scores, out, error);
}

DLW_EXPORT(minmax, const dlw_tensor* scores, double* min, double* max) {
  return dlw_scores_minmax(scores, min, max, error);
}

DLW_EXPORT(threshold, const dlw_tensor* scores, dlw_scalar value, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_scores_threshold(scores, &value, dtype, out, error);
}
