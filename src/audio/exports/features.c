// Exports for the steps that models' processors are made of.
#include "audio/bands.h"
#include "audio/levels.h"
#include "wasm/export.h"

DLW_SHARE_CONSTANT(DLW_MAX_FFT_SIZE);

DLW_EXPORT(bands, const dlw_tensor* samples, const dlw_bands_recipe* recipe, dlw_tensor* out) {
  return dlw_bands_compute(samples, recipe, out, error);
}

DLW_EXPORT(rescale, const dlw_tensor* features, double range, double mean, double scale) {
  return dlw_features_rescale(features, range, mean, scale, error);
}

DLW_EXPORT(rescale_bands, const dlw_tensor* features, const float* means, const float* scales) {
  return dlw_features_rescale_bands(features, means, scales, error);
}

DLW_EXPORT(standardize, const dlw_tensor* features, const dlw_standardizing* rule) {
  return dlw_features_standardize(features, rule, error);
}

DLW_EXPORT(preemphasize, const dlw_tensor* samples, double factor) {
  return dlw_samples_preemphasize(samples, factor, error);
}
