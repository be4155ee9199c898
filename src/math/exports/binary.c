// Exports for the elementwise operations on two and three operands.
#include "dlw/math.h"
#include "wasm/export.h"

DLW_EXPORT(binary, dlw_binary operation, const dlw_operand* a, const dlw_operand* b,
           const dlw_elementwise_options* options, dlw_tensor* out) {
  return dlw_math_binary(operation, a, b, options, out, error);
}

DLW_EXPORT(where, const dlw_tensor* condition, const dlw_operand* a, const dlw_operand* b,
           const dlw_elementwise_options* options, dlw_tensor* out) {
  return dlw_math_where(condition, a, b, options, out, error);
}

DLW_EXPORT(clamp, const dlw_tensor* tensor, const dlw_operand* min, const dlw_operand* max,
           const dlw_elementwise_options* options, dlw_tensor* out) {
  return dlw_math_clamp(tensor, min, max, options, out, error);
}
