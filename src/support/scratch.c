#include "scratch.h"

#include <stdlib.h>

#include "core/storage.h"
#include "kernels/kernel.h"

enum { LINK_BYTES = 16 };

void* dlw_scratch_take(dlw_scratch* scratch, int64_t count, int64_t size) {
  const double nbytes = (double)count * (double)size;  // exact for all that could be allocated
  void* block = NULL;
  if (scratch->status == DLW_OK) {
    scratch->status = dlw_allocate(
        LINK_BYTES + (int64_t)DLW_MIN(nbytes, 0x1p53) + DLW_SCRATCH_SLACK, &block, scratch->error);
  }
  if (scratch->status != DLW_OK) return NULL;
  *(void**)block = scratch->last;
  scratch->last = block;
  return (uint8_t*)block + LINK_BYTES;
}

void dlw_scratch_release(dlw_scratch* scratch) {
  while (scratch->last != NULL) {
    void* block = scratch->last;
    scratch->last = *(void**)block;
    free(block);
  }
}
