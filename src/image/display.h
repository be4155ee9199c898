// From a tensor to pixels. It is a module of its own, so that preprocessing does not carry it.
#ifndef DLW_SRC_IMAGE_DISPLAY_H_
#define DLW_SRC_IMAGE_DISPLAY_H_

#include "options.h"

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
/// `palette` is a float64 [colours, 4] of whole numbers, which fills its storage in row-major
/// order.
dlw_status dlw_display_show(const dlw_tensor* tensor, const dlw_display* display,
                            const dlw_tensor* palette, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_IMAGE_DISPLAY_H_
