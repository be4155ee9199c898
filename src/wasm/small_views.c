// permute and slice for views of up to 4 axes in 32-bit numbers. See js/runtime/small-views.js.
#include "exchange.h"
#include "kernels/kernel.h"

/// Stands for DLW_OPEN, and as a step marks an index.
enum { DLW_SMALL_NONE = -(1 << 30) };
DLW_SHARE_CONSTANT(DLW_SMALL_NONE);

/// Only the layout: these views read and change nothing else.
DLW_TEMPLATE void widen(dlw_tensor* tensor) {
  tensor->ndim = dlw_js.small.ndim;
  tensor->offset = dlw_js.small.offset;
  DLW_UNROLL
  for (int i = 0; i < DLW_SMALL_AXES; i++) {
    tensor->shape[i] = dlw_js.small.dims[i][0];
    tensor->strides[i] = dlw_js.small.dims[i][1];
  }
}

DLW_TEMPLATE dlw_status narrow(dlw_status status, const dlw_tensor* tensor) {
  dlw_js.small.ndim = tensor->ndim;
  dlw_js.small.offset = (int32_t)tensor->offset;
  DLW_UNROLL
  for (int i = 0; i < DLW_SMALL_AXES; i++) {
    dlw_js.small.dims[i][0] = (int32_t)tensor->shape[i];
    dlw_js.small.dims[i][1] = (int32_t)tensor->strides[i];
  }
  return status;
}

DLW_PRIMITIVE(permute_small) dlw_status js_permute_small(int32_t count) {
  dlw_tensor tensor;
  int64_t axes[DLW_SMALL_AXES];
  widen(&tensor);
  DLW_UNROLL
  for (int i = 0; i < DLW_SMALL_AXES; i++) axes[i] = dlw_js.small.parameters[i];
  return narrow(dlw_tensor_permute(&tensor, axes, count, &dlw_js.error), &tensor);
}

DLW_TEMPLATE int64_t widen_end(int32_t end) { return end == DLW_SMALL_NONE ? DLW_OPEN : end; }

DLW_PRIMITIVE(slice_small) dlw_status js_slice_small(int32_t count) {
  dlw_tensor tensor;
  dlw_slice slices[DLW_SMALL_AXES];
  widen(&tensor);
  DLW_UNROLL
  for (size_t i = 0; i < DLW_SMALL_AXES; i++) {
    const int32_t* spec = &dlw_js.small.parameters[3 * i];
    slices[i] =
        (dlw_slice){widen_end(spec[0]), widen_end(spec[1]), spec[2], spec[2] == DLW_SMALL_NONE};
  }
  return narrow(dlw_tensor_slice(&tensor, slices, count, &dlw_js.error), &tensor);
}
