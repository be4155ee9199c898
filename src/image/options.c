#include "options.h"

#include "core/dtype.h"
#include "core/error.h"

dlw_status dlw_levels_check(const char* name, const double* levels, size_t count,
                            dlw_error* error) {
  for (size_t i = 0; i < count; i++) {
    if (levels[i] >= 0 && levels[i] <= UINT8_MAX) continue;
    return DLW_FAIL(error, DLW_RANGE, "%s %" PRId64 " is not in 0..255", name, (int64_t)levels[i]);
  }
  return DLW_OK;
}

dlw_status dlw_normalization_check(const dlw_normalization* normalization, dlw_error* error) {
  for (size_t c = 0; c < DLW_MAX_CHANNELS; c++) {
    if (normalization->std[c] == 0) return DLW_FAIL(error, DLW_INVALID, "std must not be 0");
  }
  return DLW_OK;
}

const dlw_normalization* dlw_normalization_for(const dlw_normalization* wanted, DLDataType dtype) {
  static const dlw_normalization UNCHANGED = {{1, 1, 1}, {0, 0, 0}, {1, 1, 1}};
  return dlw_dtype_is_float(dtype) ? wanted : &UNCHANGED;
}

static dlw_status check_filter(const dlw_image_options* options, dlw_error* error) {
  const bool is_lanczos = options->filter == DLW_FILTER_LANCZOS;
  const bool is_opencv = options->resampler == DLW_RESAMPLER_OPENCV;
  if (options->resampler == DLW_RESAMPLER_PILLOW) return DLW_OK;
  if (!is_lanczos && (is_opencv || options->filter != DLW_FILTER_BOX)) return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED, "the resampler '%s' has no filter '%s': 'pillow' has",
                  is_opencv ? "opencv" : "torchvision", is_lanczos ? "lanczos" : "box");
}

dlw_status dlw_image_options_check(const dlw_image_options* options, dlw_error* error) {
  DLW_TRY(check_filter(options, error));
  DLW_TRY(dlw_levels_check("background", options->background, DLW_MAX_CHANNELS, error));
  DLW_TRY(dlw_levels_check("crop.value", options->crop.value, DLW_MAX_CHANNELS, error));
  if (!options->pad.is_normalized)
    DLW_TRY(dlw_levels_check("pad.value", options->pad.value, DLW_MAX_CHANNELS, error));
  return dlw_normalization_check(&options->normalization, error);
}
