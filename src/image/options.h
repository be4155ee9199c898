// What may be asked of preprocessing.
#ifndef DLW_SRC_IMAGE_OPTIONS_H_
#define DLW_SRC_IMAGE_OPTIONS_H_

#include "dlw/dlw.h"
#include "image/kernels/row.h"

/// Pairs are (width, height), or (left, top).
enum { DLW_X, DLW_Y };

typedef enum dlw_color { DLW_COLOR_RGB, DLW_COLOR_BGR, DLW_COLOR_GREY } dlw_color;

typedef enum dlw_filter {
  DLW_FILTER_BILINEAR,
  DLW_FILTER_NEAREST,
  DLW_FILTER_BOX,
  DLW_FILTER_BICUBIC,
  DLW_FILTER_LANCZOS,
} dlw_filter;

/// Whose arithmetic a filter has.
typedef enum dlw_resampler {
  DLW_RESAMPLER_PILLOW,
  DLW_RESAMPLER_TORCHVISION,
  DLW_RESAMPLER_OPENCV,
} dlw_resampler;

typedef enum dlw_cut_kind { DLW_CUT_NONE, DLW_CUT_REGION, DLW_CUT_WARP } dlw_cut_kind;

/// The part of the source that the later stages take for the whole image.
typedef struct dlw_cut {
  dlw_cut_kind kind;
  /// A region's left, top, width and height, or a warp's matrix from source to output. Finite.
  double numbers[6];
  int64_t size[2];  ///< Of a warp's output.
  double value;     ///< The level outside a warp's source.
} dlw_cut;

typedef enum dlw_fit { DLW_FIT_FILL, DLW_FIT_CONTAIN, DLW_FIT_SHORTEST } dlw_fit;

// In the three stages below, a size or limit of DLW_OPEN is absent, and a start of DLW_OPEN
// centres.

typedef struct dlw_resize {
  dlw_fit fit;
  int64_t size[2];  ///< For DLW_FIT_SHORTEST, the length twice.
  int64_t longest;  ///< A limit, for DLW_FIT_SHORTEST.
  int64_t multiple;
} dlw_resize;

typedef enum dlw_rounding { DLW_ROUNDING_FLOOR, DLW_ROUNDING_TORCHVISION } dlw_rounding;

typedef struct dlw_crop {
  int64_t size[2], start[2];
  dlw_rounding rounding;
  bool has_value;  ///< Only then may it reach outside the image.
  double value[DLW_MAX_CHANNELS];
} dlw_crop;

typedef struct dlw_padding {
  int64_t size[2], multiple, start;
  bool is_normalized;  ///< `value` is an element, not a level.
  double value[DLW_MAX_CHANNELS];
} dlw_padding;

/// A level x of channel c stands for (x * scale[c] - mean[c]) / std[c], in a float dtype.
typedef struct dlw_normalization {
  double scale[DLW_MAX_CHANNELS], mean[DLW_MAX_CHANNELS], std[DLW_MAX_CHANNELS];
} dlw_normalization;

/// A level is a whole number, which must lie in 0..255.
typedef struct dlw_image_options {
  bool has_background;
  double background[DLW_MAX_CHANNELS];
  dlw_color color;
  dlw_filter filter;
  dlw_resampler resampler;
  dlw_resize resize;
  dlw_crop crop;
  dlw_padding pad;
  dlw_normalization normalization;
} dlw_image_options;

static inline size_t dlw_color_channels(dlw_color color) { return color == DLW_COLOR_GREY ? 1 : 3; }

/// Checks all that does not depend on an image's size.
dlw_status dlw_image_options_check(const dlw_image_options* options, dlw_error* error);

#endif  // DLW_SRC_IMAGE_OPTIONS_H_
