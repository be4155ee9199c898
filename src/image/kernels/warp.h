// One row of an affine warp, in OpenCV's fixed-point arithmetic.
#ifndef DLW_SRC_IMAGE_KERNELS_WARP_H_
#define DLW_SRC_IMAGE_KERNELS_WARP_H_

#include "row.h"

enum {
  /// A position is the sum of two terms with this many fractional bits...
  DLW_WARP_TERM_BITS = 10,
  /// ...of which it keeps this many.
  DLW_WARP_FRACTION_BITS = 5,
};

/// Pixels of 1, 3 or 4 bytes. A position outside moves to the nearest one inside.
typedef struct dlw_warp_source {
  const uint8_t* pixels;
  size_t pitch, stride;
  double last[2];  ///< The greatest column and row, each of which has one more after it.
} dlw_warp_source;

/// Pixel i lies at the column and row `origin` + round((`first` + i) * `step`), in terms.
typedef struct dlw_warp_line {
  double origin[2], step[2], first;
} dlw_warp_line;

/// Makes `count` pixels of the source's pitch.
void dlw_warp_row(const dlw_warp_source* source, const dlw_warp_line* line, uint8_t* out,
                  size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_WARP_H_
