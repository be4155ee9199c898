// From a model's input back to pixels.
#include <math.h>

#include "core/copy.h"
#include "image.h"

enum { PIECE_PIXELS = 256 };

static void restore_pixels(const double* values, size_t channels,
                           const dlw_normalization* normalization, bool reversed, uint8_t* out,
                           size_t count) {
  for (size_t i = 0; i < count; i++, values += channels, out += 4) {
    for (size_t byte = 0; byte < 3; byte++) {
      const size_t c = channels == 1 ? 0 : reversed ? 2 - byte : byte;
      const double x =
          (values[c] * normalization->std[c] + normalization->mean[c]) / normalization->scale;
      out[byte] = x > 0 ? (uint8_t)nearbyint(DLW_MIN(x, UINT8_MAX)) : 0;
    }
    out[3] = UINT8_MAX;
  }
}

dlw_status dlw_image_restore(const dlw_tensor* tensor, const dlw_image_options* options,
                             dlw_tensor* out, dlw_error* error) {
  static const dlw_normalization UNCHANGED = {1, {0, 0, 0}, {1, 1, 1}};
  const dlw_normalization* normalization =
      dlw_dtype_is_float(tensor->dtype) ? &options->normalization : &UNCHANGED;
  const int64_t shape[] = {tensor->shape[0], tensor->shape[1], 4};
  const DLDataType wide = DLW_DTYPE(kDLFloat, 64);
  dlw_image_axis axes[2];
  dlw_cast cast;
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  DLW_TRY(dlw_image_plan((const int64_t[]){shape[1], shape[0]}, options, axes, error));
  if (normalization->scale == 0) return DLW_FAIL(error, DLW_INVALID, "a scale of 0 has no inverse");
  DLW_TRY(dlw_cast_plan(tensor->dtype, wide, false, &cast, error));
  DLW_TRY(dlw_tensor_empty(shape, NULL, 3, DLW_DTYPE(kDLUInt, 8), out, error));

  uint8_t* pixels = out->storage->data;
  for (int64_t y = 0; y < shape[0]; y++) {
    for (int64_t x = 0; x < shape[1]; x += PIECE_PIXELS) {
      const int64_t count = DLW_MIN(shape[1] - x, PIECE_PIXELS);
      dlw_tensor piece = *tensor;
      dlw_tensor_narrow(&piece, 0, y, 1);
      dlw_tensor_narrow(&piece, 1, x, count);
      double values[PIECE_PIXELS * DLW_MAX_CHANNELS];
      dlw_storage storage;
      const dlw_tensor tile = dlw_tensor_borrow_like(&piece, wide, &storage, (uint8_t*)values);
      dlw_copy_elements(&tile, &piece, &cast);
      restore_pixels(values, (size_t)tensor->shape[2], normalization,
                     options->color == DLW_COLOR_BGR, pixels, (size_t)count);
      pixels += 4 * count;
    }
  }
  return DLW_OK;
}
