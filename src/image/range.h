// Ranges of values that show as the levels 0 to 255.
#ifndef DLW_SRC_IMAGE_RANGE_H_
#define DLW_SRC_IMAGE_RANGE_H_

#include <math.h>

#include "checks.h"
#include "image/kernels/shade.h"

static inline bool dlw_range_is_given(const dlw_value_range* range) {
  return range->is_given || range->low != 0 || range->high != 0;
}

static inline dlw_status dlw_range_check(const dlw_value_range* range, dlw_error* error) {
  return dlw_image_check_finite("a range's", (const double[]){range->low, range->high}, 2, error);
}

static inline dlw_level_map dlw_range_map(double low, double high) {
  // Halving is exact, and keeps the widest ranges finite. A divisor of NaN shows all as 0.
  const double factor = isinf(high - low) ? 0.5 : 1;
  const double width = high * factor - low * factor;
  return (dlw_level_map){factor, -low * factor, width != 0 ? width : NAN, UINT8_MAX};
}

#endif  // DLW_SRC_IMAGE_RANGE_H_
