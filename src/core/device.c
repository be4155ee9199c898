#include "error.h"
#include "name.h"
#include "text.h"

static const char* const DEVICE_TYPES[] = {
    [kDLCPU] = "cpu",
    [kDLCUDA] = "cuda",
    [kDLCUDAHost] = "cuda_host",
    [kDLOpenCL] = "opencl",
    [kDLVulkan] = "vulkan",
    [kDLMetal] = "metal",
    [kDLVPI] = "vpi",
    [kDLROCM] = "rocm",
    [kDLROCMHost] = "rocm_host",
    [kDLExtDev] = "ext_dev",
    [kDLCUDAManaged] = "cuda_managed",
    [kDLOneAPI] = "oneapi",
    [kDLWebGPU] = "webgpu",
    [kDLHexagon] = "hexagon",
    [kDLMAIA] = "maia",
    [kDLTrn] = "trn",
};
enum { DEVICE_TYPE_END = sizeof DEVICE_TYPES / sizeof *DEVICE_TYPES };

static const char* type_name(int64_t type) {
  return type >= 0 && type < DEVICE_TYPE_END ? DEVICE_TYPES[type] : NULL;
}

dlw_status dlw_device_make(int64_t type, int64_t index, DLDevice* out, dlw_error* error) {
  if (type_name(type) == NULL) {
    return DLW_FAIL(error, DLW_INVALID, "unknown device type %" PRId64, type);
  }
  if (index < 0 || index > INT32_MAX) {
    return DLW_FAIL(error, DLW_INVALID, "device index %" PRId64 " is not in 0..2147483647", index);
  }
  *out = (DLDevice){(DLDeviceType)type, (int32_t)index};
  return DLW_OK;
}

dlw_status dlw_device_parse(const char* name, DLDevice* out, dlw_error* error) {
  for (int type = 0; type < DEVICE_TYPE_END; type++) {
    if (DEVICE_TYPES[type] == NULL) continue;
    int64_t index = 0;
    const char* rest = dlw_skip_word(name, DEVICE_TYPES[type]);
    if (rest != NULL && *rest == ':') rest = dlw_skip_number(rest + 1, &index);
    if (rest != NULL && *rest == '\0') return dlw_device_make(type, index, out, error);
  }
  return DLW_FAIL(error, DLW_INVALID, "unknown device '%.64s': names look like cpu or cuda:1",
                  name);
}

dlw_name dlw_device_name(DLDevice device) {
  const char* type = type_name(device.device_type);
  dlw_name name;
  dlw_text_format(name.text, sizeof name.text, "%s:%" PRId32, type != NULL ? type : "unknown",
                  device.device_id);
  return name;
}
