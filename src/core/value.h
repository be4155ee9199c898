// Single values.
#ifndef DLW_SRC_CORE_VALUE_H_
#define DLW_SRC_CORE_VALUE_H_

#include "dlw/dlw.h"

/// The bits of one element, in the low bits of the first byte if it is packed.
typedef struct dlw_element {
  uint8_t bytes[16];
} dlw_element;

/// Checks that `dtype` holds `value`, and rounds it.
dlw_status dlw_element_encode(const dlw_scalar* value, DLDataType dtype, dlw_element* out,
                              dlw_error* error);
/// `value` as a float or complex `dtype` holds it.
double dlw_real_round(double value, DLDataType dtype);
/// A double that `dtype` rounds as it would a number that no double holds. `nearest` is the closest
/// double, and `side` the sign of the number less that.
double dlw_real_approximate(double nearest, int32_t side, DLDataType dtype);
/// Repeats an element over a writable tensor.
void dlw_element_fill(const dlw_tensor* tensor, dlw_element element);

#endif  // DLW_SRC_CORE_VALUE_H_
