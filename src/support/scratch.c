#include "scratch.h"

#include <stdlib.h>

#include "core/storage.h"
#include "kernels/kernel.h"

/// Buffers start on a line of the cache, so that no vector straddles two.
enum { LINE_BYTES = 64, HEADER_BYTES = sizeof(void*) + LINE_BYTES - 1 };

void* dlw_scratch_take(dlw_scratch* scratch, int64_t count, int64_t size) {
  const double nbytes = (double)count * (double)size;  // exact for all that could be allocated
  void* block = NULL;
  if (scratch->status == DLW_OK) {
    scratch->status =
        dlw_allocate(HEADER_BYTES + (int64_t)DLW_MIN(nbytes, 0x1p53) + DLW_SCRATCH_SLACK, &block,
                     scratch->error);
  }
  if (scratch->status != DLW_OK) return NULL;
  *(void**)block = scratch->last;
  scratch->last = block;
  uint8_t* start = (uint8_t*)block + sizeof(void*);
  return start + -(uintptr_t)start % LINE_BYTES;
}

void dlw_scratch_release(dlw_scratch* scratch) {
  while (scratch->last != NULL) {
    void* block = scratch->last;
    scratch->last = *(void**)block;
    free(block);
  }
}
