// The forms that an image's bytes may have, as upright planes.
#ifndef DLW_SRC_IMAGE_SOURCE_H_
#define DLW_SRC_IMAGE_SOURCE_H_

#include "checks.h"
#include "image/kernels/color.h"
#include "span.h"

/// All counts but `size` are of bytes.
typedef struct dlw_image_plane {
  int64_t size[2];
  int64_t offset, step[2];
  int64_t pitch, channel_step;
} dlw_image_plane;

typedef struct dlw_image_source {
  dlw_bytes bytes;
  dlw_pixel_form form;  ///< For YUV, of what it converts to.
  bool has_alpha;
  bool is_turned;  ///< A stored row is a column.
  int plane_count;
  dlw_image_plane planes[DLW_MAX_PLANES];  ///< The first has the image's size.
  /// Pixel i of an axis takes chroma (i + phase) / 2. It is 1 if an odd side was reversed.
  int64_t chroma_phase[2];
  dlw_yuv_gains gains;
} dlw_image_source;

static inline bool dlw_source_is_rgba(const dlw_image_source* source) {
  return source->has_alpha && source->form.pitch == 4 && source->form.order[0] == 0;
}

/// Checks that the planes fit the image's bytes, which `out` borrows.
dlw_status dlw_image_open(const dlw_image* image, dlw_image_source* out, dlw_error* error);
/// Checks only what gives the size.
dlw_status dlw_image_upright_size(const dlw_image* image, int64_t out[2], dlw_error* error);
/// Whether an image that opens has any byte among the elements of a tensor with data.
bool dlw_image_overlaps(const dlw_image* image, const dlw_tensor* tensor);

#endif  // DLW_SRC_IMAGE_SOURCE_H_
