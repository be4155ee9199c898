#include <stdlib.h>

#include "core/reals.h"
#include "kernels/bits.h"
#include "resizer.h"
#include "support/kernels/pick.h"

/// Where output `i` of `size` comes from, in PyTorch's float32.
static int64_t nearest_position(int64_t i, int64_t source, int64_t size) {
  const int64_t position = size == source ? i : (int64_t)((float)i * ((float)source / (float)size));
  return DLW_MIN(position, source - 1);
}

dlw_status dlw_resize_nearest(const dlw_tensor* tensor, const dlw_tensor* result,
                              dlw_error* error) {
  const int32_t y = tensor->ndim - 2, x = y + 1;
  const int64_t height = result->shape[y], width = result->shape[x];
  void* block;
  DLW_TRY(dlw_allocate(width * (int64_t)sizeof(int64_t), &block, error));
  int64_t* positions = block;
  for (int64_t i = 0; i < width; i++) positions[i] = nearest_position(i, tensor->shape[x], width);

  const int64_t bits = dlw_dtype_width_bits(tensor->dtype), row_bits = width * bits;
  const dlw_picks columns = {positions, width, tensor->shape[x] > 1 ? tensor->strides[x] * bits : 0,
                             bits};
  const int64_t planes = dlw_tensor_numel(result) / (height * width);
  dlw_walk walk = {.from = dlw_tensor_pointer(tensor), .to = dlw_tensor_pointer(result)};
  for (int64_t plane = 0; plane < planes; plane++) {
    const int64_t start = dlw_tensor_position(tensor, y, plane);
    for (int64_t i = 0, above = -1; i < height; i++, walk.to.bit += row_bits) {
      const int64_t row = nearest_position(i, tensor->shape[y], height);
      if (row == above) {
        dlw_copy_bits(dlw_bit_pointer_add(walk.to, -row_bits), walk.to, row_bits);
      } else {
        walk.from.bit = (start + row * tensor->strides[y]) * bits;
        dlw_walk_pick(&walk, &columns, bits);
      }
      above = row;
    }
  }
  free(block);
  return DLW_OK;
}
