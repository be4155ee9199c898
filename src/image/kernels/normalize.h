// From 8-bit pixels to the elements of a model's input: channel order, scale, dtype and layout.
#ifndef DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_
#define DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_

#include "dlw/dlw.h"
#include "kernels/kernel.h"

enum { DLW_MAX_CHANNELS = 3 };

/// A pixel x of channel c stands for (x * scale - mean[c]) / std[c].
typedef struct dlw_normalization {
  double scale, mean[DLW_MAX_CHANNELS], std[DLW_MAX_CHANNELS];
} dlw_normalization;

/// (x - centre) * slope + rest, in float32. The centre is the pixel whose result is nearest to 0,
/// so nothing large cancels.
typedef struct dlw_line {
  float centre, slope, rest;
} dlw_line;

typedef struct dlw_normalizer {
  size_t channels;
  int bits;                           ///< Of an output element.
  int64_t column_bits, channel_bits;  ///< The output's strides.
  bool has_lines;                     ///< `lines` give just what `tables` hold.
  dlw_line lines[DLW_MAX_CHANNELS];
  uint8_t tables[DLW_MAX_CHANNELS][256 * sizeof(double)];  ///< The element for each pixel value.
} dlw_normalizer;

/// A row of pixels. Output channel c comes from byte `order[c]` of each.
typedef struct dlw_pixel_row {
  const uint8_t* bytes;
  size_t pitch;  ///< 0 repeats one pixel.
  uint8_t order[DLW_MAX_CHANNELS];
} dlw_pixel_row;

/// Sets all but `channels`, which it reads, and the strides. `dtype` is real and has values.
void dlw_normalizer_prepare(dlw_normalizer* normalizer, const dlw_normalization* normalization,
                            DLDataType dtype);
void dlw_normalize_row(const dlw_normalizer* normalizer, dlw_pixel_row row, dlw_place to,
                       size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_
