// The forms that an image's bytes may have, as upright planes.
#ifndef DLW_SRC_IMAGE_SOURCE_H_
#define DLW_SRC_IMAGE_SOURCE_H_

#include "geometry.h"
#include "image/kernels/color.h"

enum { DLW_MAX_PLANES = 3 };

/// The first four are numbered by their channels, less one.
typedef enum dlw_pixel_format {
  DLW_PIXELS_GREY,
  DLW_PIXELS_GREY_ALPHA,
  DLW_PIXELS_RGB,
  DLW_PIXELS_RGBA,
  DLW_PIXELS_RGBX,
  DLW_PIXELS_BGRA,
  DLW_PIXELS_BGRX,
  DLW_PIXELS_I420,
  DLW_PIXELS_NV12,
} dlw_pixel_format;

typedef enum dlw_yuv_matrix { DLW_YUV_BT709, DLW_YUV_BT601, DLW_YUV_BT2020 } dlw_yuv_matrix;

/// An image as it is stored.
typedef struct dlw_pixel_layout {
  int64_t size[2];
  dlw_pixel_format format;
  /// Either may be DLW_OPEN. Such a plane follows the one before, and such a stride follows from
  /// the first plane's, or is tight.
  int64_t offsets[DLW_MAX_PLANES], strides[DLW_MAX_PLANES];
  uint32_t plane_count;  ///< Those that have an offset.
  dlw_yuv_matrix matrix;
  bool full_range;
  uint32_t quarter_turns;  ///< Clockwise, from 0 to 3.
  bool flip;               ///< After turning.
} dlw_pixel_layout;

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

/// Checks that the planes fit `bytes`, which it borrows.
dlw_status dlw_image_source_of_bytes(const dlw_pixel_layout* layout, dlw_bytes bytes,
                                     dlw_image_source* out, dlw_error* error);
/// Borrows a uint8 [height, width, 1 to 4].
dlw_status dlw_image_source_of_tensor(const dlw_tensor* tensor, dlw_image_source* out,
                                      dlw_error* error);

#endif  // DLW_SRC_IMAGE_SOURCE_H_
