// Exports for images. Each reads the options as js/image/options.js lists them.
#include "image.h"
#include "wasm/exchange.h"

static dlw_image_options load_options(void) {
  const int64_t* n = dlw_js.integers;
  const double* real = dlw_js.numbers;
  return (dlw_image_options){
      .color = (dlw_color)n[0],
      .filter = (dlw_filter)n[1],
      .fit = (dlw_fit)n[2],
      .resize = {n[3], n[4]},
      .crop = {n[5], n[6]},
      .crop_start = {n[7], n[8]},
      .pad = {n[9], n[10]},
      .pad_start = {n[11], n[12]},
      .pad_value = {n[13], n[14], n[15]},
      .normalization = {real[0], {real[1], real[2], real[3]}, {real[4], real[5], real[6]}},
  };
}

/// Returns the output's width and height, then scaleX and scaleY, then offsetX and offsetY.
DLW_EXPORT(image_place) dlw_status js_image_place(double width, double height) {
  const dlw_image_options options = load_options();
  const int64_t size[] = {(int64_t)width, (int64_t)height};
  dlw_image_axis axes[2];
  DLW_TRY(dlw_image_plan(size, &options, axes, DLW_JS_ERROR));
  for (int i = 0; i < 2; i++) {
    dlw_js.numbers[i] = (double)axes[i].padded;
    dlw_js.numbers[2 + i] = (double)axes[i].resized / (double)axes[i].source;
    dlw_js.numbers[4 + i] = (double)(axes[i].pad_start - axes[i].crop_start);
  }
  return DLW_OK;
}

static void read_lent(uint8_t* out, int64_t offset, size_t nbytes) {
  dlw_js_read(out, (double)offset, nbytes);
}

/// Fills the subject from the lent pixels, or else from the other tensor.
DLW_EXPORT(image_preprocess)
dlw_status js_image_preprocess(double width, double height, int32_t channels, bool lent) {
  const dlw_image_options options = load_options();
  const dlw_image_source source = {
      {(int64_t)width, (int64_t)height}, channels, lent ? NULL : &dlw_js.other, read_lent};
  return dlw_image_preprocess(&source, &options, DLW_JS_SUBJECT, DLW_JS_ERROR);
}

DLW_EXPORT(image_restore) dlw_status js_image_restore(void) {
  const dlw_image_options options = load_options();
  dlw_tensor result;
  return dlw_js_return(dlw_image_restore(DLW_JS_SUBJECT, &options, &result, DLW_JS_ERROR), &result);
}
