// Exports for preprocessing.
#include "core/tensor.h"
#include "image/image.h"
#include "wasm/export.h"

/// `tensor`, or where that is NULL, `bytes` in `layout`.
typedef struct dlw_js_image {
  const dlw_tensor* tensor;
  dlw_loan bytes;
  dlw_pixel_layout layout;
} dlw_js_image;

static dlw_status open_source(dlw_js_image* image, dlw_image_source* out, dlw_error* error) {
  if (image->tensor != NULL) return dlw_image_source_of_tensor(image->tensor, out, error);
  return dlw_image_source_of_bytes(&image->layout, dlw_loan_bytes(&image->bytes), out, error);
}

/// Whether the planes fit their bytes.
DLW_EXPORT(check_image, dlw_js_image image) {
  dlw_image_source source;
  return open_source(&image, &source, error);
}

/// Whether any of the bytes lies among the elements of the tensor, which has data.
DLW_EXPORT(overlaps, dlw_loan bytes, const dlw_tensor* tensor, bool* answer) {
  const dlw_reach reach = dlw_tensor_reach(tensor);
  const int64_t start = (int64_t)(uintptr_t)bytes.data - (uintptr_t)tensor->storage->data;
  *answer = bytes.data != NULL && 8 * start < reach.end * tensor->dtype.bits &&
            8 * (start + bytes.nbytes) > reach.first * tensor->dtype.bits;
  return DLW_OK;
}

/// Along one axis, output = source * scale + offset.
typedef struct dlw_js_placement {
  int64_t size;
  double scale, offset;
} dlw_js_placement;

static dlw_js_placement placement_of(const dlw_image_axis* axis) {
  const double scale = (double)axis->resized / (double)axis->source;
  const double offset = (double)(axis->pad_start - axis->crop_start) - (double)axis->origin * scale;
  return (dlw_js_placement){axis->padded, scale, offset};
}

DLW_EXPORT(place, const int64_t* size, const dlw_cut* cut, const dlw_image_options* options,
           dlw_js_placement* x, dlw_js_placement* y) {
  dlw_image_axis axes[2];
  DLW_TRY(dlw_image_plan(size, cut, options, axes, error));
  *x = placement_of(&axes[DLW_X]);
  *y = placement_of(&axes[DLW_Y]);
  return DLW_OK;
}

DLW_EXPORT(fixed_size, const dlw_image_options* options, int64_t* width, int64_t* height) {
  int64_t size[2];
  DLW_TRY(dlw_image_fixed_size(options, size, error));
  *width = size[DLW_X];
  *height = size[DLW_Y];
  return DLW_OK;
}

DLW_EXPORT(preprocess, dlw_js_image image, const dlw_cut* cut, const dlw_image_options* options,
           const dlw_tensor* target) {
  dlw_image_source source;
  DLW_TRY(open_source(&image, &source, error));
  return dlw_image_preprocess(&source, cut, options, target, error);
}
