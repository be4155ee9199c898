#include "options.h"

#include "levels.h"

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
