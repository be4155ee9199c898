#include "exchange.h"

#include <string.h>

dlw_exchange dlw_js;

#define AT(type, field, offset) \
  _Static_assert(offsetof(type, field) == (offset), "js/runtime/ knows this offset")
AT(dlw_record, offset, 16);
AT(dlw_exchange, other, 536);
AT(dlw_exchange, numbers, 1072);
AT(dlw_exchange, scalar, 1840);
AT(dlw_exchange, scalar.as, 1848);
AT(dlw_exchange, error, 1864);
AT(dlw_exchange, stage, 2176);
AT(DLManagedTensorVersioned, deleter, 12);
AT(DLManagedTensor, deleter, 44);
_Static_assert(sizeof(DLManagedTensorVersioned) == 64 && sizeof(DLManagedTensor) == 48,
               "js/runtime/ knows these sizes");

DLW_EXPORT(exchange) dlw_exchange* js_exchange(void) { return &dlw_js; }

DLW_EXPORT(copy_bytes) void js_copy_bytes(void* out, const void* in, size_t nbytes) {
  memcpy(out, in, nbytes);
}

const int64_t* dlw_js_integers(int32_t count) {
  static int64_t integers[DLW_MAX_NUMBERS];
  for (int32_t i = 0; i < count && i < DLW_MAX_NUMBERS; i++)
    integers[i] = dlw_js_integer(dlw_js.numbers[i]);
  return integers;
}

void dlw_js_load(const dlw_record* record, dlw_tensor* out) {
  const int32_t ndim = record->ndim;
  out->storage = record->storage;
  out->dtype = record->dtype;
  out->device = DLW_CPU;  // JS keeps the device of a meta tensor, on which nothing here depends
  out->ndim = ndim;
  out->readonly = record->readonly;
  out->offset = dlw_js_integer(record->offset);
  for (int32_t i = 0; i < ndim; i++) {
    out->shape[i] = dlw_js_integer(record->dims[i]);
    out->strides[i] = dlw_js_integer(record->dims[ndim + i]);
  }
}

dlw_tensor* dlw_js_subject(void) {
  static dlw_tensor subject;
  dlw_js_load(&dlw_js.subject, &subject);
  return &subject;
}

static bool is_safe(int64_t value) {
  return value >= -DLW_MAX_SAFE_INTEGER && value <= DLW_MAX_SAFE_INTEGER;
}

dlw_status dlw_js_return(dlw_status status, const dlw_tensor* tensor) {
  if (status != DLW_OK) return status;
  dlw_record* record = &dlw_js.subject;
  const int32_t ndim = tensor->ndim;
  record->ndim = ndim;
  record->dtype = tensor->dtype;
  record->storage = tensor->storage;
  record->readonly = tensor->readonly;
  record->offset = (double)tensor->offset;
  bool safe = is_safe(tensor->offset);
  for (int32_t i = 0; i < ndim; i++) {
    record->dims[i] = (double)tensor->shape[i];
    record->dims[ndim + i] = (double)tensor->strides[i];
    safe &= is_safe(tensor->strides[i]);
  }
  // Only a meta tensor can reach this far, so there is no reference to drop.
  if (safe) return DLW_OK;
  return DLW_FAIL(DLW_JS_ERROR, DLW_OVERFLOW, "offset %" PRId64 " or strides %s pass 2^53 - 1",
                  tensor->offset, dlw_list_format(tensor->strides, ndim).text);
}
