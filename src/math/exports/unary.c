// The export for the elementwise operations on one operand.
#include "dlw/math.h"
#include "wasm/export.h"

DLW_EXPORT(unary, dlw_unary operation, const dlw_tensor* tensor,
           const dlw_elementwise_options* options, dlw_tensor* out) {
  return dlw_math_unary(operation, tensor, options, out, error);
}
