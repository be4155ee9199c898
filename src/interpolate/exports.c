// Exports for interpolation. Each works on the subject, and takes its options as the record.
#include "interpolate.h"
#include "wasm/exchange.h"

DLW_SHARE(dlw_interpolate_options);
#define OPTIONS DLW_JS_RECORD(dlw_interpolate_options)

DLW_EXPORT(interpolate) dlw_status js_interpolate(void) {
  dlw_tensor result;
  return dlw_js_return(dlw_interpolate(DLW_JS_SUBJECT, OPTIONS, &result, DLW_JS_ERROR), &result);
}

DLW_EXPORT(segment) dlw_status js_segment(void) {
  dlw_tensor result;
  return dlw_js_return(dlw_segment(DLW_JS_SUBJECT, OPTIONS, &result, DLW_JS_ERROR), &result);
}

DLW_EXPORT(nearest_positions) dlw_status js_nearest_positions(int32_t axis) {
  dlw_tensor result;
  return dlw_js_return(dlw_nearest_positions(DLW_JS_SUBJECT, OPTIONS, axis, &result, DLW_JS_ERROR),
                       &result);
}
