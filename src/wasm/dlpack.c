// Exports for DLPack. An import reads its struct from a loan of a whole memory, ours or another
// module's, and follows no pointer before it has checked it against that memory's size.
#include <string.h>

#include "core/import.h"
#include "core/size.h"
#include "core/tensor.h"
#include "gather.h"

DLW_SHARE_OFFSETS(DLManagedTensorVersioned);
DLW_SHARE_OFFSETS(DLManagedTensor);
DLW_SHARE_CONSTANT(DLPACK_MAJOR_VERSION);
DLW_SHARE_CONSTANT(DLPACK_MINOR_VERSION);

DLW_EXPORT(export_own, const dlw_tensor* tensor, bool legacy, void** address) {
  DLManagedTensor* old = NULL;
  DLManagedTensorVersioned* versioned = NULL;
  DLW_TRY(legacy ? dlw_tensor_export_legacy(tensor, &old, error)
                 : dlw_tensor_export(tensor, &versioned, error));
  *address = legacy ? (void*)old : (void*)versioned;
  return DLW_OK;
}

DLW_EXPORT(delete_own, void* address, bool legacy) {
  DLManagedTensor* old = address;
  DLManagedTensorVersioned* versioned = address;
  if (legacy && old->deleter != NULL) old->deleter(old);
  if (!legacy && versioned->deleter != NULL) versioned->deleter(versioned);
  return DLW_OK;
}

// An export into another module is one block: the struct, then padding, the shape, the strides, and
// the data at a multiple of 64 bytes.

static size_t lists_bytes(const dlw_tensor* tensor) {
  return 2 * sizeof(int64_t) * (size_t)tensor->ndim;
}

static size_t longest_head(const dlw_tensor* tensor) {
  return sizeof(DLManagedTensorVersioned) + lists_bytes(tensor) + DLW_ALIGNMENT - 1;
}

/// The most that comes before the tensor's data in its block.
DLW_EXPORT(measure_foreign_head, const dlw_tensor* tensor, size_t* nbytes) {
  *nbytes = longest_head(tensor);
  return DLW_OK;
}

/// Writes what comes before the data in the block at `address`, and gives its length.
DLW_EXPORT(write_foreign_head, const dlw_tensor* tensor, dlw_loan memory, void* address,
           void (*deleter)(void*), bool legacy, size_t* nbytes) {
  uint8_t* base = address;
  *nbytes = longest_head(tensor) - (uintptr_t)(base + longest_head(tensor)) % DLW_ALIGNMENT;
  int64_t lists[2 * DLW_MAX_NDIM];
  memcpy(lists, tensor->shape, sizeof tensor->shape);
  (void)dlw_shape_strides(tensor->shape, tensor->ndim, lists + tensor->ndim, NULL);
  int64_t* shape = (int64_t*)(base + *nbytes - lists_bytes(tensor));
  const DLTensor described = {
      .data = dlw_tensor_is_empty(tensor) ? NULL : base + *nbytes,
      .device = DLW_CPU,
      .ndim = tensor->ndim,
      .dtype = tensor->dtype,
      .shape = shape,
      .strides = shape + tensor->ndim,
  };
  const DLManagedTensor old = {described, NULL, (void (*)(DLManagedTensor*))deleter};
  const DLManagedTensorVersioned versioned = {
      .version = {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION},
      .deleter = (void (*)(DLManagedTensorVersioned*))deleter,
      .flags = DLPACK_FLAG_BITMASK_IS_COPIED,
      .dl_tensor = described,
  };
  dlw_loan_write(&memory, (uintptr_t)base, legacy ? (const void*)&old : &versioned,
                 legacy ? sizeof old : sizeof versioned);
  dlw_loan_write(&memory, (uintptr_t)shape, lists, lists_bytes(tensor));
  return DLW_OK;
}

static dlw_status check_inside(const char* what, uint64_t first, uint64_t end,
                               const dlw_loan* memory, dlw_error* error) {
  if (end <= (uint64_t)memory->nbytes) return DLW_OK;
  return DLW_FAIL(error, DLW_RANGE,
                  "%s, bytes %" PRIu64 " to %" PRIu64 ", lies outside the memory of %" PRId64
                  " bytes",
                  what, first, end, memory->nbytes);
}

/// Points `*list` at a copy of itself in `room`.
static dlw_status fetch_list(const char* what, int64_t** list, int32_t ndim, dlw_loan* memory,
                             int64_t* room, dlw_error* error) {
  if (*list == NULL || ndim == 0) return DLW_OK;
  const uint64_t address = (uintptr_t)*list;
  const size_t nbytes = (size_t)ndim * sizeof *room;
  DLW_TRY(check_inside(what, address, address + nbytes, memory, error));
  dlw_loan_read(memory, (int64_t)address, room, nbytes);
  *list = room;
  return DLW_OK;
}

static dlw_status describe(dlw_loan* memory, const void* address, bool legacy,
                           const dlw_import_options* options, dlw_import_source* source,
                           dlw_error* error) {
  DLManagedTensorVersioned managed = {.version.major = DLPACK_MAJOR_VERSION};
  DLTensor* tensor = &managed.dl_tensor;
  dlw_loan_read(memory, (uintptr_t)address, legacy ? (void*)tensor : &managed,
                legacy ? sizeof *tensor : sizeof managed);
  int64_t shape[DLW_MAX_NDIM];
  int64_t strides[DLW_MAX_NDIM];
  DLW_TRY(dlw_version_validate(managed.version, error));
  DLW_TRY(dlw_ndim_validate(tensor->ndim, error));
  DLW_TRY(fetch_list("the shape", &tensor->shape, tensor->ndim, memory, shape, error));
  DLW_TRY(
      fetch_list("the list of strides", &tensor->strides, tensor->ndim, memory, strides, error));
  DLW_TRY(dlw_import_describe(tensor, managed.flags, options, source, error));
  return check_inside("the data", source->first, source->end, memory, error);
}

/// Consumes one of our own exports. `shares` is whether the result keeps the export's data.
DLW_EXPORT(import_own, dlw_loan memory, void* address, bool legacy,
           const dlw_import_options* options, dlw_tensor* out, bool* shares) {
  dlw_import_source source;
  const dlw_status status = describe(&memory, address, legacy, options, &source, error);
  if (status != DLW_OK) {
    (void)js_delete_own(address, legacy, NULL);
    return status;
  }
  DLW_TRY(legacy ? dlw_tensor_import_legacy(address, NULL, out, error)
                 : dlw_tensor_import(address, NULL, out, error));
  *shares = !source.padded && out->storage != NULL;
  return DLW_OK;
}

/// Copies a tensor out of another module's memory. JS calls the deleter.
DLW_EXPORT(import_foreign, dlw_loan memory, void* address, bool legacy,
           const dlw_import_options* options, dlw_tensor* out) {
  dlw_import_source source;
  DLW_TRY(describe(&memory, address, legacy, options, &source, error));
  *out = source.layout;
  if (out->device.device_type != kDLCPU) return DLW_OK;
  return dlw_loan_gather(&memory, source.base, &source.layout, source.dtype, out, error);
}
