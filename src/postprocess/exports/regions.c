// Exports for the regions of a mask.
#include "dlw/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(find_components, const dlw_tensor* mask, const dlw_components_options* options,
           dlw_tensor* labels, dlw_tensor* components) {
  return dlw_mask_find_components(mask, options, labels, components, error);
}

DLW_EXPORT(find_contours, const dlw_tensor* mask, dlw_contour_mode mode, dlw_tensor* points,
           dlw_tensor* offsets) {
  return dlw_mask_find_contours(mask, mode, points, offsets, error);
}
