// The sizes and margins of each stage, in exact integers.
#ifndef DLW_SRC_IMAGE_GEOMETRY_H_
#define DLW_SRC_IMAGE_GEOMETRY_H_

#include "options.h"

#define DLW_MAX_SOURCE_SIDE ((int64_t)INT32_MAX)

/// The pixels from `first` up to, not including, `end`.
typedef struct dlw_span {
  int64_t first, end;
} dlw_span;

static inline int64_t dlw_span_size(dlw_span span) { return span.end - span.first; }

/// The part of `span` inside `bounds`. If there is none, an empty span inside them.
dlw_span dlw_span_clip(dlw_span span, dlw_span bounds);

/// What happens along one axis.
typedef struct dlw_image_axis {
  int64_t origin;  ///< Where a region starts in the image.
  int64_t source, resized;
  dlw_span inside;  ///< Of the source. The rest is black.
  int64_t crop_start, cropped;
  dlw_span shown;  ///< The resized pixels that the crop holds.
  int64_t pad_start, padded;
} dlw_image_axis;

dlw_status dlw_sides_check(const char* what, const int64_t size[2], int64_t limit,
                           dlw_error* error);

/// Checks the options against an upright image of `size`, and works out both axes.
dlw_status dlw_image_plan(const int64_t size[2], const dlw_cut* cut,
                          const dlw_image_options* options, dlw_image_axis out[2],
                          dlw_error* error);
/// The size that the options give every image. DLW_INVALID if it depends on the image.
dlw_status dlw_image_fixed_size(const dlw_image_options* options, int64_t out[2], dlw_error* error);

/// The matrix from a warp's output to its source.
void dlw_warp_invert(const double matrix[6], double out[6]);

#endif  // DLW_SRC_IMAGE_GEOMETRY_H_
