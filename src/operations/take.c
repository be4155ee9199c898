// Picks positions along one axis.
#include "core/copy.h"
#include "support/kernels/pick.h"

/// A row-major int64 copy of `indices`, each in bounds and counted from the start.
static dlw_status resolve_indices(const dlw_tensor* tensor, int32_t axis, const dlw_tensor* indices,
                                  dlw_tensor* out, dlw_error* error) {
  if (!dlw_dtype_is_integer(indices->dtype) ||
      dlw_dtype_require_values(indices->dtype, NULL) != DLW_OK) {
    return DLW_FAIL(error, DLW_INVALID, "indices must be integers, not %s",
                    dlw_dtype_name(indices->dtype).text);
  }
  DLW_TRY(dlw_tensor_to(indices, DLW_DTYPE(kDLInt, 64), true, out, error));
  int64_t* positions = (int64_t*)out->storage->data;
  dlw_status status = DLW_OK;
  for (int64_t left = dlw_tensor_numel(out); left > 0 && status == DLW_OK; left--, positions++) {
    status = dlw_index_resolve(tensor, axis, *positions, positions, error);
  }
  if (status != DLW_OK) dlw_tensor_release(out);
  return status;
}

/// The tensor's shape, with that of the indices in place of `axis`.
static dlw_status allocate_result(const dlw_tensor* tensor, int32_t axis, const dlw_tensor* indices,
                                  dlw_tensor* out, dlw_error* error) {
  int64_t shape[2 * DLW_MAX_NDIM];
  int32_t ndim = 0;
  for (int32_t i = 0; i < tensor->ndim; i++) {
    if (i != axis) shape[ndim++] = tensor->shape[i];
    for (int32_t j = 0; i == axis && j < indices->ndim; j++) shape[ndim++] = indices->shape[j];
  }
  return dlw_tensor_empty(shape, NULL, ndim, tensor->dtype, out, error);
}

static void copy_picked(const dlw_tensor* tensor, int32_t axis, const dlw_tensor* positions,
                        const dlw_tensor* result) {
  const int64_t width = dlw_dtype_width_bits(tensor->dtype);
  dlw_picks picks = {(const int64_t*)positions->storage->data, dlw_tensor_numel(positions), 0, 0};
  dlw_walk others = {.from = dlw_tensor_pointer(tensor), .to = dlw_tensor_pointer(result)};
  int64_t to_bits = width;
  for (int32_t i = tensor->ndim - 1; i >= 0; i--) {
    const int64_t from_bits = tensor->shape[i] > 1 ? tensor->strides[i] * width : 0;
    if (i == axis) {
      picks.from_bits = from_bits;
      picks.to_bits = to_bits;
    } else {
      others.axes[others.ndim++] = (dlw_axis){tensor->shape[i], from_bits, to_bits};
    }
    to_bits *= i == axis ? picks.count : tensor->shape[i];
  }
  dlw_walk_pick(&others, &picks, width);
}

dlw_status dlw_tensor_take(const dlw_tensor* tensor, const dlw_tensor* indices, int64_t axis,
                           dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(indices);
  DLW_REQUIRE(out);
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  dlw_tensor source = *tensor;
  dlw_tensor positions;
  int32_t at;
  if (source.ndim == 0) (void)dlw_tensor_unsqueeze(&source, 0, NULL);  // as in NumPy
  DLW_TRY(dlw_axis_resolve(axis, source.ndim, &at, error));
  DLW_TRY(resolve_indices(&source, at, indices, &positions, error));
  const dlw_status status = allocate_result(&source, at, indices, out, error);
  if (status == DLW_OK && !dlw_tensor_is_empty(out)) copy_picked(&source, at, &positions, out);
  dlw_tensor_release(&positions);
  return status;
}
