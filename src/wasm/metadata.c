// Exports for sizes and a tensor's metadata.
#include "core/size.h"
#include "core/tensor.h"
#include "export.h"

DLW_EXPORT(require_values, DLDataType dtype) { return dlw_dtype_require_values(dtype, error); }

/// `exact` lifts the limit of a JS number.
DLW_EXPORT(data_size, int64_t numel, DLDataType dtype, bool exact, dlw_scalar* nbytes) {
  nbytes->kind = DLW_SCALAR_INT;
  return (exact ? dlw_data_size : dlw_data_size_limited)(numel, dtype, &nbytes->as.integer, error);
}

typedef int64_t dlw_per_axis[DLW_MAX_NDIM];

DLW_EXPORT(shape_strides, const int64_t* shape, int32_t ndim, dlw_per_axis* strides) {
  return dlw_shape_strides(shape, ndim, *strides, error);
}

DLW_EXPORT(measure, const dlw_tensor* tensor, int64_t* numel, int64_t* nbytes, bool* contiguous) {
  *numel = dlw_tensor_numel(tensor);
  *nbytes = dlw_tensor_nbytes(tensor);
  *contiguous = dlw_tensor_is_contiguous(tensor);
  return DLW_OK;
}

DLW_EXPORT(resolve_axis, int64_t axis, int32_t ndim, int32_t* resolved) {
  return dlw_axis_resolve(axis, ndim, resolved, error);
}

DLW_EXPORT(is_aligned, const dlw_tensor* tensor, int64_t bytes, bool* answer) {
  *answer = dlw_tensor_is_aligned(tensor, bytes);
  return DLW_OK;
}

/// With `own_bytes`, only of a view whose bytes can be handed out.
DLW_EXPORT(address_of, const dlw_tensor* tensor, bool own_bytes, void** address) {
  return (own_bytes ? dlw_tensor_bytes : dlw_tensor_data_ptr)(tensor, address, error);
}

/// Whether the tensor is just a run of whole bytes.
DLW_EXPORT(is_byte_run, const dlw_tensor* tensor, bool* answer) {
  *answer = dlw_tensor_is_contiguous(tensor) && dlw_tensor_is_aligned(tensor, 1) &&
            (dlw_tensor_numel(tensor) & 7) * dlw_dtype_width_bits(tensor->dtype) % 8 == 0;
  return DLW_OK;
}

/// The tensor's reach in bytes, exact for a meta tensor of any size.
DLW_EXPORT(byte_span, const dlw_tensor* tensor, int64_t* first, int64_t* end) {
  const dlw_reach reach = dlw_tensor_reach(tensor);
  DLW_TRY(dlw_data_size_limited(reach.first, tensor->dtype, first, error));
  return dlw_data_size_limited(reach.end, tensor->dtype, end, error);
}

DLW_EXPORT(require_data, const dlw_tensor* tensor, bool writable) {
  return (writable ? dlw_tensor_require_writable : dlw_tensor_require_data)(tensor, error);
}
