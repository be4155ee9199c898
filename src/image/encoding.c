#include "encoding.h"

#include "core/dtype.h"

dlw_tensor dlw_image_in_tensor(const dlw_tensor* tensor, dlw_image_layout layout, int64_t index) {
  dlw_tensor image = *tensor;
  if (image.ndim == 4) (void)dlw_tensor_select(&image, 0, index, NULL);
  if (dlw_axes_are_planar(layout))
    (void)dlw_tensor_permute(&image, (const int64_t[]){1, 2, 0}, 3, NULL);
  return image;
}

static dlw_status complete_list(const char* name, double* values, bool* is_given, double usual,
                                size_t channels, dlw_error* error) {
  *is_given = dlw_image_is_given(*is_given, values, channels);
  for (size_t c = *is_given ? channels : 0; c < DLW_MAX_CHANNELS; c++) values[c] = usual;
  return dlw_image_check_finite(name, values, channels, error);
}

dlw_status dlw_normalization_complete(dlw_image_normalization* normalization, size_t channels,
                                      dlw_error* error) {
  DLW_TRY(complete_list("scale", normalization->scale, &normalization->has_scale, 1.0 / UINT8_MAX,
                        channels, error));
  DLW_TRY(complete_list("mean", normalization->mean, &normalization->has_mean, 0, channels, error));
  DLW_TRY(complete_list("std", normalization->std, &normalization->has_std, 1, channels, error));
  for (size_t c = 0; c < channels; c++) {
    if (normalization->std[c] == 0)
      return DLW_FAIL(error, DLW_INVALID, "std must not be 0, but is for channel %d", (int)c);
  }
  return DLW_OK;
}

const dlw_image_normalization* dlw_normalization_for(const dlw_image_normalization* wanted,
                                                     DLDataType dtype) {
  static const dlw_image_normalization UNCHANGED = {.scale = {1, 1, 1, 1}, .std = {1, 1, 1, 1}};
  return dlw_dtype_is_float(dtype) ? wanted : &UNCHANGED;
}
