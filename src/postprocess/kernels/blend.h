// Weighted sums of rows of floats: both passes of an interpolation.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_BLEND_H_
#define DLW_SRC_POSTPROCESS_KERNELS_BLEND_H_

#include "kernels/kernel.h"
#include "support/taps.h"

/// The kernels work in blocks of this many floats, so the last row that they read is followed by as
/// many spare ones.
enum { DLW_BLEND_BLOCK = 16 };

/// Rows of `width` floats that start `pitch` floats apart. Row `i` lies in slot `i & mask`.
typedef struct dlw_rows {
  float* data;
  size_t width, pitch, mask;
} dlw_rows;

/// Writes outputs `first` up to `end`, each a row of `rows->width` floats, with no gap between
/// them.
void dlw_blend(const dlw_taps* taps, size_t first, size_t end, const dlw_rows* rows, float* out);

/// Each of `rows` holds `classes` rows of its own, which share its pitch evenly. For `count`
/// outputs of two taps each, writes which class is greatest in each column of the blend.
void dlw_blend_argmax(const dlw_tap* taps, size_t count, const dlw_rows* rows, size_t classes,
                      int32_t* out);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_BLEND_H_
