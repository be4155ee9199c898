// The export behind matmul().
#include "dlw/math.h"
#include "wasm/export.h"

DLW_EXPORT(matmul, const dlw_tensor* a, const dlw_tensor* b, dlw_tensor* out) {
  return dlw_math_matmul(a, b, out, error);
}
