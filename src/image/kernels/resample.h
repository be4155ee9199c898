// Resampling of 8-bit rows in Pillow's fixed-point arithmetic.
#ifndef DLW_SRC_IMAGE_KERNELS_RESAMPLE_H_
#define DLW_SRC_IMAGE_KERNELS_RESAMPLE_H_

#include "kernels/kernel.h"

enum {
  DLW_WEIGHT_BITS = 22,
  /// A weight is high * 2^11 + low, as SIMD128 multiplies and adds 16-bit lanes fastest.
  DLW_WEIGHT_LOW_BITS = 11,
  /// Weights are padded with zeros to a multiple of this.
  DLW_TAP_BLOCK = 8,
  /// Unlike other kernels, these may read and write this many bytes past the end of a row.
  DLW_ROW_SLACK = 32,
};

/// The source pixels that make one output pixel.
typedef struct dlw_taps {
  size_t first, count;
  const int16_t* high;
  const int16_t* low;
} dlw_taps;

/// Pixels of 3 or 4 bytes to grey, by Pillow's weights.
void dlw_grey_row(const uint8_t* in, size_t pitch, uint8_t* out, size_t count);
/// Makes `count` pixels from a row. Pixels of 1 byte give 1 byte; those of 3 or 4 give 4, of which
/// the last means nothing.
void dlw_resample_across(const dlw_taps* taps, const uint8_t* in, size_t pitch, uint8_t* out,
                         size_t count);
/// As dlw_resample_across(), copying the first tap of each pixel.
void dlw_sample_across(const dlw_taps* taps, const uint8_t* in, size_t pitch, uint8_t* out,
                       size_t count);
/// Blends `nbytes` bytes of `rows`, which lists one row for each tap and one more.
void dlw_resample_down(const dlw_taps* taps, const uint8_t* const* rows, uint8_t* out,
                       size_t nbytes);

#endif  // DLW_SRC_IMAGE_KERNELS_RESAMPLE_H_
