// The steps by which models' processors bring features to their level. All work in place.
#ifndef DLW_SRC_AUDIO_KERNELS_LEVELS_H_
#define DLW_SRC_AUDIO_KERNELS_LEVELS_H_

#include "kernels/kernel.h"

/// The greatest value that is not NaN.
float dlw_levels_peak(const float* values, size_t count);
/// (max(value, least) - mean) * scale
void dlw_levels_rescale(float* values, size_t count, float least, float mean, float scale);

// These take `count` values as rows of `width`, of which the last may be cut short.

/// Adds to each column's sum its differences from its mean, or their squares.
void dlw_columns_sum(const float* values, size_t count, const double* means, bool squares,
                     double* sums, size_t width);
/// (value - mean) * scale, with each column's own.
void dlw_columns_rescale(float* values, size_t count, const float* means, const float* scales,
                         size_t width);

/// Takes `factor` times the sample before off each but the first.
void dlw_levels_preemphasize(float* samples, size_t count, float factor);

#endif  // DLW_SRC_AUDIO_KERNELS_LEVELS_H_
