// The outlines of a bitmap's regions.
#ifndef DLW_SRC_POSTPROCESS_CONTOURS_H_
#define DLW_SRC_POSTPROCESS_CONTOURS_H_

#include "dlw/postprocess.h"
#include "postprocess/kernels/border.h"

/// In the order of their first pixels, which is the reverse of OpenCV's.
typedef struct dlw_contours {
  dlw_pixel* points;
  size_t room;      ///< For points.
  size_t* offsets;  ///< Contour `i` has the points from `offsets[i]` up to `offsets[i + 1]`.
  size_t count;
} dlw_contours;

/// `out` starts as zeros, and goes to dlw_contours_release() even on failure.
dlw_status dlw_contours_find(const dlw_bitmap* bitmap, dlw_contour_mode mode, dlw_contours* out,
                             dlw_error* error);
void dlw_contours_release(dlw_contours* contours);

#endif  // DLW_SRC_POSTPROCESS_CONTOURS_H_
