// The export for reductions.
#include "dlw/math.h"
#include "wasm/export.h"

DLW_EXPORT(reduce, dlw_reduction reduction, const dlw_tensor* tensor,
           const dlw_reduce_options* options, dlw_tensor* out) {
  return dlw_math_reduce(reduction, tensor, options, out, error);
}
