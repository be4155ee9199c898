// How a tensor holds images: its channels, the order of its axes, and what its elements stand for.
#ifndef DLW_SRC_IMAGE_ENCODING_H_
#define DLW_SRC_IMAGE_ENCODING_H_

#include "checks.h"

static inline size_t dlw_color_channels(dlw_image_color color) {
  if (color == DLW_COLOR_GREY) return 1;
  return color == DLW_COLOR_RGBA ? 4 : 3;
}

static inline bool dlw_axes_have_batch(dlw_image_layout layout) {
  return layout == DLW_AXES_NCHW || layout == DLW_AXES_NHWC;
}

static inline bool dlw_axes_are_planar(dlw_image_layout layout) {
  return layout == DLW_AXES_NCHW || layout == DLW_AXES_CHW;
}

static inline const char* dlw_axes_name(dlw_image_layout layout) {
  return &(dlw_axes_are_planar(layout) ? "NCHW" : "NHWC")[dlw_axes_have_batch(layout) ? 0 : 1];
}

/// Image `index` of a tensor of 3 or 4 axes, as [height, width, channels]. It holds no reference.
dlw_tensor dlw_image_in_tensor(const dlw_tensor* tensor, dlw_image_layout layout, int64_t index);

/// Checks what is given for `channels`, fills in the rest, and sets the flags of what was given.
dlw_status dlw_normalization_complete(dlw_image_normalization* normalization, size_t channels,
                                      dlw_error* error);
/// The one that applies to `dtype`: integers hold levels unchanged.
const dlw_image_normalization* dlw_normalization_for(const dlw_image_normalization* wanted,
                                                     DLDataType dtype);

#endif  // DLW_SRC_IMAGE_ENCODING_H_
