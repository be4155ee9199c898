// Exports for images. JS selects a source, and then works on it.
#include "image.h"
#include "wasm/exchange.h"

typedef struct dlw_image_request {
  dlw_cut cut;
  dlw_image_options options;
} dlw_image_request;

DLW_SHARE(dlw_color);
DLW_SHARE(dlw_filter);
DLW_SHARE(dlw_resampler);
DLW_SHARE(dlw_cut_kind);
DLW_SHARE(dlw_fit);
DLW_SHARE(dlw_rounding);
DLW_SHARE(dlw_image_request);
DLW_SHARE(dlw_pixel_format);
DLW_SHARE(dlw_yuv_matrix);
DLW_SHARE(dlw_pixel_layout);

static dlw_image_source selected;

static void read_lent(uint8_t* out, int64_t offset, size_t nbytes) {
  dlw_js_read(out, (double)offset, nbytes);
}

/// Selects bytes that have the record's layout. If `data` is NULL, they will be lent.
DLW_EXPORT(image_select_bytes)
dlw_status js_image_select_bytes(const uint8_t* data, double nbytes) {
  return dlw_image_source_of_bytes(DLW_JS_RECORD(dlw_pixel_layout),
                                   (dlw_pixel_bytes){data, (int64_t)nbytes, read_lent}, &selected,
                                   DLW_JS_ERROR);
}

DLW_EXPORT(image_select_tensor) dlw_status js_image_select_tensor(void) {
  return dlw_image_source_of_tensor(DLW_JS_SUBJECT, &selected, DLW_JS_ERROR);
}

/// Whether any of the selected bytes lies among the elements of the subject, which has data.
DLW_EXPORT(image_overlaps) bool js_image_overlaps(void) {
  const dlw_tensor* tensor = DLW_JS_SUBJECT;
  const dlw_reach reach = dlw_tensor_reach(tensor);
  const int64_t start = (int64_t)(uintptr_t)selected.bytes.data - (uintptr_t)tensor->storage->data;
  return selected.bytes.data != NULL && 8 * start < reach.end * tensor->dtype.bits &&
         8 * (start + selected.bytes.nbytes) > reach.first * tensor->dtype.bits;
}

/// Returns the output's width and height, then scaleX and scaleY, then offsetX and offsetY.
DLW_EXPORT(image_place) dlw_status js_image_place(double width, double height) {
  const dlw_image_request* request = DLW_JS_RECORD(dlw_image_request);
  const int64_t size[] = {(int64_t)width, (int64_t)height};
  dlw_image_axis axes[2];
  DLW_TRY(dlw_image_plan(size, &request->cut, &request->options, axes, DLW_JS_ERROR));
  for (int i = 0; i < 2; i++) {
    const double scale = (double)axes[i].resized / (double)axes[i].source;
    dlw_js.numbers[i] = (double)axes[i].padded;
    dlw_js.numbers[2 + i] = scale;
    dlw_js.numbers[4 + i] =
        (double)(axes[i].pad_start - axes[i].crop_start) - (double)axes[i].origin * scale;
  }
  return DLW_OK;
}

/// Returns the width and height that the request gives any image.
DLW_EXPORT(image_fixed_size) dlw_status js_image_fixed_size(void) {
  int64_t size[2];
  DLW_TRY(dlw_image_fixed_size(&DLW_JS_RECORD(dlw_image_request)->options, size, DLW_JS_ERROR));
  for (int i = 0; i < 2; i++) dlw_js.numbers[i] = (double)size[i];
  return DLW_OK;
}

/// Fills the subject from the selected source.
DLW_EXPORT(image_preprocess) dlw_status js_image_preprocess(void) {
  const dlw_image_request* request = DLW_JS_RECORD(dlw_image_request);
  return dlw_image_preprocess(&selected, &request->cut, &request->options, DLW_JS_SUBJECT,
                              DLW_JS_ERROR);
}
