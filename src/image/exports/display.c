// The export behind toPixels(): a module of its own, so that preprocessing does not carry it.
#include "image/display.h"

#include "wasm/export.h"

DLW_EXPORT(show, const dlw_tensor* tensor, const dlw_display* display, const dlw_tensor* palette,
           dlw_tensor* out) {
  return dlw_display_show(tensor, display, palette, out, error);
}
