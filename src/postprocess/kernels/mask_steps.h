// The three steps from prototypes to a mask: a weighted sum, and a bilinear resize across and then
// down, of which only the sign is kept. Each output of the resize has a pair of taps.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_MASK_STEPS_H_
#define DLW_SRC_POSTPROCESS_KERNELS_MASK_STEPS_H_

#include "kernels/kernel.h"
#include "support/taps.h"

/// The steps go across in blocks of this many outputs, and down in bands of this many rows.
enum { DLW_MASK_BLOCK = 16, DLW_MASK_BAND = 4 };

/// `count` planes of float32. If they are narrower than a band is high, the rest of that width may
/// be read.
typedef struct dlw_planes {
  const uint8_t* data;
  size_t count, width, height;
  ptrdiff_t plane_stride, row_stride;  ///< In floats.
} dlw_planes;

/// The sum of the planes, each times its weight, transposed: its columns start `pitch` floats
/// apart. `pitch` is the height in whole bands, and the rows that this adds repeat the last. There
/// is room for at least DLW_MASK_BAND columns.
void dlw_mask_sum_planes(const dlw_planes* planes, const float* weights, size_t pitch, float* out);

/// From such columns to `pitch` rows of `width` floats, which is in whole blocks.
void dlw_mask_resize_across(const float* columns, size_t pitch, const dlw_tap* taps, size_t width,
                            float* out);

/// From such rows, which start `pitch` floats apart, to `height` rows of `width` bytes: 1 where the
/// blend is above 0.
void dlw_mask_resize_down(const float* rows, size_t pitch, const dlw_tap* taps, size_t width,
                          size_t height, uint8_t* out);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_MASK_STEPS_H_
