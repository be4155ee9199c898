// Exports for toPixels() and putAlpha(), which preprocessing does not carry.
#include "lent.h"

DLW_EXPORT(describe_tensor, const dlw_tensor* tensor, const dlw_display_options* options,
           dlw_image_info* info) {
  return dlw_image_describe_tensor(tensor, options, info, error);
}

DLW_EXPORT(to_pixels, const dlw_tensor* tensor, const dlw_display_options* options,
           dlw_tensor* out) {
  return dlw_image_to_pixels(tensor, options, out, error);
}

DLW_EXPORT(draw, const dlw_tensor* tensor, const dlw_display_options* display,
           const dlw_lent_image* into, const dlw_draw_options* options) {
  const dlw_canvas canvas = dlw_lent_canvas_open(into);
  return dlw_image_draw(tensor, display, &canvas, options, error);
}

DLW_EXPORT(put_alpha, const dlw_lent_image* pixels, const dlw_tensor* mask,
           const dlw_value_range* range) {
  const dlw_canvas canvas = dlw_lent_canvas_open(pixels);
  return dlw_image_put_alpha(&canvas, mask, range, error);
}
