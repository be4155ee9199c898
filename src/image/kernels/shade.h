// From numbers back to levels and pixels. These kernels need no slack.
#ifndef DLW_SRC_IMAGE_KERNELS_SHADE_H_
#define DLW_SRC_IMAGE_KERNELS_SHADE_H_

#include "kernels/kernel.h"

/// A value x shows as the level (x * factor + shift) / divisor * gain, worked out in doubles,
/// rounded half to even and clamped. NaN shows as 0.
typedef struct dlw_level_map {
  double factor, shift, divisor, gain;
} dlw_level_map;

void dlw_levels_of_doubles(const dlw_level_map* map, const double* values, uint8_t* out,
                           size_t count);
void dlw_levels_of_floats(const dlw_level_map* map, const float* values, uint8_t* out,
                          size_t count);

/// These two widen `range`, a least and a greatest number, to take in the finite values.
void dlw_widen_by_doubles(const double* values, size_t count, double range[2]);
void dlw_widen_by_floats(const float* values, size_t count, double range[2]);

/// Makes pixels of four bytes from the levels of red, green, blue and alpha.
void dlw_pixels_of_levels(const uint8_t* const levels[4], uint8_t* out, size_t count);
/// Makes pixels from planes of red, green and blue, each with its map, and one `alpha`.
void dlw_pixels_of_floats(const dlw_level_map maps[3], const float* const planes[3], uint8_t alpha,
                          uint8_t* out, size_t count);
/// Makes pixels from a table of 256.
void dlw_pixels_of_table(const uint32_t* table, const uint8_t* levels, uint32_t* out, size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_SHADE_H_
