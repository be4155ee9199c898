// Exports that allocate, read and write.
#include "core/tensor.h"
#include "core/value.h"
#include "gather.h"

DLW_EXPORT(meta, const int64_t* shape, const int64_t* strides, int32_t ndim, DLDataType dtype,
           DLDevice device, dlw_tensor* out) {
  return dlw_tensor_meta(shape, strides, ndim, dtype, device, out, error);
}

DLW_EXPORT(empty, const int64_t* shape, const int64_t* strides, int32_t ndim, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_tensor_empty(shape, strides, ndim, dtype, out, error);
}

DLW_EXPORT(zeros, const int64_t* shape, int32_t ndim, DLDataType dtype, dlw_tensor* out) {
  return dlw_tensor_zeros(shape, ndim, dtype, out, error);
}

DLW_EXPORT(to, const dlw_tensor* tensor, DLDataType dtype, bool saturate, dlw_tensor* out) {
  return dlw_tensor_to(tensor, dtype, saturate, out, error);
}

DLW_EXPORT(contiguous, const dlw_tensor* tensor, dlw_tensor* out) {
  return dlw_tensor_contiguous(tensor, out, error);
}

DLW_EXPORT(reshape, const dlw_tensor* tensor, const int64_t* shape, int32_t ndim, dlw_tensor* out) {
  return dlw_tensor_reshape(tensor, shape, ndim, out, error);
}

DLW_EXPORT(flatten, const dlw_tensor* tensor, int64_t start, int64_t end, dlw_tensor* out) {
  return dlw_tensor_flatten(tensor, start, end, out, error);
}

DLW_EXPORT(copy_from, const dlw_tensor* target, const dlw_tensor* source) {
  return dlw_tensor_copy_from(target, source, error);
}

/// Copies the elements that `layout`, a meta tensor, picks from `bytes`.
DLW_EXPORT(gather, const dlw_tensor* layout, dlw_loan bytes, dlw_tensor* out) {
  dlw_storage lent = {.nbits = 8 * bytes.nbytes};
  dlw_tensor picked = *layout;
  picked.storage = &lent;
  picked.offset = 0;
  DLW_TRY(dlw_tensor_as_strided(&picked, layout->shape, layout->strides, layout->ndim,
                                layout->offset, error));
  return dlw_loan_gather(&bytes, 0, &picked, picked.dtype, out, error);
}

/// An integer that JS gives as a number comes as a float.
DLW_EXPORT(get, const dlw_tensor* tensor, const int64_t* index, int32_t count, dlw_scalar* value) {
  DLW_TRY(dlw_tensor_get(tensor, index, count, value, error));
  if (!dlw_dtype_is_float(tensor->dtype) && tensor->dtype.bits < 64) {
    *value = (dlw_scalar){DLW_SCALAR_FLOAT, {.real = (double)value->as.integer}};
  }
  return DLW_OK;
}

DLW_EXPORT(set, const dlw_tensor* tensor, const int64_t* index, int32_t count, dlw_scalar value) {
  return dlw_tensor_set(tensor, index, count, &value, error);
}

DLW_EXPORT(fill, const dlw_tensor* tensor, dlw_scalar value) {
  return dlw_tensor_fill(tensor, &value, error);
}

DLW_EXPORT(write, const dlw_tensor* tensor, int64_t first, const uint8_t* values, DLDataType dtype,
           int32_t count) {
  return dlw_tensor_write(tensor, first, values, dtype, count, error);
}

DLW_EXPORT(round_real, double value, DLDataType dtype, double* rounded) {
  *rounded = dlw_real_round(value, dtype);
  return DLW_OK;
}

DLW_EXPORT(approximate_real, double nearest, int32_t side, DLDataType dtype, double* value) {
  *value = dlw_real_approximate(nearest, side, dtype);
  return DLW_OK;
}
