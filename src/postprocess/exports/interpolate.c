// Exports for interpolation: a module of its own, as the processors need no other post-processing.
#include "postprocess/interpolate.h"

#include "wasm/export.h"

DLW_EXPORT(interpolate, const dlw_tensor* tensor, const dlw_interpolate_options* options,
           dlw_tensor* out) {
  return dlw_interpolate(tensor, options, out, error);
}

DLW_EXPORT(segment, const dlw_tensor* logits, const dlw_interpolate_options* options,
           dlw_tensor* out) {
  return dlw_segment(logits, options, out, error);
}

DLW_EXPORT(nearest_positions, const dlw_tensor* tensor, const dlw_interpolate_options* options,
           int32_t axis, dlw_tensor* out) {
  return dlw_nearest_positions(tensor, options, axis, out, error);
}
