// Exports for images. Each takes its options as the record.
#include "image.h"
#include "wasm/exchange.h"

DLW_SHARE(dlw_color);
DLW_SHARE(dlw_filter);
DLW_SHARE(dlw_fit);
DLW_SHARE(dlw_image_options);

/// Returns the output's width and height, then scaleX and scaleY, then offsetX and offsetY.
DLW_EXPORT(image_place) dlw_status js_image_place(double width, double height) {
  const dlw_image_options options = *DLW_JS_RECORD(dlw_image_options);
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
  const dlw_image_options options = *DLW_JS_RECORD(dlw_image_options);
  const dlw_image_source source = {
      {(int64_t)width, (int64_t)height}, channels, lent ? NULL : dlw_js.others, read_lent};
  return dlw_image_preprocess(&source, &options, DLW_JS_SUBJECT, DLW_JS_ERROR);
}

DLW_EXPORT(image_restore) dlw_status js_image_restore(void) {
  const dlw_image_options options = *DLW_JS_RECORD(dlw_image_options);
  dlw_tensor result;
  return dlw_js_return(dlw_image_restore(DLW_JS_SUBJECT, &options, &result, DLW_JS_ERROR), &result);
}
