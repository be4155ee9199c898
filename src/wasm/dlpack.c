// Exports for DLPack. An import reads its struct from the memory that JS has lent, ours or another
// module's, and follows no pointer before it has checked it against that memory's size.
#include <string.h>

#include "core/import.h"
#include "gather.h"

DLW_SHARE_OFFSETS(DLManagedTensorVersioned);
DLW_SHARE_OFFSETS(DLManagedTensor);
DLW_SHARE_CONSTANT(DLPACK_MAJOR_VERSION);
DLW_SHARE_CONSTANT(DLPACK_MINOR_VERSION);

DLW_EXPORT(export_dlpack) dlw_status js_export_dlpack(bool legacy) {
  const dlw_tensor* tensor = DLW_JS_SUBJECT;
  DLManagedTensor* old = NULL;
  DLManagedTensorVersioned* versioned = NULL;
  DLW_TRY(legacy ? dlw_tensor_export_legacy(tensor, &old, DLW_JS_ERROR)
                 : dlw_tensor_export(tensor, &versioned, DLW_JS_ERROR));
  dlw_js.numbers[0] = legacy ? (uintptr_t)old : (uintptr_t)versioned;
  return DLW_OK;
}

DLW_EXPORT(delete_dlpack) void js_delete_dlpack(void* managed, bool legacy) {
  DLManagedTensor* old = managed;
  DLManagedTensorVersioned* versioned = managed;
  if (legacy && old->deleter != NULL) old->deleter(old);
  if (!legacy && versioned->deleter != NULL) versioned->deleter(versioned);
}

// An export into another module is one block: the struct, then padding, the shape, the strides, and
// the data at a multiple of 64 bytes.

static size_t lists_bytes(void) { return 2 * sizeof(int64_t) * (size_t)dlw_js.subject.ndim; }

/// The most that comes before the subject's data in its block.
DLW_EXPORT(foreign_head_bytes) size_t js_foreign_head_bytes(void) {
  return sizeof(DLManagedTensorVersioned) + lists_bytes() + DLW_ALIGNMENT - 1;
}

/// Writes to the stage what comes before the data in the block at `base`, and returns its length.
DLW_EXPORT(write_foreign_head)
size_t js_write_foreign_head(uint8_t* base, void (*deleter)(void*), bool legacy) {
  const dlw_tensor* tensor = DLW_JS_SUBJECT;
  const size_t length =
      js_foreign_head_bytes() - (uintptr_t)(base + js_foreign_head_bytes()) % DLW_ALIGNMENT;
  int64_t lists[2 * DLW_MAX_NDIM];
  memcpy(lists, tensor->shape, sizeof tensor->shape);
  (void)dlw_shape_strides(tensor->shape, tensor->ndim, lists + tensor->ndim, NULL);
  int64_t* shape = (int64_t*)(base + length - lists_bytes());
  const DLTensor described = {dlw_tensor_is_empty(tensor) ? NULL : base + length,
                              DLW_CPU,
                              tensor->ndim,
                              tensor->dtype,
                              shape,
                              shape + tensor->ndim,
                              0};
  memset(dlw_js.stage, 0, length);
  memcpy(dlw_js.stage + length - lists_bytes(), lists, lists_bytes());
  if (legacy) {
    *(DLManagedTensor*)dlw_js.stage =
        (DLManagedTensor){described, NULL, (void (*)(DLManagedTensor*))deleter};
  } else {
    *(DLManagedTensorVersioned*)dlw_js.stage =
        (DLManagedTensorVersioned){{DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION},
                                   NULL,
                                   (void (*)(DLManagedTensorVersioned*))deleter,
                                   DLPACK_FLAG_BITMASK_IS_COPIED,
                                   described};
  }
  return length;
}

static dlw_status check_inside(const char* what, uint64_t first, uint64_t end,
                               double memory_bytes) {
  if ((double)end <= memory_bytes) return DLW_OK;
  return DLW_FAIL(DLW_JS_ERROR, DLW_RANGE,
                  "%s, bytes %" PRIu64 " to %" PRIu64 ", lies outside the memory of %" PRIu64
                  " bytes",
                  what, first, end, (uint64_t)memory_bytes);
}

/// Points `*list` at a copy of itself in `room`.
static dlw_status fetch_list(const char* what, int64_t** list, int32_t ndim, double memory_bytes,
                             int64_t* room) {
  if (*list == NULL || ndim == 0) return DLW_OK;
  const uint64_t address = (uintptr_t)*list;
  const size_t nbytes = (size_t)ndim * sizeof *room;
  DLW_TRY(check_inside(what, address, address + nbytes, memory_bytes));
  dlw_js_read((uint8_t*)room, (double)address, nbytes);
  *list = room;
  return DLW_OK;
}

/// The numbers are requireContiguous, requireAlignment and the size of the lent memory.
static dlw_status describe(uintptr_t address, bool legacy, dlw_source* source) {
  const dlw_import_options options = {dlw_js.numbers[0] != 0, (int64_t)dlw_js.numbers[1]};
  const double memory_bytes = dlw_js.numbers[2];
  DLManagedTensorVersioned managed = {.version.major = DLPACK_MAJOR_VERSION};
  DLTensor* tensor = &managed.dl_tensor;
  dlw_js_read(legacy ? (uint8_t*)tensor : (uint8_t*)&managed, address,
              legacy ? sizeof *tensor : sizeof managed);
  int64_t shape[DLW_MAX_NDIM];
  int64_t strides[DLW_MAX_NDIM];
  DLW_TRY(dlw_version_validate(managed.version, DLW_JS_ERROR));
  DLW_TRY(dlw_ndim_validate(tensor->ndim, DLW_JS_ERROR));
  DLW_TRY(fetch_list("the shape", &tensor->shape, tensor->ndim, memory_bytes, shape));
  DLW_TRY(fetch_list("the list of strides", &tensor->strides, tensor->ndim, memory_bytes, strides));
  DLW_TRY(dlw_source_describe(tensor, managed.flags, &options, source, DLW_JS_ERROR));
  return check_inside("the data", source->first, source->end, memory_bytes);
}

/// Also returns, in the numbers, the device and whether the result shares the source's data.
static dlw_status return_import(dlw_status status, const dlw_tensor* result, bool shares) {
  DLW_TRY(dlw_js_return(status, result));
  dlw_js.numbers[0] = result->device.device_type;
  dlw_js.numbers[1] = result->device.device_id;
  dlw_js.numbers[2] = shares && result->storage != NULL;
  return DLW_OK;
}

/// Consumes one of our own exports.
DLW_EXPORT(import_own) dlw_status js_import_own(void* managed, bool legacy) {
  dlw_source source;
  dlw_status status = describe((uintptr_t)managed, legacy, &source);
  if (status != DLW_OK) {
    js_delete_dlpack(managed, legacy);
    return status;
  }
  dlw_tensor result;
  status = legacy ? dlw_tensor_import_legacy(managed, NULL, &result, DLW_JS_ERROR)
                  : dlw_tensor_import(managed, NULL, &result, DLW_JS_ERROR);
  return return_import(status, &result, !source.padded);
}

/// Copies a tensor out of another module's memory. JS calls the deleter.
DLW_EXPORT(import_foreign) dlw_status js_import_foreign(uintptr_t address, bool legacy) {
  dlw_source source;
  DLW_TRY(describe(address, legacy, &source));
  dlw_tensor result = source.layout;
  const bool on_cpu = result.device.device_type == kDLCPU;
  return return_import(
      on_cpu ? dlw_js_gather(&source.layout, source.dtype, source.base, &result) : DLW_OK, &result,
      false);
}
