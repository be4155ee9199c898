// What js/runtime/ needs in order to make calls, start side modules and keep storages.
#include "exchange.h"

#include <stdlib.h>
#include <string.h>

#include "core/storage.h"

dlw_exchange dlw_js;

DLW_SHARE(dlw_status);
DLW_SHARE(dlw_scalar_kind);
DLW_SHARE_OFFSETS(dlw_exchange);
DLW_SHARE_OFFSETS(dlw_tensor);
DLW_SHARE_OFFSETS(DLDevice);
DLW_SHARE_OFFSETS(dlw_scalar);
DLW_SHARE_OFFSETS(dlw_loan);
DLW_SHARE_OFFSETS(dlw_error);
DLW_SHARE_OFFSETS(dlw_small_view);
DLW_SHARE_CONSTANT(DLW_MAX_NDIM);
DLW_SHARE_CONSTANT(DLW_PIECE_BYTES);
DLW_SHARE_CONSTANT(DLW_FRAME_BYTES);

/// JS calls this first.
DLW_PRIMITIVE(exchange) dlw_exchange* js_exchange(void) { return &dlw_js; }

/// NULL leaves a message.
DLW_PRIMITIVE(allocate) void* js_allocate(double nbytes) {
  void* block = NULL;
  (void)dlw_allocate((int64_t)nbytes, &block, &dlw_js.error);
  return block;
}

DLW_PRIMITIVE(deallocate) void js_deallocate(void* block) { free(block); }

/// Zeroed room for a side module's data, which is never freed. NULL leaves a message.
DLW_PRIMITIVE(reserve_statics) void* js_reserve_statics(size_t nbytes, size_t alignment) {
  // A block that lands after a large tensor splits the heap for good, so what fits lies outside it.
  static uint8_t outside[4096];
  static size_t used;
  const size_t padded = nbytes + alignment;
  const bool fits = padded <= sizeof outside - used;
  uint8_t* block = fits ? outside + used : js_allocate(padded);
  if (fits) used += padded;
  return block == NULL ? NULL : memset(block + -(uintptr_t)block % alignment, 0, nbytes);
}

DLW_PRIMITIVE(copy_bytes) void js_copy_bytes(void* to, const void* from, size_t nbytes) {
  memcpy(to, from, nbytes);
}

DLW_PRIMITIVE(release) void js_release(dlw_storage* storage) { dlw_storage_release(storage); }
DLW_PRIMITIVE(live_bytes) double js_live_bytes(void) { return dlw_memory_get_stats().live_bytes; }
DLW_PRIMITIVE(live_storages) double js_live_storages(void) {
  return dlw_memory_get_stats().live_storages;
}
