// The one way from samples to mel features: a framer, a transform and a filter bank.
#ifndef DLW_SRC_AUDIO_BANDS_H_
#define DLW_SRC_AUDIO_BANDS_H_

#include "filter_bank.h"
#include "framer.h"

typedef struct dlw_bands_recipe {
  dlw_framing framing;
  dlw_filters filters;
  double exponent;  ///< Of the magnitudes.
  /// Unless `log_scale` is 0, the result is log_scale * log(max(band, floor) + guard).
  double log_scale, floor, guard;
  bool has_bands_first;  ///< [..., bands, frames], and not [..., frames, bands].
  bool drops_last_frame;
} dlw_bands_recipe;

dlw_status dlw_bands_compute(const dlw_tensor* samples, const dlw_bands_recipe* recipe,
                             dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_AUDIO_BANDS_H_
