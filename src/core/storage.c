#include "storage.h"

#include <stdlib.h>

#include "dtype.h"
#include "error.h"
#include "size.h"

enum { HEADER_BYTES = sizeof(dlw_storage) + DLW_ALIGNMENT - 1 };

static atomic_size_t live_bytes;
static atomic_size_t live_storages;

static dlw_status allocate(int64_t nbytes, size_t extra, void** out, dlw_error* error) {
  const bool fits = nbytes <= DLW_MAX_STORAGE_BYTES && (uint64_t)nbytes < SIZE_MAX - extra;
  void* block = fits ? malloc((size_t)nbytes + extra) : NULL;
  if (block == NULL) {
    return DLW_FAIL(error, DLW_NO_MEMORY, "cannot allocate %" PRId64 " bytes", nbytes);
  }
  *out = block;
  return DLW_OK;
}

dlw_status dlw_allocate(int64_t nbytes, void** out, dlw_error* error) {
  return allocate(nbytes, nbytes == 0 ? 1 : 0, out, error);  // malloc(0) may give NULL
}

dlw_status dlw_storage_create(int64_t numel, DLDataType dtype, dlw_storage** out,
                              dlw_error* error) {
  int64_t nbytes;
  void* block;
  DLW_TRY(dlw_data_size_limited(numel, dtype, &nbytes, error));
  DLW_TRY(allocate(nbytes, HEADER_BYTES, &block, error));
  dlw_storage* storage = block;
  uint8_t* data = (uint8_t*)(storage + 1);
  data += -(uintptr_t)data % DLW_ALIGNMENT;
  *storage = (dlw_storage){data, numel * dlw_dtype_width_bits(dtype), 1, NULL, NULL};
  if (storage->nbits % 8 != 0) data[storage->nbits / 8] = 0;
  live_bytes += (size_t)nbytes;
  live_storages++;
  *out = storage;
  return DLW_OK;
}

dlw_status dlw_storage_wrap(uint8_t* data, int64_t nbits, void (*release)(void*), void* context,
                            dlw_storage** out, dlw_error* error) {
  void* block;
  DLW_TRY(dlw_allocate(sizeof(dlw_storage), &block, error));
  *out = block;
  **out = (dlw_storage){data, nbits, 1, release, context};
  return DLW_OK;
}

void dlw_storage_retain(dlw_storage* storage) {
  if (storage != NULL) storage->references++;
}

void dlw_storage_release(dlw_storage* storage) {
  if (storage == NULL || --storage->references > 0) return;
  if (storage->release != NULL) {
    storage->release(storage->context);
  } else {
    live_bytes -= (size_t)dlw_storage_nbytes(storage);
    live_storages--;
  }
  free(storage);
}

dlw_memory_stats dlw_memory_get_stats(void) {
  return (dlw_memory_stats){live_bytes, live_storages};
}
