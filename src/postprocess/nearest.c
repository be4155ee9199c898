#include "nearest.h"

#include <stdlib.h>

#include "kernels/bits.h"
#include "postprocess/kernels/pick.h"
#include "reader.h"

static int32_t source_index(int64_t output, int64_t source, int64_t size) {
  const int64_t index = (int64_t)((float)output * ((float)source / (float)size));
  return (int32_t)(source == size ? output : DLW_MIN(index, source - 1));
}

dlw_status dlw_nearest_fill(const dlw_tensor* tensor, const dlw_tensor* result, dlw_error* error) {
  const int32_t y = tensor->ndim - 2;
  const int64_t height = result->shape[y];
  const int64_t width = result->shape[y + 1];
  void* block;
  DLW_TRY(dlw_allocate(width * (int64_t)sizeof(int32_t), &block, error));
  int32_t* columns = block;
  for (int64_t x = 0; x < width; x++) columns[x] = source_index(x, tensor->shape[y + 1], width);

  const int64_t rows = dlw_tensor_numel(result) / width;
  const int64_t row_bits = width * tensor->dtype.bits;
  int64_t previous = -1;
  for (int64_t row = 0; row < rows; row++) {
    const int64_t from = tensor->offset + dlw_tensor_distance(tensor, y, row / height) +
                         source_index(row % height, tensor->shape[y], height) * tensor->strides[y];
    const dlw_place to = {result->storage->data, row * row_bits};
    if (from == previous) {
      dlw_copy_bits(dlw_place_after(to, -row_bits), to, row_bits);
    } else {
      dlw_pick(tensor, from, columns, (size_t)width, result, row * width);
    }
    previous = from;
  }
  free(columns);
  return DLW_OK;
}
