// Along one axis, how much of each source pixel goes into each output. Padding, blurring, resizing
// and cropping are all linear, so one table stands for them all.
#ifndef DLW_SRC_PROCESSORS_WEIGHTS_H_
#define DLW_SRC_PROCESSORS_WEIGHTS_H_

#include "support/taps.h"

/// Whose positions the outputs have.
typedef enum dlw_spacing {
  DLW_SPACING_TORCH,   ///< Those of interpolate().
  DLW_SPACING_ZOOM,    ///< Those of SciPy's linear zoom() in grid mode, mirrored at the edges.
  DLW_SPACING_AFFINE,  ///< Those of SciPy's linear affine_transform(), black past the edges.
} dlw_spacing;

/// `size` positions from `first` on. It may reach outside what it is a part of.
typedef struct dlw_stretch {
  int64_t first, size;
} dlw_stretch;

typedef struct dlw_axis_steps {
  int64_t source;
  dlw_stretch region;  ///< Of the source. Outside that it is black, unless it `reflects`.
  bool reflects;
  int64_t resized;
  dlw_spacing spacing;
  dlw_tap_options filter;  ///< For DLW_SPACING_TORCH.
  double start, step;      ///< For DLW_SPACING_AFFINE: output i lies at start + i * step.
  dlw_stretch crop;        ///< Of the resized axis. Outside that it is black.
} dlw_axis_steps;

/// Row-major tensors with a row for each output, which the caller releases.
typedef struct dlw_axis_weights {
  dlw_tensor windows;  ///< int32 [outputs, 2]: the first source pixel, and how many. Black is 0, 0.
  dlw_tensor weights;  ///< float32 [outputs, most]: of those pixels, and then zeros.
} dlw_axis_weights;

/// `blur` is a row-major float32 kernel of odd length, which mirrors the region at its edges.
dlw_status dlw_axis_weigh(const dlw_axis_steps* steps, const dlw_tensor* blur,
                          dlw_axis_weights* out, dlw_error* error);

#endif  // DLW_SRC_PROCESSORS_WEIGHTS_H_
