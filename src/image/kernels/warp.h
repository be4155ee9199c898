// One row of a warp, in OpenCV's fixed-point arithmetic: first the position of each pixel in the
// source, and then what a filter finds there.
#ifndef DLW_SRC_IMAGE_KERNELS_WARP_H_
#define DLW_SRC_IMAGE_KERNELS_WARP_H_

#include "row.h"

enum {
  /// An affine position is the sum of two terms with this many fractional bits...
  DLW_WARP_TERM_BITS = 10,
  /// ...and a position for a filter that blends has this many.
  DLW_WARP_FRACTION_BITS = 5,
  DLW_WARP_FRACTIONS = 1 << DLW_WARP_FRACTION_BITS,
  DLW_WARP_CUBIC_BITS = 11,
};

typedef struct dlw_warp_point {
  int32_t x, y;
} dlw_warp_point;

/// Row `y` of a warp's result, from column `first` on.
typedef struct dlw_warp_line {
  const double* inverse;  ///< From the result to the source, row by row.
  double first, y;
  uint32_t fraction_bits;
  double low[2], high[2];  ///< Positions are clamped to these, which fit an int32_t.
} dlw_warp_line;

void dlw_warp_affine_points(const dlw_warp_line* line, dlw_warp_point* out, size_t count);
/// A pixel on the horizon gets the position 0.
void dlw_warp_perspective_points(const dlw_warp_line* line, dlw_warp_point* out, size_t count);

/// The weights of the four pixels around each fraction. They add up to 2^DLW_WARP_CUBIC_BITS.
typedef struct dlw_cubic_weights {
  int16_t of[DLW_WARP_FRACTIONS][4];
} dlw_cubic_weights;

dlw_cubic_weights dlw_warp_cubic_weights(void);

/// Pixels of 1, 3 or 4 bytes, among which is every one that a filter reads.
typedef struct dlw_warp_source {
  const uint8_t* pixels;
  size_t pitch, stride;
  dlw_warp_point corner;  ///< The column and row of the first.
} dlw_warp_source;

// Each makes `count` pixels of the source's pitch. The nearest takes points with no fraction.

void dlw_warp_nearest(dlw_warp_source source, const dlw_warp_point* points, uint8_t* out,
                      size_t count);
void dlw_warp_bilinear(dlw_warp_source source, const dlw_warp_point* points, uint8_t* out,
                       size_t count);
void dlw_warp_bicubic(dlw_warp_source source, const dlw_cubic_weights* weights,
                      const dlw_warp_point* points, uint8_t* out, size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_WARP_H_
