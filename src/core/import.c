// From a DLPack struct to a tensor.
#include "import.h"

#include "copy.h"

dlw_status dlw_version_validate(DLPackVersion version, dlw_error* error) {
  if (version.major == DLPACK_MAJOR_VERSION) return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED,
                  "DLPack %" PRIu32 ".%" PRIu32 " is not supported: only version %d is",
                  version.major, version.minor, DLPACK_MAJOR_VERSION);
}

static dlw_status check_requirements(const dlw_tensor* layout, uint64_t address,
                                     const dlw_import_options* options, dlw_error* error) {
  if (options->require_contiguous && !dlw_tensor_is_contiguous(layout)) {
    return DLW_FAIL(error, DLW_LAYOUT, "the source, of shape %s and strides %s, is not contiguous",
                    dlw_list_format(layout->shape, layout->ndim).text,
                    dlw_list_format(layout->strides, layout->ndim).text);
  }
  const int64_t alignment = options->require_alignment;
  if (alignment < 0)
    return DLW_FAIL(error, DLW_INVALID, "alignment %" PRId64 " is negative", alignment);
  if (alignment > 0 && address % (uint64_t)alignment != 0) {
    return DLW_FAIL(error, DLW_LAYOUT,
                    "the source's address %" PRIu64 " is not a multiple of %" PRId64, address,
                    alignment);
  }
  return DLW_OK;
}

/// Finds the addresses of a source's elements, given that of the first.
static dlw_status locate_data(const DLTensor* tensor, uint64_t address, dlw_import_source* source,
                              dlw_error* error) {
  dlw_tensor* layout = &source->layout;
  const int64_t width = dlw_dtype_width_bits(layout->dtype);
  const int64_t length = dlw_tensor_reach(layout).end;
  bool inside = tensor->data != NULL && address >= tensor->byte_offset &&
                length <= DLW_MAX_STORAGE_BYTES / width * 8;
  if (inside) {
    const uint64_t before = (uint64_t)(layout->offset * width + 7) / 8;
    const uint64_t after = (uint64_t)((length - layout->offset) * width + 7) / 8;
    inside = before <= address && address <= UINTPTR_MAX && after - 1 <= UINTPTR_MAX - address;
    source->first = address - before;
    source->end = address + after;
  }
  if (!inside) {
    return DLW_FAIL(error, DLW_RANGE,
                    "data at %" PRIu64 " with byte_offset %" PRIu64
                    " and strides %s lies outside the memory",
                    (uint64_t)(uintptr_t)tensor->data, tensor->byte_offset,
                    dlw_list_format(layout->strides, layout->ndim).text);
  }
  // The first element starts on a byte, and so must position 0.
  while (layout->offset * width % 8 != 0) layout->offset++;
  source->base = address - (uint64_t)(layout->offset * width / 8);
  return DLW_OK;
}

dlw_status dlw_import_describe(const DLTensor* tensor, uint64_t flags,
                               const dlw_import_options* options, dlw_import_source* out,
                               dlw_error* error) {
  *out = (dlw_import_source){.dtype = tensor->dtype};
  dlw_tensor* layout = &out->layout;
  // A later DLPack may have more devices, so the struct is not at fault.
  if (dlw_device_make(tensor->device.device_type, 0, &layout->device, error) != DLW_OK)
    return DLW_UNSUPPORTED;
  DLW_TRY(dlw_tensor_meta(tensor->shape, tensor->strides, tensor->ndim, tensor->dtype,
                          tensor->device, layout, error));
  layout->readonly |= (flags & DLPACK_FLAG_BITMASK_READ_ONLY) != 0;
  const uint64_t address = (uintptr_t)tensor->data + tensor->byte_offset;
  if (options != NULL) DLW_TRY(check_requirements(layout, address, options, error));
  if (tensor->device.device_type != kDLCPU || dlw_tensor_is_empty(layout)) return DLW_OK;
  out->padded = (flags & DLPACK_FLAG_BITMASK_IS_SUBBYTE_TYPE_PADDED) != 0 &&
                dlw_dtype_width_bits(out->dtype) % 8 != 0;
  if (out->padded) {
    if (dlw_dtype_itemsize(out->dtype) > UINT16_MAX) {
      return DLW_FAIL(error, DLW_UNSUPPORTED, "padded %s is too wide",
                      dlw_dtype_name(out->dtype).text);
    }
    layout->dtype = (DLDataType){kDLUInt, 8, (uint16_t)dlw_dtype_itemsize(out->dtype)};
  }
  return locate_data(tensor, address, out, error);
}

/// Calls `release(context)` exactly once, now or when the storage is freed.
static dlw_status adopt(const DLTensor* tensor, uint64_t flags, const dlw_import_options* options,
                        void (*release)(void*), void* context, dlw_tensor* out, dlw_error* error) {
  if (out == NULL) release(context);
  DLW_REQUIRE(out);
  dlw_import_source source;
  dlw_tensor* layout = &source.layout;
  dlw_status status = dlw_import_describe(tensor, flags, options, &source, error);
  if (status == DLW_OK && layout->device.device_type == kDLCPU) {
    const int64_t nbits = dlw_tensor_reach(layout).end * dlw_dtype_width_bits(layout->dtype);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address was checked as a number
    status = dlw_storage_wrap((uint8_t*)(uintptr_t)source.base, nbits, release, context,
                              &layout->storage, error);
  }
  if (layout->storage == NULL) release(context);
  if (status != DLW_OK) return status;
  if (!source.padded) {
    *out = *layout;
    return DLW_OK;
  }
  status = dlw_tensor_empty(layout->shape, NULL, layout->ndim, source.dtype, out, error);
  if (status == DLW_OK) dlw_copy_elements(out, layout, NULL);
  dlw_tensor_release(layout);
  return status;
}

static void release_versioned(void* context) {
  DLManagedTensorVersioned* source = context;
  if (source->deleter != NULL) source->deleter(source);
}

static void release_legacy(void* context) {
  DLManagedTensor* source = context;
  if (source->deleter != NULL) source->deleter(source);
}

dlw_status dlw_tensor_import(DLManagedTensorVersioned* source, const dlw_import_options* options,
                             dlw_tensor* out, dlw_error* error) {
  if (source == NULL) return DLW_FAIL(error, DLW_INVALID, "the DLPack struct is NULL");
  // Of another major version, only the deleter may be touched.
  const dlw_status status = dlw_version_validate(source->version, error);
  if (status != DLW_OK) {
    release_versioned(source);
    return status;
  }
  return adopt(&source->dl_tensor, source->flags, options, release_versioned, source, out, error);
}

dlw_status dlw_tensor_import_legacy(DLManagedTensor* source, const dlw_import_options* options,
                                    dlw_tensor* out, dlw_error* error) {
  if (source == NULL) return DLW_FAIL(error, DLW_INVALID, "the DLPack struct is NULL");
  return adopt(&source->dl_tensor, 0, options, release_legacy, source, out, error);
}
