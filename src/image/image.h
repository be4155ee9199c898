// Image preprocessing: colour, resize, crop, pad and normalize, fused row by row.
#ifndef DLW_SRC_IMAGE_IMAGE_H_
#define DLW_SRC_IMAGE_IMAGE_H_

#include "image/kernels/normalize.h"

typedef enum dlw_color { DLW_COLOR_RGB, DLW_COLOR_BGR, DLW_COLOR_GREY } dlw_color;

typedef enum dlw_filter {
  DLW_FILTER_BILINEAR,
  DLW_FILTER_NEAREST,
  DLW_FILTER_BOX,
  DLW_FILTER_BICUBIC,
  DLW_FILTER_LANCZOS,
} dlw_filter;

typedef enum dlw_fit { DLW_FIT_FILL, DLW_FIT_CONTAIN, DLW_FIT_SHORTEST } dlw_fit;

/// Pairs are (width, height), or (left, top).
enum { DLW_X, DLW_Y };

/// A size of DLW_OPEN leaves a stage out, and a start of DLW_OPEN centres.
typedef struct dlw_image_options {
  dlw_color color;
  dlw_filter filter;
  dlw_fit fit;
  int64_t resize[2];  ///< For DLW_FIT_SHORTEST, the length twice.
  int64_t crop[2], crop_start[2];
  int64_t pad[2], pad_start[2];
  int64_t pad_value[DLW_MAX_CHANNELS];
  dlw_normalization normalization;
} dlw_image_options;

/// What happens along one axis.
typedef struct dlw_image_axis {
  int64_t source, resized;
  int64_t crop_start, cropped;
  int64_t pad_start, padded;
} dlw_image_axis;

typedef struct dlw_image_source {
  int64_t size[2];
  int64_t channels;  ///< 1, 3 or 4.
  /// A uint8 [height, width, channels] with data. If NULL, `read` fetches row-major pixels.
  const dlw_tensor* tensor;
  void (*read)(uint8_t* out, int64_t offset, size_t nbytes);
} dlw_image_source;

static inline size_t dlw_color_channels(dlw_color color) { return color == DLW_COLOR_GREY ? 1 : 3; }

/// Checks the options against an image of `size`, and works out both axes.
dlw_status dlw_image_plan(const int64_t size[2], const dlw_image_options* options,
                          dlw_image_axis out[2], dlw_error* error);

/// Fills `target`: a [height, width, channels] view of the planned size, of a real dtype with
/// values.
dlw_status dlw_image_preprocess(const dlw_image_source* source, const dlw_image_options* options,
                                const dlw_tensor* target, dlw_error* error);

/// The inverse for a [height, width, 1 or 3] view, as opaque uint8 [height, width, 4].
dlw_status dlw_image_restore(const dlw_tensor* tensor, const dlw_image_options* options,
                             dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_IMAGE_IMAGE_H_
