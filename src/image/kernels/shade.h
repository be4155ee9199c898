// From numbers back to pixels. Both kernels take them in pairs, so `count` is even.
#ifndef DLW_SRC_IMAGE_KERNELS_SHADE_H_
#define DLW_SRC_IMAGE_KERNELS_SHADE_H_

#include "kernels/kernel.h"

/// A value x shows as the level (x * factor + shift) / divisor * gain, rounded and clamped.
typedef struct dlw_level_map {
  double factor, shift, divisor, gain;
} dlw_level_map;

/// Writes byte `byte` of `count` pixels of 4 bytes, in which it was 0. NaN shows as 0.
void dlw_map_levels(const dlw_level_map* map, const double* values, uint32_t byte, uint32_t* pixels,
                    size_t count);
/// Widens `range`, a least and a greatest number, to take in the finite values.
void dlw_widen_range(const double* values, size_t count, double range[2]);

#endif  // DLW_SRC_IMAGE_KERNELS_SHADE_H_
