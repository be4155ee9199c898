// One pass counts the elements, and a second lists them.
#include "math/kernels/flags.h"
#include "promotion.h"
#include "support/tiling.h"

dlw_status dlw_math_nonzero(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error) {
  DLW_SCRATCH uint8_t room[DLW_TILE_ELEMENTS];
  DLW_REQUIRE(out);
  DLW_TRY(dlw_math_require_reals(tensor, error));
  dlw_odometer at = {.ndim = tensor->ndim};
  for (int32_t i = 0; i < tensor->ndim; i++) {
    const int64_t size = tensor->shape[i];
    if (size > INT32_MAX)
      return DLW_FAIL(error, DLW_OVERFLOW, "an axis of %" PRId64 " is past 2^31 - 1", size);
    at.shape[i] = (uint32_t)size;
  }
  const dlw_tiled flags = {tensor, DLW_BOOL, room, false, false};
  dlw_tiling tiling;
  dlw_tiling_open(&flags, 1, DLW_TILE_ELEMENTS, DLW_TILING_FLAT, &tiling);
  int64_t shape[] = {0, tensor->ndim};
  while (dlw_tiling_next(&tiling))
    shape[0] += (int64_t)dlw_flags_count(tiling.data[0], tiling.count);
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(shape, NULL, 2, DLW_INT32, &result, error));
  int32_t* next = (int32_t*)result.storage->data;
  while (dlw_tiling_next(&tiling)) next = dlw_flags_list(tiling.data[0], tiling.count, &at, next);
  *out = result;
  return DLW_OK;
}
