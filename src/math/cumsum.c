#include <stdlib.h>

#include "math/kernels/running.h"
#include "promotion.h"
#include "support/tiling.h"

/// For a tensor that has elements.
static dlw_status accumulate(const dlw_tensor* tensor, int32_t axis, const dlw_tensor* result,
                             dlw_error* error) {
  DLW_SCRATCH dlw_tile_room rooms[2];
  dlw_running_sums sums = {.is_real = dlw_dtype_is_float(tensor->dtype), .rows = 1, .columns = 1};
  if (tensor->ndim > 0) {
    sums.rows = (size_t)result->shape[axis];
    sums.columns = (size_t)result->strides[axis];
  }
  void* totals;
  DLW_TRY(dlw_allocate((int64_t)sums.columns * (int64_t)sizeof(dlw_total), &totals, error));
  sums.totals = totals;
  const DLDataType work = sums.is_real ? DLW_FLOAT64 : DLW_INT64;
  const dlw_tiled tiled[] = {{tensor, work, rooms[0], false, false},
                             {result, work, rooms[1], true, false}};
  dlw_tiling tiling;
  dlw_tiling_open(tiled, 2, DLW_TILE_ELEMENTS, DLW_TILING_FLAT, &tiling);
  while (dlw_tiling_next(&tiling))
    dlw_running_sums_add(&sums, tiling.data[0], tiling.data[1], tiling.count);
  free(totals);
  return DLW_OK;
}

dlw_status dlw_math_cumsum(const dlw_tensor* tensor, int64_t axis, dlw_tensor* out,
                           dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_math_require_reals(tensor, error));
  int32_t resolved;
  DLW_TRY(dlw_axis_resolve(axis, DLW_MAX(tensor->ndim, 1), &resolved, error));
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(tensor->shape, NULL, tensor->ndim, dlw_dtype_summed(tensor->dtype),
                           &result, error));
  const dlw_status status =
      dlw_tensor_is_empty(tensor) ? DLW_OK : accumulate(tensor, resolved, &result, error);
  return dlw_hand_over(status, &result, out);
}
