// Exports for running sums, indices and ranges.
#include "dlw/math.h"
#include "wasm/export.h"

DLW_EXPORT(cumsum, const dlw_tensor* tensor, int64_t axis, dlw_tensor* out) {
  return dlw_math_cumsum(tensor, axis, out, error);
}

DLW_EXPORT(nonzero, const dlw_tensor* tensor, dlw_tensor* out) {
  return dlw_math_nonzero(tensor, out, error);
}

DLW_EXPORT(arange, const dlw_scalar* start, const dlw_scalar* stop, const dlw_scalar* step,
           const dlw_arange_options* options, dlw_tensor* out) {
  return dlw_math_arange(start, stop, step, options, out, error);
}
