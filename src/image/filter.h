// Which source pixels make each resized pixel, and with what weights, exactly as in Pillow.
#ifndef DLW_SRC_IMAGE_FILTER_H_
#define DLW_SRC_IMAGE_FILTER_H_

#include "image.h"
#include "image/kernels/resample.h"

/// Yields the taps of an axis's cropped pixels, one after another.
typedef struct dlw_sampler {
  dlw_filter filter;  ///< Nearest also stands for an axis that keeps its size.
  int64_t source;
  double scale;        ///< Source pixels for each resized one.
  int64_t next;        ///< The resized pixel that comes next.
  double position;     ///< Its centre, as nearest adds it up.
  int64_t first, end;  ///< The source pixels that the cropped ones depend on.
  int64_t max_taps;    ///< A multiple of DLW_TAP_BLOCK. 0 for nearest, which has no weights.
} dlw_sampler;

dlw_sampler dlw_sampler_start(dlw_filter filter, const dlw_image_axis* axis);
/// The taps count from the sampler's `first`. `work` has room for `max_taps` numbers, and
/// `weights`, which the result points into, for twice as many.
dlw_taps dlw_sampler_next(dlw_sampler* sampler, double* work, int16_t* weights);

#endif  // DLW_SRC_IMAGE_FILTER_H_
