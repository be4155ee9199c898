// Exports that give a view of a tensor.
#include "core/tensor.h"
#include "export.h"

/// The library's views change a tensor in place.
static dlw_view* start(dlw_view* view, const dlw_tensor* tensor) {
  *view = *tensor;
  return view;
}

DLW_EXPORT(slice, const dlw_tensor* tensor, const dlw_slice* slices, int32_t count,
           dlw_view* view) {
  return dlw_tensor_slice(start(view, tensor), slices, count, error);
}

DLW_EXPORT(select, const dlw_tensor* tensor, int64_t axis, int64_t index, dlw_view* view) {
  return dlw_tensor_select(start(view, tensor), axis, index, error);
}

DLW_EXPORT(flip, const dlw_tensor* tensor, const int64_t* axes, int32_t count, dlw_view* view) {
  return dlw_tensor_view_axes(start(view, tensor), dlw_tensor_flip, axes, count, error);
}

DLW_EXPORT(permute, const dlw_tensor* tensor, const int64_t* axes, int32_t count, dlw_view* view) {
  return dlw_tensor_permute(start(view, tensor), axes, count, error);
}

DLW_EXPORT(transpose, const dlw_tensor* tensor, int64_t a, int64_t b, dlw_view* view) {
  return dlw_tensor_transpose(start(view, tensor), a, b, error);
}

DLW_EXPORT(reverse_axes, const dlw_tensor* tensor, dlw_view* view) {
  dlw_tensor_reverse_axes(start(view, tensor));
  return DLW_OK;
}

DLW_EXPORT(squeeze, const dlw_tensor* tensor, const int64_t* axes, int32_t count, dlw_view* view) {
  return dlw_tensor_view_axes(start(view, tensor), dlw_tensor_squeeze, axes, count, error);
}

DLW_EXPORT(squeeze_all, const dlw_tensor* tensor, dlw_view* view) {
  dlw_tensor_squeeze_all(start(view, tensor));
  return DLW_OK;
}

DLW_EXPORT(unsqueeze, const dlw_tensor* tensor, int64_t axis, dlw_view* view) {
  return dlw_tensor_unsqueeze(start(view, tensor), axis, error);
}

DLW_EXPORT(view_as, const dlw_tensor* tensor, const int64_t* shape, int32_t ndim, dlw_view* view) {
  return dlw_tensor_view(start(view, tensor), shape, ndim, error);
}

DLW_EXPORT(broadcast_to, const dlw_tensor* tensor, const int64_t* shape, int32_t ndim,
           dlw_view* view) {
  return dlw_tensor_broadcast_to(start(view, tensor), shape, ndim, error);
}

DLW_EXPORT(as_strided, const dlw_tensor* tensor, const int64_t* shape, const int64_t* strides,
           int32_t ndim, int64_t offset, dlw_view* view) {
  return dlw_tensor_as_strided(start(view, tensor), shape, strides, ndim, offset, error);
}

DLW_EXPORT(bitcast, const dlw_tensor* tensor, DLDataType dtype, dlw_view* view) {
  return dlw_tensor_bitcast(start(view, tensor), dtype, error);
}
