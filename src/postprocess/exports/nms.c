// The export for suppressing boxes.
#include "dlw/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(nms, const dlw_tensor* boxes, const dlw_tensor* scores, const dlw_nms_options* options,
           dlw_tensor* out) {
  return dlw_boxes_suppress(boxes, scores, options, out, error);
}
