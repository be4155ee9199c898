// Copies between tensors, below the checks of the public functions.
#ifndef DLW_SRC_CORE_COPY_H_
#define DLW_SRC_CORE_COPY_H_

#include "kernels/walk.h"
#include "tensor.h"

static inline dlw_bit_pointer dlw_tensor_pointer(const dlw_tensor* tensor) {
  return (dlw_bit_pointer){tensor->storage->data, dlw_tensor_first_bit(tensor)};
}

/// Copies between two tensors with data and of one shape, which do not overlap. A NULL `cast` moves
/// the low bits of each source element, as many as the target's dtype has.
void dlw_copy_elements(const dlw_tensor* target, const dlw_tensor* source, dlw_cast* cast);

/// Gives `tensor` the memory at `data` for the length of a call. `storage` is the caller's.
static inline void dlw_tensor_borrow(dlw_tensor* tensor, dlw_storage* storage, uint8_t* data) {
  *storage = (dlw_storage){.data = data};
  tensor->storage = storage;
}

/// A row-major tensor of the shape of `model` over borrowed memory.
static inline dlw_tensor dlw_tensor_borrow_like(const dlw_tensor* model, DLDataType dtype,
                                                dlw_storage* storage, uint8_t* data) {
  dlw_tensor tensor = *model;
  tensor.dtype = dtype;
  tensor.offset = 0;
  (void)dlw_shape_strides(tensor.shape, tensor.ndim, tensor.strides, NULL);
  dlw_tensor_borrow(&tensor, storage, data);
  return tensor;
}

#endif  // DLW_SRC_CORE_COPY_H_
