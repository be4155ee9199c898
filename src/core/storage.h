// Reference-counted blocks of memory, and the one place where a size is narrowed to size_t.
#ifndef DLW_SRC_CORE_STORAGE_H_
#define DLW_SRC_CORE_STORAGE_H_

#include <stdatomic.h>

#include "dlw/dlw.h"

/// A storage is no larger than this, so that a position counted in bits fits an int64_t.
#define DLW_MAX_STORAGE_BYTES (INT64_MAX / 16)

/// Data that this library lays out starts at a multiple of this many bytes.
enum { DLW_ALIGNMENT = 64 };

struct dlw_storage {
  uint8_t* data;
  int64_t nbits;  ///< Up to the end of the last element, which may be inside a byte.
  atomic_size_t references;
  void (*release)(void* context);  ///< NULL if `data` is allocated with this struct.
  void* context;
};

static inline int64_t dlw_storage_nbytes(const dlw_storage* storage) {
  return (storage->nbits + 7) / 8;
}

/// Working memory for free(). DLW_NO_MEMORY if `nbytes` does not fit size_t or the heap.
dlw_status dlw_allocate(int64_t nbytes, void** out, dlw_error* error);

/// 64-byte aligned room for `numel` elements, with one reference. Unused trailing bits are 0.
dlw_status dlw_storage_create(int64_t numel, DLDataType dtype, dlw_storage** out, dlw_error* error);
/// Adopts another's memory, with one reference. The last release calls `release(context)`.
dlw_status dlw_storage_wrap(uint8_t* data, int64_t nbits, void (*release)(void*), void* context,
                            dlw_storage** out, dlw_error* error);
/// Both take NULL.
void dlw_storage_retain(dlw_storage* storage);
void dlw_storage_release(dlw_storage* storage);

#endif  // DLW_SRC_CORE_STORAGE_H_
