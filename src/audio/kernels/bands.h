// From four frames' bins to their bands.
#ifndef DLW_SRC_AUDIO_KERNELS_BANDS_H_
#define DLW_SRC_AUDIO_KERNELS_BANDS_H_

#include "lanes.h"

/// The few bins that a triangular filter covers.
typedef struct dlw_band_run {
  uint32_t first, count;
} dlw_band_run;

typedef struct dlw_filter_bank {
  size_t count;
  dlw_band_run* runs;
  float* weights;  ///< Of each run in turn.
} dlw_filter_bank;

/// From squared magnitudes to magnitudes to the power of `exponent`, in place.
void dlw_powers_raise(dlw_lanes* powers, float exponent, size_t count);
void dlw_filter_bank_apply(const dlw_filter_bank* bank, const dlw_lanes* bins, dlw_lanes* out);
/// scale * log(max(band, floor) + guard), in place.
void dlw_bands_take_log(dlw_lanes* bands, float floor, float guard, float scale, size_t count);

#endif  // DLW_SRC_AUDIO_KERNELS_BANDS_H_
