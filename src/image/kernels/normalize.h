// From 8-bit pixels to the elements of a model's input: channel order, scale, dtype and layout.
#ifndef DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_
#define DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_

#include "row.h"

enum { DLW_LEVELS = 256 };

/// What SIMD makes of four pixels' bytes. Other elements and layouts come from the tables.
typedef enum dlw_lane_kind {
  DLW_LANES_NONE,
  DLW_LANES_UINT8,
  DLW_LANES_INT32,
  DLW_LANES_FLOAT32,
} dlw_lane_kind;

/// Four pixels fill one such vector for each channel.
typedef struct dlw_lanes {
  uint8_t picks[16];
  /// A float is (x - centre) * slope + rest, and equals the table's.
  float centre[4], slope[4], rest[4];
  ptrdiff_t offset;  ///< From the first element of the four pixels, in bytes.
} dlw_lanes;

typedef struct dlw_normalizer {
  size_t channels;
  dlw_pixel_form form;                ///< Its order is that of the output's channels.
  int bits;                           ///< Of an output element.
  int64_t column_bits, channel_bits;  ///< The output's strides.
  dlw_lane_kind kind;
  dlw_lanes lanes[DLW_MAX_CHANNELS];
  /// The element for each level, in a byte if it is packed.
  uint8_t tables[DLW_MAX_CHANNELS][DLW_LEVELS * sizeof(double)];
} dlw_normalizer;

void dlw_normalize_row(const dlw_normalizer* normalizer, const uint8_t* in, dlw_place to,
                       size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_
