// Image preprocessing: colour, region or warp, resize, crop, pad and normalize, fused row by row.
#ifndef DLW_SRC_IMAGE_IMAGE_H_
#define DLW_SRC_IMAGE_IMAGE_H_

#include "source.h"

/// Fills `target`: a [height, width, channels] view of the planned size, of a float dtype with
/// values, uint8 or int32. It writes nothing if it fails.
dlw_status dlw_image_preprocess(const dlw_image_source* source, const dlw_cut* cut,
                                const dlw_image_options* options, const dlw_tensor* target,
                                dlw_error* error);

typedef enum dlw_shading {
  DLW_SHADING_NORMALIZED,  ///< The inverse of `normalization`.
  DLW_SHADING_RANGE,
  DLW_SHADING_AUTO,  ///< The range of the finite values.
  DLW_SHADING_PALETTE,
} dlw_shading;

/// How a tensor's values become pixels.
typedef struct dlw_display {
  dlw_color color;
  dlw_shading shading;
  dlw_normalization normalization;
  double range[2];  ///< The values that show as 0 and 255.
} dlw_display;

/// Shows a [height, width, 1 or 3] view as uint8 [height, width, 4]. For DLW_SHADING_PALETTE,
/// `palette` is a row-major float64 [colours, 4] of whole numbers.
dlw_status dlw_image_restore(const dlw_tensor* tensor, const dlw_display* display,
                             const dlw_tensor* palette, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_IMAGE_IMAGE_H_
