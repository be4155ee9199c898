// One pass counts the elements, and a second lists them.
#include "math/kernels/running.h"
#include "promotion.h"
#include "support/tiling.h"

/// Moves an index on by `distance` elements, in row-major order.
static void advance(int64_t* index, const dlw_tensor* tensor, int64_t distance) {
  for (int32_t i = tensor->ndim - 1; i >= 0; i--) {
    index[i] += distance;
    if (index[i] < tensor->shape[i]) return;
    distance = index[i] / tensor->shape[i];
    index[i] %= tensor->shape[i];
  }
}

static void list_indices(dlw_tiling* tiling, const dlw_tensor* tensor, int32_t* out) {
  DLW_SCRATCH uint32_t found[DLW_TILE_ELEMENTS];
  int64_t index[DLW_MAX_NDIM] = {0};
  int64_t previous = 0;
  while (dlw_tiling_next(tiling)) {
    const size_t count = dlw_flags_find(tiling->data[0], tiling->count, found);
    for (size_t i = 0; i < count; i++) {
      const int64_t position = tiling->first + found[i];
      advance(index, tensor, position - previous);
      previous = position;
      for (int32_t axis = 0; axis < tensor->ndim; axis++) *out++ = (int32_t)index[axis];
    }
  }
}

dlw_status dlw_math_nonzero(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error) {
  DLW_SCRATCH uint8_t room[DLW_TILE_ELEMENTS];
  DLW_REQUIRE(out);
  DLW_TRY(dlw_math_require_reals(tensor, error));
  for (int32_t i = 0; i < tensor->ndim; i++) {
    if (tensor->shape[i] <= INT32_MAX) continue;
    return DLW_FAIL(error, DLW_OVERFLOW, "an axis of %" PRId64 " is past 2^31 - 1",
                    tensor->shape[i]);
  }
  const dlw_tiled flags = {tensor, DLW_BOOL, room, false, false};
  dlw_tiling tiling;
  dlw_tiling_open(&flags, 1, DLW_TILE_ELEMENTS, DLW_TILING_FLAT, &tiling);
  int64_t shape[] = {0, tensor->ndim};
  while (dlw_tiling_next(&tiling))
    shape[0] += (int64_t)dlw_flags_count(tiling.data[0], tiling.count);
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(shape, NULL, 2, DLW_INT32, &result, error));
  list_indices(&tiling, tensor, (int32_t*)result.storage->data);
  *out = result;
  return DLW_OK;
}
