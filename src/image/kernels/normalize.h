// From 8-bit pixels to the elements of a model's input: channel order, scale, dtype and layout.
#ifndef DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_
#define DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_

#include "row.h"

enum { DLW_LEVELS = 256 };

/// What SIMD makes of the levels. Other elements and layouts come from the tables.
typedef enum dlw_lane_kind {
  DLW_LANES_NONE,
  DLW_LANES_UINT8,
  DLW_LANES_INT32,
  DLW_LANES_FLOAT32,
  DLW_LANES_RGBX_PLANES,  ///< Float32 too, where the bytes are in their lanes with no picking.
} dlw_lane_kind;

/// SIMD makes three vectors of four elements at a time: 4 pixels of colour, or 12 of grey.
enum { DLW_VECTORS = 3, DLW_LANES = 4 };

typedef struct dlw_lanes {
  dlw_lane_kind kind;
  /// The byte that holds each level: [vector][lane] for uint8, and [lane][vector] for the others.
  uint8_t picks[DLW_LANES * DLW_LANES];
  ptrdiff_t apart;  ///< Bytes from one vector's elements to the next's.
  /// A float is (level - centre) * slope + rest, and equals the table's.
  float centre[DLW_VECTORS][DLW_LANES], slope[DLW_VECTORS][DLW_LANES], rest[DLW_VECTORS][DLW_LANES];
} dlw_lanes;

typedef struct dlw_normalizer {
  size_t channels;
  dlw_pixel_form form;                ///< Its order is that of the output's channels.
  int bits;                           ///< Of an output element.
  int64_t column_bits, channel_bits;  ///< The output's strides.
  bool is_verbatim;                   ///< The pixels are the output, byte for byte.
  dlw_lanes lanes;
  /// The element for each level, in a byte if it is packed.
  uint8_t tables[DLW_MAX_CHANNELS][DLW_LEVELS * sizeof(double)];
} dlw_normalizer;

void dlw_normalize_row(const dlw_normalizer* normalizer, const uint8_t* in, dlw_bit_pointer to,
                       size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_NORMALIZE_H_
