// Checks the options of preprocessing, and fills in their defaults.
#ifndef DLW_SRC_IMAGE_OPTIONS_H_
#define DLW_SRC_IMAGE_OPTIONS_H_

#include "encoding.h"

/// Checks all but the region and the warp, and what depends on an image's size. In `out`, the dtype
/// and the normalization are whole, and the flags say all that was given. `given` and `target` may
/// be NULL.
dlw_status dlw_image_options_complete(const dlw_image_options* given, const dlw_tensor* target,
                                      dlw_image_options* out, dlw_error* error);

static inline bool dlw_image_resizes(const dlw_image_resize* resize) {
  return resize->width != 0 || resize->height != 0 || resize->shortest != 0 ||
         resize->longest != 0 || resize->multiple_of != 0;
}

#endif  // DLW_SRC_IMAGE_OPTIONS_H_
