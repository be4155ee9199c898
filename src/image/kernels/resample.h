// Weighted sums of pixels, across a row and down a column, in fixed point.
#ifndef DLW_SRC_IMAGE_KERNELS_RESAMPLE_H_
#define DLW_SRC_IMAGE_KERNELS_RESAMPLE_H_

#include "row.h"

enum {
  /// Pixels that are made side by side.
  DLW_GROUP_PIXELS = 4,
  /// Fractional bits of a split weight, and the most that a short one has.
  DLW_MAX_WEIGHT_BITS = 22,
  /// A split weight is high * 2^11 + low, as SIMD128 multiplies and adds 16-bit lanes fastest.
  DLW_WEIGHT_LOW_BITS = 11,
};

/// The weights of two neighbouring taps, for each pixel of a group.
typedef struct dlw_weight_pair {
  int16_t high[DLW_GROUP_PIXELS][2], low[DLW_GROUP_PIXELS][2];
} dlw_weight_pair;

/// How a sum becomes a value.
typedef enum dlw_precision {
  DLW_PRECISION_SHORT,  ///< Weights of 16 bits, and a rounded byte.
  DLW_PRECISION_SPLIT,  ///< Longer weights, and a rounded byte.
  /// Weights of 16 bits. Across, a sum is cut to an int16_t. Down, those are weighted, each product
  /// loses 16 bits, and their sum is rounded to a byte.
  DLW_PRECISION_WIDE,
} dlw_precision;

/// The taps of a row of pixels. It starts as zeros, for a whole number of groups.
typedef struct dlw_tap_table {
  dlw_precision precision;
  bool keeps_alpha;        ///< Otherwise a pixel's fourth byte is dropped.
  uint32_t shift;          ///< The bits that a sum loses.
  uint32_t* starts;        ///< For each pixel, the byte at which its first tap is.
  dlw_weight_pair* pairs;  ///< `capacity` for each group.
  size_t capacity;
  size_t used;  ///< Pairs that the kernels apply, to every pixel alike.
} dlw_tap_table;

/// Values in a pixel of `pitch` bytes, once it has been resampled across.
static inline size_t dlw_resampled_pitch(const dlw_tap_table* table, size_t pitch) {
  return table->keeps_alpha ? pitch : DLW_MIN(pitch, DLW_RGB_CHANNELS);
}

/// Sets the weights of one pixel, and raises `used` to cover them. `weights` has an even length.
void dlw_tap_table_put(dlw_tap_table* table, size_t pixel, const int32_t* weights, size_t count);

/// Makes `count` pixels of dlw_resampled_pitch() values from pixels of 1, 3 or 4 bytes. It may read
/// the table's 2 * `used` pixels past the end of the row, as well as the slack.
void dlw_resample_across(const dlw_tap_table* table, const uint8_t* in, size_t pitch, uint8_t* out,
                         size_t count);
/// As dlw_resample_across(), copying the first tap of each pixel.
void dlw_sample_across(const dlw_tap_table* table, const uint8_t* in, size_t pitch, uint8_t* out,
                       size_t count);
/// Makes `count` bytes from 2 * `used` rows, with the weights of the table's first pixel.
void dlw_resample_down(const dlw_tap_table* table, const uint8_t* const* rows, uint8_t* out,
                       size_t count);

#endif  // DLW_SRC_IMAGE_KERNELS_RESAMPLE_H_
