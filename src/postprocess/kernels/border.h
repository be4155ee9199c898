// Border following, after Suzuki and Abe (1985).
//
// An edge is the left or the right end of a run, and has the x of the pixel to its right. Each edge
// lies on one border, so marking those that are passed tells which borders are still to be
// followed.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_BORDER_H_
#define DLW_SRC_POSTPROCESS_KERNELS_BORDER_H_

#include "bitmap.h"

typedef struct dlw_pixel {
  int32_t x, y;
} dlw_pixel;

/// Follows the border that `start` is on: a region's, at the left end of a run, or with `is_hole` a
/// hole's, at the right end. It sets the edges in `passed`, which has the size of `bitmap`. Returns
/// the number of pixels at which the border turns, and writes as many as there is `room` for.
size_t dlw_border_follow(const dlw_bitmap* bitmap, const dlw_bitmap* passed, dlw_pixel start,
                         bool is_hole, dlw_pixel* out, size_t room);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_BORDER_H_
