// The range of a tensor's values, and which of them are above a bar.
#include <math.h>

#include "dlw/postprocess.h"
#include "kernels/bits.h"
#include "postprocess/kernels/scan.h"
#include "support/tiling.h"

DLW_SCRATCH dlw_tile_room room;

/// The view with its axes in the order of its memory, which is the fastest to read. Axis `i` of the
/// tensor is axis `order[i]` of that.
static void sort_axes(const dlw_tensor* tensor, int64_t* order, dlw_tensor* out) {
  *out = *tensor;
  for (int32_t i = 0; i < tensor->ndim; i++) {
    const uint64_t distance = dlw_sparseness(tensor->strides[i]);
    order[i] = 0;
    for (int32_t j = 0; j < tensor->ndim; j++) {
      const uint64_t other = dlw_sparseness(tensor->strides[j]);
      if (other > distance || (other == distance && j < i)) order[i]++;
    }
    out->shape[order[i]] = tensor->shape[i];
    out->strides[order[i]] = tensor->strides[i];
  }
}

dlw_status dlw_scores_minmax(const dlw_tensor* scores, double* min, double* max, dlw_error* error) {
  DLW_REQUIRE(scores);
  DLW_REQUIRE(min);
  DLW_REQUIRE(max);
  DLW_TRY(dlw_tensor_require_reals(scores, error));
  dlw_tensor view = *scores;
  for (int32_t i = 0; i < view.ndim; i++) {
    if (view.strides[i] == 0) view.shape[i] = DLW_MIN(view.shape[i], 1);  // repeats add nothing
  }
  dlw_tiling tiling;
  const dlw_tile_type type = dlw_tiling_open_exact(&view, room, DLW_TILING_ANY, &tiling);
  double range[] = {INFINITY, -INFINITY};
  while (dlw_tiling_next(&tiling)) {
    const dlw_tile tile = dlw_tiling_tile(&tiling, type);
    dlw_scan_range(&tile, range);
  }
  *min = range[0] <= range[1] ? range[0] : NAN;
  *max = range[0] <= range[1] ? range[1] : NAN;
  return DLW_OK;
}

static dlw_exact exact_of(const dlw_scalar* value) {
  if (value->kind == DLW_SCALAR_FLOAT) return (dlw_exact){value->as.real, 0};
  const dlw_tile_type type = value->kind == DLW_SCALAR_INT ? DLW_TILE_INT64 : DLW_TILE_UINT64;
  return dlw_scan_exact(&(dlw_tile){(const uint8_t*)&value->as, 1, type}, 0);
}

dlw_status dlw_scores_threshold(const dlw_tensor* scores, const dlw_scalar* value, DLDataType dtype,
                                dlw_tensor* out, dlw_error* error) {
  DLW_SCRATCH uint8_t flags[DLW_TILE_ELEMENTS];
  DLW_REQUIRE(scores);
  DLW_REQUIRE(value);
  DLW_REQUIRE(out);
  if ((unsigned)value->kind > DLW_SCALAR_UINT) {
    return DLW_FAIL(error, DLW_INVALID, "the value must be a real number");
  }
  const dlw_exact bar = exact_of(value);
  const bool packs = dlw_dtype_equal(dtype, DLW_DTYPE(kDLUInt, 1));
  if (!packs && !dlw_dtype_equal(dtype, DLW_BOOL) &&
      !dlw_dtype_equal(dtype, DLW_DTYPE(kDLUInt, 8))) {
    return DLW_FAIL(error, DLW_INVALID, "dtype must be bool, uint1 or uint8, not %s",
                    dlw_dtype_name(dtype).text);
  }
  DLW_TRY(dlw_tensor_require_reals(scores, error));
  int64_t order[DLW_MAX_NDIM];
  dlw_tensor view, result;
  sort_axes(scores, order, &view);
  DLW_TRY(dlw_tensor_empty(view.shape, NULL, view.ndim, dtype, &result, error));
  uint8_t* bytes = result.storage->data;
  dlw_tiling tiling;
  const dlw_tile_type type = dlw_tiling_open_exact(&view, room, DLW_TILING_FLAT, &tiling);
  while (dlw_tiling_next(&tiling)) {
    const dlw_tile tile = dlw_tiling_tile(&tiling, type);
    dlw_scan_above(&tile, &bar, packs ? flags : bytes + tiling.first);
    if (packs) dlw_pack(flags, (dlw_bit_pointer){bytes, tiling.first}, 1, 1, tile.count);
  }
  (void)dlw_tensor_permute(&result, order, result.ndim, NULL);
  const dlw_status status = dlw_tensor_contiguous(&result, out, error);
  dlw_tensor_release(&result);
  return status;
}
