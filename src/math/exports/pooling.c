// Exports for making embeddings.
#include "dlw/math.h"
#include "wasm/export.h"

DLW_EXPORT(normalize, const dlw_tensor* tensor, int64_t axis, const dlw_normalize_options* options,
           dlw_tensor* out) {
  return dlw_math_normalize(tensor, axis, options, out, error);
}

DLW_EXPORT(mean_pool, const dlw_tensor* hidden, const dlw_tensor* mask, dlw_tensor* out) {
  return dlw_math_mean_pool(hidden, mask, out, error);
}
