// The part of the source that the later stages take for the whole image: a region or a warp.
#ifndef DLW_SRC_IMAGE_CUT_H_
#define DLW_SRC_IMAGE_CUT_H_

#include "options.h"

typedef struct dlw_cut {
  int64_t size[2];
  int64_t origin[2];  ///< Where a region starts in the image.
  /// Whether the fields below apply. A region whose border is made of the image is a warp too.
  bool warps;
  bool is_perspective;
  double inverse[9];  ///< From the cut to the source.
  dlw_image_filter filter;
  dlw_image_border border;
  uint8_t value;
  int32_t farthest;  ///< A position further from the source's corner moves to this pixel.
} dlw_cut;

/// Checks the region or the warp of complete options against an upright image of `size`.
dlw_status dlw_cut_plan(const int64_t size[2], const dlw_image_options* options, dlw_cut* out,
                        dlw_error* error);

#endif  // DLW_SRC_IMAGE_CUT_H_
