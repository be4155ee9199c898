// The processors' C has no public header. Its one caller is js/processors/, which makes every
// tensor that it passes, so dtypes and layouts are stated here and not checked.
#ifndef DLW_SRC_PROCESSORS_ELEMENTS_H_
#define DLW_SRC_PROCESSORS_ELEMENTS_H_

#include "core/tensor.h"
#include "kernels/kernel.h"

static inline void* dlw_first_element(const dlw_tensor* tensor) {
  return tensor->storage->data + dlw_tensor_first_bit(tensor) / 8;
}

#endif  // DLW_SRC_PROCESSORS_ELEMENTS_H_
