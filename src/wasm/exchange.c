#include "exchange.h"

#include <string.h>

dlw_exchange dlw_js;

#define AT(type, field, offset) \
  _Static_assert(offsetof(type, field) == (offset), "js/runtime/ knows this offset")
AT(dlw_tensor, storage, 0);
AT(dlw_tensor, dtype, 4);
AT(dlw_tensor, ndim, 16);
AT(dlw_tensor, readonly, 20);
AT(dlw_tensor, offset, 24);
AT(dlw_tensor, shape, 32);
AT(dlw_tensor, strides, 288);
AT(dlw_exchange, other, 544);
AT(dlw_exchange, integers, 1088);
AT(dlw_exchange, slices[1].is_index, 1088 + 32 + 24);
AT(dlw_exchange, numbers, 2112);
AT(dlw_exchange, scalar, 2176);
AT(dlw_exchange, scalar.as, 2184);
AT(dlw_exchange, error, 2200);
AT(dlw_exchange, small, 2456);
AT(dlw_exchange, stage, 2560);
AT(DLManagedTensorVersioned, deleter, 12);
AT(DLManagedTensor, deleter, 44);
_Static_assert(sizeof(DLManagedTensorVersioned) == 64 && sizeof(DLManagedTensor) == 48,
               "js/runtime/ knows these sizes");

/// JS calls this first.
DLW_EXPORT(exchange) dlw_exchange* js_exchange(void) {
  dlw_js.subject.device = dlw_js.other.device = DLW_CPU;
  return &dlw_js;
}

DLW_EXPORT(copy_bytes) void js_copy_bytes(void* out, const void* in, size_t nbytes) {
  memcpy(out, in, nbytes);
}

dlw_status dlw_js_return(dlw_status status, const dlw_tensor* tensor) {
  if (status != DLW_OK) return status;
  dlw_js.subject = *tensor;
  dlw_js.subject.device = DLW_CPU;
  return DLW_OK;
}
