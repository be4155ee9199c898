// Copies chosen elements of a line, whatever their dtype.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_PICK_H_
#define DLW_SRC_POSTPROCESS_KERNELS_PICK_H_

#include "dlw/dlw.h"

/// The line runs along the last axis of `source`, from element `from` of its storage. Writes
/// `count` consecutive elements of `target`, which has the same dtype, from number `to` on.
void dlw_pick(const dlw_tensor* source, int64_t from, const int32_t* indices, size_t count,
              const dlw_tensor* target, int64_t to);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_PICK_H_
