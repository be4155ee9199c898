// The sizes and margins of each stage, in exact integers. All options here are complete.
#ifndef DLW_SRC_IMAGE_GEOMETRY_H_
#define DLW_SRC_IMAGE_GEOMETRY_H_

#include "cut.h"
#include "span.h"

/// What happens along one axis.
typedef struct dlw_image_axis {
  int64_t source, resized;  ///< The source is what the cut gives.
  dlw_span inside;          ///< Of the source. The rest is black.
  int64_t crop_start, cropped;
  dlw_span shown;  ///< The resized pixels that the crop holds.
  int64_t pad_start, padded;
} dlw_image_axis;

typedef struct dlw_image_plan {
  dlw_cut cut;
  dlw_image_axis axes[2];
} dlw_image_plan;

/// Checks the options against an upright image of `size`, and works out every stage. `largest` is
/// the least size to pad to, which the batch gives.
dlw_status dlw_image_make_plan(const int64_t size[2], const int64_t largest[2],
                               const dlw_image_options* options, dlw_image_plan* out,
                               dlw_error* error);
/// The size that the options give every image. DLW_INVALID if it depends on the image.
dlw_status dlw_image_fixed_size(const dlw_image_options* options, int64_t out[2], dlw_error* error);

#endif  // DLW_SRC_IMAGE_GEOMETRY_H_
