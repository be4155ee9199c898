#include "error.h"
#include "name.h"
#include "text.h"

typedef struct device_entry {
  const char* name;
  DLDeviceType type;
} device_entry;

// The first entry for a type is its canonical name. The aliases are tvm-ffi's.
static const device_entry DEVICES[] = {
    {"cpu", kDLCPU},
    {"cuda", kDLCUDA},
    {"cuda_host", kDLCUDAHost},
    {"opencl", kDLOpenCL},
    {"vulkan", kDLVulkan},
    {"metal", kDLMetal},
    {"vpi", kDLVPI},
    {"rocm", kDLROCM},
    {"rocm_host", kDLROCMHost},
    {"ext_dev", kDLExtDev},
    {"cuda_managed", kDLCUDAManaged},
    {"oneapi", kDLOneAPI},
    {"webgpu", kDLWebGPU},
    {"hexagon", kDLHexagon},
    {"maia", kDLMAIA},
    {"trn", kDLTrn},
    {"mps", kDLMetal},
    {"wgpu", kDLWebGPU},
};
enum { DEVICE_COUNT = sizeof DEVICES / sizeof *DEVICES };

static const char* type_name(int64_t type) {
  for (const device_entry* entry = DEVICES; entry < DEVICES + DEVICE_COUNT; entry++) {
    if (entry->type == type) return entry->name;
  }
  return NULL;
}

dlw_status dlw_device_make(int64_t type, int64_t index, DLDevice* out, dlw_error* error) {
  DLW_REQUIRE(out);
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
  DLW_REQUIRE(name);
  for (const device_entry* entry = DEVICES; entry < DEVICES + DEVICE_COUNT; entry++) {
    int64_t index = 0;
    const char* rest = dlw_skip_word(name, entry->name);
    if (rest != NULL && *rest == ':') rest = dlw_skip_number(rest + 1, &index);
    if (rest != NULL && *rest == '\0') return dlw_device_make(entry->type, index, out, error);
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
