// The working buffers of one image. All are taken before work begins, so that nothing fails later.
#ifndef DLW_SRC_IMAGE_SCRATCH_H_
#define DLW_SRC_IMAGE_SCRATCH_H_

#include "dlw/dlw.h"

typedef struct dlw_scratch {
  dlw_error* error;
  dlw_status status;  ///< Of the first buffer that could not be had.
  void* last;         ///< Each block starts with the address of the one before.
} dlw_scratch;

/// Room for `count` items of `size` bytes, and a row's slack after them. NULL after a failure.
void* dlw_scratch_take(dlw_scratch* scratch, int64_t count, int64_t size);
void dlw_scratch_release(dlw_scratch* scratch);

#endif  // DLW_SRC_IMAGE_SCRATCH_H_
