// Exports for the objects that a YOLO model found, and their masks.
#include "dlw/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(decode_yolo, const dlw_tensor* output, dlw_sides input, dlw_sides source,
           const dlw_yolo_options* options, dlw_tensor* detections, dlw_tensor* extras) {
  return dlw_yolo_decode(output, input, source, options, detections, extras, error);
}

DLW_EXPORT(make_mask, const dlw_tensor* prototypes, const double* coefficients, int64_t count,
           const dlw_detection* detection, dlw_sides source, dlw_tensor* values, int64_t* left,
           int64_t* top) {
  return dlw_yolo_make_mask(prototypes, coefficients, count, detection, source, values, left, top,
                            error);
}
