// Exports that describe dtypes and devices. The other exports take and give what JS makes of these.
#include <string.h>

#include "core/dtype.h"
#include "core/error.h"
#include "export.h"

DLW_SHARE(DLDataTypeCode);
DLW_SHARE(DLDeviceType);

typedef struct dlw_dtype_facts {
  dlw_name name;
  int32_t code, bits, lanes, itemsize;
  int32_t word;  ///< The bytes of the DLDataType.
  bool has_values, is_float, is_integer;
} dlw_dtype_facts;

typedef struct dlw_device_facts {
  dlw_name name;
  int32_t code, index;
} dlw_device_facts;

static dlw_status describe_dtype(DLDataType dtype, dlw_dtype_facts* facts) {
  *facts = (dlw_dtype_facts){
      .name = dlw_dtype_name(dtype),
      .code = dtype.code,
      .bits = dtype.bits,
      .lanes = dtype.lanes,
      .itemsize = dlw_dtype_itemsize(dtype),
      .has_values = dlw_dtype_require_values(dtype, NULL) == DLW_OK,
      .is_float = dlw_dtype_is_float(dtype),
      .is_integer = dlw_dtype_is_integer(dtype),
  };
  memcpy(&facts->word, &dtype, sizeof dtype);
  return DLW_OK;
}

DLW_EXPORT(dtype_parse, const char* name, dlw_dtype_facts* facts) {
  DLDataType dtype;
  DLW_TRY(dlw_dtype_parse(name, &dtype, error));
  return describe_dtype(dtype, facts);
}

DLW_EXPORT(dtype_make, int64_t code, int64_t bits, int64_t lanes, dlw_dtype_facts* facts) {
  DLDataType dtype;
  DLW_TRY(dlw_dtype_make(code, bits, lanes, &dtype, error));
  return describe_dtype(dtype, facts);
}

DLW_EXPORT(dtype_of_word, int32_t word, dlw_dtype_facts* facts) {
  DLDataType dtype;
  memcpy(&dtype, &word, sizeof dtype);
  return describe_dtype(dtype, facts);
}

static dlw_status describe_device(DLDevice device, dlw_device_facts* facts) {
  *facts =
      (dlw_device_facts){dlw_device_name(device), (int32_t)device.device_type, device.device_id};
  return DLW_OK;
}

DLW_EXPORT(device_parse, const char* name, dlw_device_facts* facts) {
  DLDevice device;
  DLW_TRY(dlw_device_parse(name, &device, error));
  return describe_device(device, facts);
}

DLW_EXPORT(device_make, int64_t code, int64_t index, dlw_device_facts* facts) {
  DLDevice device;
  DLW_TRY(dlw_device_make(code, index, &device, error));
  return describe_device(device, facts);
}
