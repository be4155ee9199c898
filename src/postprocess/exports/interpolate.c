// Exports for resizing maps.
#include "dlw/postprocess.h"
#include "wasm/export.h"

DLW_EXPORT(interpolate, const dlw_tensor* map, dlw_sides size,
           const dlw_interpolate_options* options, dlw_tensor* out) {
  return dlw_map_interpolate(map, size, options, out, error);
}

DLW_EXPORT(segment, const dlw_tensor* logits, dlw_sides size, const dlw_segment_options* options,
           dlw_tensor* out) {
  return dlw_map_segment(logits, size, options, out, error);
}
