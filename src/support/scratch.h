// The working buffers of one call. All are taken before work begins, so that nothing fails later.
#ifndef DLW_SRC_SUPPORT_SCRATCH_H_
#define DLW_SRC_SUPPORT_SCRATCH_H_

#include "dlw/dlw.h"

/// Bytes after each buffer that a kernel may read and write.
enum { DLW_SCRATCH_SLACK = 64 };

/// Start with `{.error = error}`, take every buffer, and then test `status` once.
typedef struct dlw_scratch {
  dlw_error* error;
  dlw_status status;  ///< Of the first buffer that could not be had.
  void* last;         ///< Each block starts with the address of the one before.
} dlw_scratch;

/// Room for `count` items of `size` bytes, and the slack after them. NULL after a failure.
void* dlw_scratch_take(dlw_scratch* scratch, int64_t count, int64_t size);
/// Frees every buffer, after a failure too.
void dlw_scratch_release(dlw_scratch* scratch);

#endif  // DLW_SRC_SUPPORT_SCRATCH_H_
