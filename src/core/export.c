// From a tensor to a DLPack struct.
#include <stdlib.h>

#include "tensor.h"

/// One block holds the struct, and then the shape and strides that it points to.
typedef struct export_block {
  union {
    DLManagedTensorVersioned versioned;
    DLManagedTensor legacy;
  } managed;
  dlw_storage* storage;
  int64_t dimensions[];
} export_block;

static void release_block(export_block* block) {
  dlw_storage_release(block->storage);
  free(block);
}

static void delete_versioned(DLManagedTensorVersioned* self) { release_block((export_block*)self); }
static void delete_legacy(DLManagedTensor* self) { release_block((export_block*)self); }

static dlw_status describe(const dlw_tensor* tensor, export_block** block, DLTensor* described,
                           dlw_error* error) {
  void* data;
  void* memory;
  DLW_TRY(dlw_tensor_data_ptr(tensor, &data, error));
  const int32_t ndim = tensor->ndim;
  DLW_TRY(dlw_allocate((int64_t)(sizeof(export_block) + 2 * sizeof(int64_t) * (size_t)ndim),
                       &memory, error));
  *block = memory;
  (*block)->storage = tensor->storage;
  dlw_storage_retain(tensor->storage);
  *described = (DLTensor){
      .data = dlw_tensor_is_empty(tensor) ? NULL : data,
      .device = tensor->device,
      .ndim = ndim,
      .dtype = tensor->dtype,
      .shape = (*block)->dimensions,
      .strides = (*block)->dimensions + ndim,
  };
  for (int32_t i = 0; i < ndim; i++) {
    described->shape[i] = tensor->shape[i];
    described->strides[i] = tensor->strides[i];
  }
  return DLW_OK;
}

dlw_status dlw_tensor_export(const dlw_tensor* tensor, DLManagedTensorVersioned** out,
                             dlw_error* error) {
  DLW_REQUIRE(out);
  export_block* block;
  DLTensor described;
  DLW_TRY(describe(tensor, &block, &described, error));
  block->managed.versioned = (DLManagedTensorVersioned){
      .version = {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION},
      .manager_ctx = block,
      .deleter = delete_versioned,
      .flags = tensor->readonly ? DLPACK_FLAG_BITMASK_READ_ONLY : 0,
      .dl_tensor = described,
  };
  *out = &block->managed.versioned;
  return DLW_OK;
}

dlw_status dlw_tensor_export_legacy(const dlw_tensor* tensor, DLManagedTensor** out,
                                    dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  if (tensor->readonly) {
    return DLW_FAIL(error, DLW_UNSUPPORTED,
                    "the legacy DLPack struct cannot mark a tensor read-only: export a clone, or "
                    "the versioned struct");
  }
  export_block* block;
  DLTensor described;
  DLW_TRY(describe(tensor, &block, &described, error));
  block->managed.legacy = (DLManagedTensor){described, block, delete_legacy};
  *out = &block->managed.legacy;
  return DLW_OK;
}
