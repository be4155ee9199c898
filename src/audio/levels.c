#include "levels.h"

#include <math.h>

#include "audio/kernels/levels.h"
#include "support/scratch.h"

/// A single band is summed as this many columns, so that no addition waits for the one before.
enum { WAVEFORM_COLUMNS = 16 };

static dlw_status require_workable(const dlw_tensor* features, int32_t most_ndim, size_t* count,
                                   dlw_error* error) {
  DLW_TRY(dlw_samples_require(features, 1, most_ndim, "of features", error));
  DLW_TRY(dlw_tensor_require_writable(features, error));
  if (!dlw_samples_are_plain(features) || !dlw_tensor_is_contiguous(features)) {
    return DLW_FAIL(error, DLW_LAYOUT, "features must be contiguous float32");
  }
  *count = (size_t)dlw_rows_count(features, features->ndim);
  return DLW_OK;
}

dlw_status dlw_features_rescale(const dlw_tensor* features, double range, double mean, double scale,
                                dlw_error* error) {
  size_t count;
  DLW_TRY(require_workable(features, DLW_MAX_NDIM, &count, error));
  float* values = dlw_floats_of(features);
  const float least = isinf(range) ? -INFINITY : dlw_levels_peak(values, count) - (float)range;
  dlw_levels_rescale(values, count, least, (float)mean, (float)scale);
  return DLW_OK;
}

dlw_status dlw_features_rescale_bands(const dlw_tensor* features, const float* means,
                                      const float* scales, dlw_error* error) {
  size_t count;
  DLW_TRY(require_workable(features, DLW_MAX_NDIM, &count, error));
  dlw_columns_rescale(dlw_floats_of(features), count, means, scales,
                      (size_t)dlw_samples_length(features));
  return DLW_OK;
}

/// Each column's sum over `divisor`. With a single band, every column gets the sum of them all.
static void average(const float* values, size_t count, const double* means, bool squares,
                    double divisor, bool is_single, double* out, size_t width) {
  dlw_columns_sum(values, count, means, squares, memset(out, 0, width * sizeof *out), width);
  double total = 0;
  for (size_t i = 0; i < width; i++) total += out[i];
  for (size_t i = 0; i < width; i++) out[i] = (is_single ? total : out[i]) / divisor;
}

dlw_status dlw_features_standardize(const dlw_tensor* features, const dlw_standardizing* rule,
                                    dlw_error* error) {
  size_t count;
  DLW_TRY(require_workable(features, 2, &count, error));
  if (count == 0) return DLW_OK;
  const bool is_single = features->ndim == 1;
  const size_t width = is_single ? WAVEFORM_COLUMNS : (size_t)features->shape[1];
  dlw_scratch scratch = {.error = error};
  double* means = dlw_scratch_take(&scratch, 2 * (int64_t)width, sizeof(double));
  float* shifts = dlw_scratch_take(&scratch, 2 * (int64_t)width, sizeof(float));
  if (scratch.status == DLW_OK) {
    float* values = dlw_floats_of(features);
    double* variances = memset(means + width, 0, width * sizeof(double));
    float* scales = shifts + width;
    const double rows = (double)features->shape[0];
    const double freedom = rule->is_sample_variance && rows > 1 ? rows - 1 : rows;
    average(values, count, variances, false, rows, is_single, means, width);  // from zeros
    average(values, count, means, true, freedom, is_single, variances, width);
    for (size_t i = 0; i < width; i++) {
      const double deviation = sqrt(variances[i] + rule->inner_guard) + rule->outer_guard;
      const double scale = deviation == 0 ? 0 : 1 / deviation;
      shifts[i] = rule->keeps_mean ? 0 : (float)means[i];
      scales[i] = rule->keeps_variance ? 1 : (float)scale;
    }
    dlw_columns_rescale(values, count, shifts, scales, width);
  }
  const dlw_status status = scratch.status;
  dlw_scratch_release(&scratch);
  return status;
}

dlw_status dlw_samples_preemphasize(const dlw_tensor* samples, double factor, dlw_error* error) {
  size_t count;
  DLW_TRY(require_workable(samples, 1, &count, error));
  dlw_levels_preemphasize(dlw_floats_of(samples), count, (float)factor);
  return DLW_OK;
}
