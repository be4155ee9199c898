#include "border.h"

#include "core/copy.h"

/// Fills an axis from the end of `filled` to its own.
static void extend_forward(const dlw_tensor* image, int32_t axis, dlw_span filled,
                           dlw_image_border border) {
  const bool reflects = border == DLW_BORDER_REFLECT && dlw_span_size(filled) > 1;
  // A whole reflection ends on an edge again, so each round may take all that is filled so far.
  while (filled.end < image->shape[axis]) {
    const int64_t left = image->shape[axis] - filled.end;
    const int64_t count = reflects ? DLW_MIN(left, dlw_span_size(filled) - 1) : left;
    dlw_tensor margin = *image;
    dlw_tensor_narrow(&margin, axis, filled.end, count);
    dlw_tensor source = margin;
    source.offset -= (reflects ? 2 : 1) * image->strides[axis];
    source.strides[axis] = reflects ? -image->strides[axis] : 0;
    dlw_copy_elements(&margin, &source, NULL);
    filled.end += count;
  }
}

static void extend_axis(dlw_tensor image, int32_t axis, dlw_span filled, dlw_image_border border) {
  const int64_t size = image.shape[axis];
  extend_forward(&image, axis, filled, border);
  (void)dlw_tensor_flip(&image, axis, NULL);
  extend_forward(&image, axis, (dlw_span){size - filled.end, size - filled.first}, border);
}

void dlw_border_extend(const dlw_tensor* image, const dlw_span filled[2], dlw_image_border border) {
  dlw_tensor rows = *image;
  dlw_tensor_narrow(&rows, 0, filled[DLW_Y].first, dlw_span_size(filled[DLW_Y]));
  extend_axis(rows, 1, filled[DLW_X], border);
  extend_axis(*image, 0, filled[DLW_Y], border);
}
