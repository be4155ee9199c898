// What models' processors do around their features. Each works in place, on contiguous float32.
#ifndef DLW_SRC_AUDIO_LEVELS_H_
#define DLW_SRC_AUDIO_LEVELS_H_

#include "samples.h"

/// (max(value, peak - range) - mean) * scale, where the peak is the greatest value.
dlw_status dlw_features_rescale(const dlw_tensor* features, double range, double mean, double scale,
                                dlw_error* error);
/// (value - mean) * scale, with one of each for every index of the last axis.
dlw_status dlw_features_rescale_bands(const dlw_tensor* features, const float* means,
                                      const float* scales, dlw_error* error);

/// (value - mean) / (sqrt(variance + inner_guard) + outer_guard), or 0 in place of a division by 0.
typedef struct dlw_standardizing {
  bool keeps_mean, keeps_variance;
  bool is_sample_variance;
  double inner_guard, outer_guard;
} dlw_standardizing;

/// Over the first axis of [T] or [frames, bands].
dlw_status dlw_features_standardize(const dlw_tensor* features, const dlw_standardizing* rule,
                                    dlw_error* error);

/// Takes `factor` times the sample before off each of [T] but the first.
dlw_status dlw_samples_preemphasize(const dlw_tensor* samples, double factor, dlw_error* error);

#endif  // DLW_SRC_AUDIO_LEVELS_H_
