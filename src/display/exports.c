// The export behind toPixels().
#include "display.h"
#include "wasm/exchange.h"

DLW_SHARE(dlw_shading);
DLW_SHARE(dlw_display);

/// Shows the subject as the record says. A palette is the other tensor.
DLW_EXPORT(display_show) dlw_status js_display_show(void) {
  dlw_tensor result;
  return dlw_js_return(dlw_display_show(DLW_JS_SUBJECT, DLW_JS_RECORD(dlw_display), dlw_js.others,
                                        &result, DLW_JS_ERROR),
                       &result);
}
