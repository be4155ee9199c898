// Exports for dtypes, devices, sizes and a tensor's metadata.
#include <string.h>

#include "exchange.h"

/// All that JS knows of a dtype, apart from its name.
typedef struct dlw_dtype_facts {
  int32_t code, bits, lanes, itemsize;
  uint32_t word;
  bool has_values, is_float, is_integer;
} dlw_dtype_facts;
DLW_SHARE(dlw_dtype_facts);
DLW_SHARE(DLDataTypeCode);
DLW_SHARE(DLDeviceType);

static void return_name(dlw_name name) { memcpy(dlw_js.name, &name, sizeof name); }

static dlw_status return_dtype(dlw_status status, const DLDataType* dtype) {
  if (status != DLW_OK) return status;
  *DLW_JS_RECORD(dlw_dtype_facts) = (dlw_dtype_facts){
      .code = dtype->code,
      .bits = dtype->bits,
      .lanes = dtype->lanes,
      .itemsize = dlw_dtype_itemsize(*dtype),
      .word = dlw_js_dtype_word(*dtype),
      .has_values = dlw_dtype_require_values(*dtype, NULL) == DLW_OK,
      .is_float = dlw_dtype_is_float(*dtype),
      .is_integer = dlw_dtype_is_integer(*dtype),
  };
  return_name(dlw_dtype_name(*dtype));
  return DLW_OK;
}

static dlw_status return_device(dlw_status status, const DLDevice* device) {
  if (status != DLW_OK) return status;
  dlw_js.numbers[0] = device->device_type;
  dlw_js.numbers[1] = device->device_id;
  return_name(dlw_device_name(*device));
  return DLW_OK;
}

DLW_EXPORT(dtype_parse) dlw_status js_dtype_parse(void) {
  DLDataType dtype;
  return return_dtype(dlw_dtype_parse(dlw_js.name, &dtype, DLW_JS_ERROR), &dtype);
}

DLW_EXPORT(dtype_make) dlw_status js_dtype_make(void) {
  const int64_t* fields = dlw_js.integers;
  DLDataType dtype;
  return return_dtype(dlw_dtype_make(fields[0], fields[1], fields[2], &dtype, DLW_JS_ERROR),
                      &dtype);
}

DLW_EXPORT(dtype_of_subject) void js_dtype_of_subject(void) {
  (void)return_dtype(DLW_OK, &dlw_js.subject.dtype);
}

DLW_EXPORT(require_values) dlw_status js_require_values(uint32_t dtype) {
  return dlw_dtype_require_values(dlw_js_dtype(dtype), DLW_JS_ERROR);
}

DLW_EXPORT(device_parse) dlw_status js_device_parse(void) {
  DLDevice device;
  return return_device(dlw_device_parse(dlw_js.name, &device, DLW_JS_ERROR), &device);
}

DLW_EXPORT(device_make) dlw_status js_device_make(void) {
  const int64_t* fields = dlw_js.integers;
  DLDevice device;
  return return_device(dlw_device_make(fields[0], fields[1], &device, DLW_JS_ERROR), &device);
}

/// From the scalar to the scalar. `exact` lifts the limit of a JS number.
DLW_EXPORT(data_size) dlw_status js_data_size(uint32_t dtype, bool exact) {
  int64_t* count = &dlw_js.scalar.as.integer;
  return (exact ? dlw_data_size : dlw_data_size_limited)(*count, dlw_js_dtype(dtype), count,
                                                         DLW_JS_ERROR);
}

/// From the integers to the integers.
DLW_EXPORT(shape_strides) dlw_status js_shape_strides(int32_t ndim) {
  return dlw_shape_strides(dlw_js.integers, ndim, dlw_js.integers, DLW_JS_ERROR);
}

DLW_EXPORT(measure) void js_measure(void) {
  const dlw_tensor* tensor = DLW_JS_SUBJECT;
  dlw_js.numbers[0] = (double)dlw_tensor_numel(tensor);
  dlw_js.numbers[1] = (double)dlw_tensor_nbytes(tensor);
  dlw_js.numbers[2] = dlw_tensor_is_contiguous(tensor);
}

DLW_EXPORT(resolve_axis) dlw_status js_resolve_axis(double axis, int32_t ndim) {
  int32_t resolved;
  DLW_TRY(dlw_axis_resolve((int64_t)axis, ndim, &resolved, DLW_JS_ERROR));
  dlw_js.numbers[0] = resolved;
  return DLW_OK;
}

DLW_EXPORT(is_aligned) bool js_is_aligned(double bytes) {
  return dlw_tensor_is_aligned(DLW_JS_SUBJECT, (int64_t)bytes);
}

/// With `own_bytes`, only of a view whose bytes can be handed out.
DLW_EXPORT(address) dlw_status js_address(bool own_bytes) {
  void* address;
  DLW_TRY(
      (own_bytes ? dlw_tensor_bytes : dlw_tensor_data_ptr)(DLW_JS_SUBJECT, &address, DLW_JS_ERROR));
  dlw_js.numbers[0] = (uintptr_t)address;
  return DLW_OK;
}

/// Whether the subject is just a run of whole bytes.
DLW_EXPORT(is_byte_run) bool js_is_byte_run(void) {
  const dlw_tensor* tensor = DLW_JS_SUBJECT;
  return dlw_tensor_is_contiguous(tensor) && dlw_tensor_is_aligned(tensor, 1) &&
         (dlw_tensor_numel(tensor) & 7) * dlw_dtype_width_bits(tensor->dtype) % 8 == 0;
}

/// The subject's reach in bytes, exact for a meta tensor of any size.
DLW_EXPORT(byte_span) dlw_status js_byte_span(void) {
  const dlw_reach reach = dlw_tensor_reach(DLW_JS_SUBJECT);
  for (int i = 0; i < 2; i++) {
    int64_t nbytes;
    DLW_TRY(dlw_data_size_limited(i == 0 ? reach.first : reach.end, dlw_js.subject.dtype, &nbytes,
                                  DLW_JS_ERROR));
    dlw_js.numbers[i] = (double)nbytes;
  }
  return DLW_OK;
}

DLW_EXPORT(require_data) dlw_status js_require_data(bool writable) {
  return (writable ? dlw_tensor_require_writable : dlw_tensor_require_data)(DLW_JS_SUBJECT,
                                                                            DLW_JS_ERROR);
}

DLW_EXPORT(live_bytes) double js_live_bytes(void) { return dlw_memory_get_stats().live_bytes; }
DLW_EXPORT(live_storages) double js_live_storages(void) {
  return dlw_memory_get_stats().live_storages;
}
