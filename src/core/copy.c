#include "copy.h"

void dlw_copy_elements(const dlw_tensor* target, const dlw_tensor* source, dlw_cast* cast) {
  if (dlw_tensor_is_empty(target)) return;
  const int64_t from_bits = dlw_dtype_width_bits(source->dtype);
  const int64_t to_bits = dlw_dtype_width_bits(target->dtype);
  dlw_walk walk;
  walk.from = dlw_tensor_pointer(source);
  walk.to = dlw_tensor_pointer(target);
  walk.ndim = 0;
  for (int32_t i = 0; i < target->ndim; i++) {
    if (target->shape[i] == 1) continue;  // its stride may be anything
    walk.axes[walk.ndim++] =
        (dlw_axis){target->shape[i], source->strides[i] * from_bits, target->strides[i] * to_bits};
  }
  if (cast == NULL || (cast->step_count == 0 && from_bits == to_bits)) {
    dlw_walk_move(&walk, to_bits);
  } else {
    dlw_cast_vectorize(cast, dlw_tensor_numel(target));
    dlw_walk_convert(&walk, cast);
  }
}

/// Points `*out` at `room` holding the plan, or at NULL where the bits move unchanged.
static dlw_status plan_cast(DLDataType from, DLDataType to, bool saturate, dlw_cast* room,
                            dlw_cast** out, dlw_error* error) {
  const bool may_clamp = saturate && dlw_dtype_require_values(to, NULL) == DLW_OK;
  *out = dlw_dtype_equal(from, to) && !may_clamp ? NULL : room;
  return *out == NULL ? DLW_OK : dlw_cast_plan(from, to, saturate, room, error);
}

dlw_status dlw_tensor_to(const dlw_tensor* tensor, DLDataType dtype, bool saturate, dlw_tensor* out,
                         dlw_error* error) {
  dlw_cast room;
  dlw_cast* cast;
  DLW_REQUIRE(out);
  if (out == tensor) return DLW_FAIL(error, DLW_INVALID, "out must not be the input");
  DLW_TRY(dlw_dtype_validate(dtype, error));
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  DLW_TRY(plan_cast(tensor->dtype, dtype, saturate, &room, &cast, error));
  DLW_TRY(dlw_tensor_empty(tensor->shape, NULL, tensor->ndim, dtype, out, error));
  dlw_copy_elements(out, tensor, cast);
  return DLW_OK;
}

dlw_status dlw_tensor_clone(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(tensor);
  return dlw_tensor_to(tensor, tensor->dtype, false, out, error);
}

dlw_status dlw_tensor_copy_from(const dlw_tensor* target, const dlw_tensor* source,
                                dlw_error* error) {
  dlw_cast room;
  dlw_cast* cast;
  DLW_TRY(dlw_tensor_require_writable(target, error));
  DLW_TRY(dlw_tensor_require_data(source, error));
  DLW_TRY(plan_cast(source->dtype, target->dtype, false, &room, &cast, error));
  dlw_tensor spread = *source;
  DLW_TRY(dlw_tensor_broadcast_to(&spread, target->shape, target->ndim, error));
  if (dlw_tensor_is_empty(target) || !dlw_tensor_intersects(target, source)) {
    dlw_copy_elements(target, &spread, cast);
    return DLW_OK;
  }
  DLW_TRY(dlw_tensor_clone(source, &spread, error));
  (void)dlw_tensor_broadcast_to(&spread, target->shape, target->ndim, NULL);
  dlw_copy_elements(target, &spread, cast);
  dlw_tensor_release(&spread);
  return DLW_OK;
}

dlw_status dlw_tensor_reshape(const dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
                              dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_REQUIRE(out);
  dlw_tensor result = *tensor;
  dlw_error view_error;  // kept from the caller, since a copy may still succeed
  const dlw_status status = dlw_tensor_view(&result, shape, ndim, &view_error);
  if (status == DLW_OK) {
    dlw_storage_retain(result.storage);
  } else if (status == DLW_LAYOUT) {
    DLW_TRY(dlw_tensor_clone(tensor, &result, error));
    (void)dlw_tensor_view(&result, shape, ndim, NULL);
  } else {
    return DLW_FAIL(error, status, "%s", view_error.message);
  }
  *out = result;
  return DLW_OK;
}

dlw_status dlw_tensor_contiguous(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error) {
  return dlw_tensor_is_contiguous(tensor)
             ? dlw_tensor_reshape(tensor, tensor->shape, tensor->ndim, out, error)
             : dlw_tensor_clone(tensor, out, error);
}

dlw_status dlw_tensor_flatten(const dlw_tensor* tensor, int64_t start, int64_t end, dlw_tensor* out,
                              dlw_error* error) {
  DLW_REQUIRE(tensor);
  int32_t first;
  int32_t last;
  const int32_t ndim = DLW_MAX(tensor->ndim, 1);  // as in PyTorch
  DLW_TRY(dlw_axis_resolve(start, ndim, &first, error));
  DLW_TRY(dlw_axis_resolve(end, ndim, &last, error));
  if (first > last) {
    return DLW_FAIL(error, DLW_INVALID,
                    "cannot flatten from axis %" PRId32 " back to axis %" PRId32, first, last);
  }
  int64_t shape[DLW_MAX_NDIM] = {1};
  int32_t count = 0;
  for (int32_t i = 0; i < tensor->ndim; i++) {
    const bool merges = count > 0 && i > first && i <= last;
    if (merges) {
      shape[count - 1] *= tensor->shape[i];
    } else {
      shape[count++] = tensor->shape[i];
    }
  }
  return dlw_tensor_reshape(tensor, shape, ndim - (last - first), out, error);
}
