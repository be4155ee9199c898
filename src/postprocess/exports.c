// Exports for post-processing. Each works on the subject, and takes any options as the record.
#include "postprocess.h"
#include "wasm/exchange.h"

DLW_SHARE(dlw_box_format);
DLW_SHARE(dlw_nms_options);

/// Only topk has a second result, which waits here until JS asks for it.
static dlw_tensor results[2];

DLW_EXPORT(argmax) dlw_status js_argmax(double axis) {
  return dlw_js_return(dlw_argmax(DLW_JS_SUBJECT, (int64_t)axis, NULL, results, DLW_JS_ERROR),
                       results);
}

/// Returns the values. After a success, JS calls topk_indices().
DLW_EXPORT(topk) dlw_status js_topk(double k) {
  return dlw_js_return(dlw_topk(DLW_JS_SUBJECT, (int64_t)k, results, DLW_JS_ERROR), results);
}

DLW_EXPORT(topk_indices) dlw_status js_topk_indices(void) {
  return dlw_js_return(DLW_OK, &results[1]);
}

DLW_EXPORT(softmax) dlw_status js_softmax(double axis) {
  return dlw_js_return(dlw_softmax(DLW_JS_SUBJECT, (int64_t)axis, results, DLW_JS_ERROR), results);
}

DLW_EXPORT(sigmoid) dlw_status js_sigmoid(void) {
  return dlw_js_return(dlw_sigmoid(DLW_JS_SUBJECT, results, DLW_JS_ERROR), results);
}

/// Returns the two as numbers.
DLW_EXPORT(minmax) dlw_status js_minmax(void) {
  return dlw_minmax(DLW_JS_SUBJECT, dlw_js.numbers, DLW_JS_ERROR);
}

DLW_EXPORT(threshold) dlw_status js_threshold(double nearest, double rest, uint32_t dtype) {
  const dlw_exact bar = {nearest, rest};
  return dlw_js_return(
      dlw_threshold(DLW_JS_SUBJECT, &bar, dlw_js_dtype(dtype), results, DLW_JS_ERROR), results);
}

/// The subject is the boxes, and the other tensor their scores.
DLW_EXPORT(nms) dlw_status js_nms(void) {
  const dlw_nms_options* options = DLW_JS_RECORD(dlw_nms_options);
  return dlw_js_return(dlw_nms(DLW_JS_SUBJECT, dlw_js.others, options, results, DLW_JS_ERROR),
                       results);
}
