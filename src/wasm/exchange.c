#include "exchange.h"

#include <string.h>

dlw_exchange dlw_js;

DLW_SHARE(dlw_status);
DLW_SHARE_OFFSETS(dlw_exchange);
DLW_SHARE_OFFSETS(dlw_tensor);
DLW_SHARE_OFFSETS(dlw_slice);
DLW_SHARE_OFFSETS(dlw_scalar);
DLW_SHARE_OFFSETS(dlw_error);
DLW_SHARE_CONSTANT(DLW_MAX_NDIM);
DLW_SHARE_CONSTANT(DLW_MAX_INTEGERS);
DLW_SHARE_CONSTANT(DLW_MAX_NUMBERS);
DLW_SHARE_CONSTANT(DLW_RECORD_BYTES);
DLW_SHARE_CONSTANT(DLW_STAGE_BYTES);

/// JS calls this first.
DLW_EXPORT(exchange) dlw_exchange* js_exchange(void) {
  dlw_js.subject.device = DLW_CPU;
  for (size_t i = 0; i < sizeof dlw_js.others / sizeof *dlw_js.others; i++) {
    dlw_js.others[i].device = DLW_CPU;
  }
  return &dlw_js;
}

/// Zeroed room for a side module's data, which is never freed. NULL leaves a message.
DLW_EXPORT(reserve_statics) void* js_reserve_statics(size_t nbytes, size_t alignment) {
  // A block that lands after a large tensor splits the heap for good, so what fits lies outside it.
  static uint8_t outside[4096];
  static size_t used;
  const size_t padded = nbytes + alignment;
  void* block = outside + used;
  if (padded <= sizeof outside - used) {
    used += padded;
  } else if (dlw_allocate(padded, &block, DLW_JS_ERROR) != DLW_OK) {
    return NULL;
  }
  return memset((uint8_t*)block + -(uintptr_t)block % alignment, 0, nbytes);
}

DLW_EXPORT(copy_bytes) void js_copy_bytes(void* to, const void* from, size_t nbytes) {
  memcpy(to, from, nbytes);
}

dlw_status dlw_js_return(dlw_status status, const dlw_tensor* tensor) {
  if (status != DLW_OK) return status;
  dlw_js.subject = *tensor;
  dlw_js.subject.device = DLW_CPU;
  return DLW_OK;
}
