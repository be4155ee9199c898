// Which source pixels make each resized pixel, and with what weights, exactly as in each library.
#ifndef DLW_SRC_IMAGE_SAMPLER_H_
#define DLW_SRC_IMAGE_SAMPLER_H_

#include "geometry.h"
#include "image/kernels/resample.h"

typedef enum dlw_method {
  DLW_METHOD_PICK,         ///< One pixel. Also for an axis that keeps its size.
  DLW_METHOD_CONVOLVE,     ///< A filter that widens as the image shrinks: Pillow and torchvision.
  DLW_METHOD_AVERAGE,      ///< The mean of an area: OpenCV's box, if nothing grows.
  DLW_METHOD_INTERPOLATE,  ///< Two or four pixels at any scale: OpenCV's other filters.
} dlw_method;

/// Yields the taps of an axis's shown pixels, one after another.
typedef struct dlw_sampler {
  dlw_method method;
  dlw_image_resampler resampler;
  dlw_image_filter filter;
  bool is_across;
  bool is_small;  ///< PyTorch picks pixels by another formula for a small result.
  int64_t source, resized;
  double scale;     ///< Source pixels for each resized one.
  int64_t next;     ///< The resized pixel that comes next.
  double position;  ///< Its centre, as Pillow adds it up.

  dlw_span used;     ///< The source pixels that are read: none that is black.
  int64_t max_taps;  ///< Even. 0 if each pixel is a copy of its one tap.
  int bits;          ///< Of a weight's fraction.
  dlw_precision precision;
  uint32_t shift;
  double* work;  ///< The caller gives it room for `max_taps`.
} dlw_sampler;

void dlw_samplers_start(const dlw_image_options* options, const dlw_image_axis axes[2],
                        dlw_sampler out[2]);
/// The taps of the next pixel, which lie inside `used`. Writes their weights and one more, which is
/// 0 unless it serves the last tap a second time. `weights` has room for `max_taps` + 2.
dlw_span dlw_sampler_next(dlw_sampler* sampler, int32_t* weights);

#endif  // DLW_SRC_IMAGE_SAMPLER_H_
