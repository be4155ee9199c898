// Exports for rectangles around points and around text.
#include "dlw/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(fit_rectangle, const double* points, int64_t count, dlw_rectangle* out) {
  return dlw_points_fit_rectangle(points, count, out, error);
}

DLW_EXPORT(find_text_boxes, const dlw_tensor* probabilities, dlw_sides source,
           const dlw_text_box_options* options, dlw_tensor* out) {
  return dlw_map_find_text_boxes(probabilities, source, options, out, error);
}
