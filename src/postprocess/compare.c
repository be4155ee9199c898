// The range of a tensor's values, and which of them are above a bar.
#include <math.h>

#include "kernels/bits.h"
#include "postprocess.h"
#include "reader.h"

dlw_status dlw_minmax(const dlw_tensor* tensor, double out[2], dlw_error* error) {
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  dlw_tensor view = *tensor;
  for (int32_t i = 0; i < view.ndim; i++) {
    if (view.strides[i] == 0) view.shape[i] = DLW_MIN(view.shape[i], 1);  // repeats add nothing
  }
  dlw_reader reader;
  dlw_reader_open(&view, &reader);
  out[0] = INFINITY;
  out[1] = -INFINITY;
  DLW_EACH_TILE(&reader, 0, first) dlw_scan_range(&reader.tile, out);
  if (out[0] > out[1]) out[0] = out[1] = NAN;
  return DLW_OK;
}

dlw_status dlw_threshold(const dlw_tensor* tensor, const dlw_exact* bar, DLDataType dtype,
                         dlw_tensor* out, dlw_error* error) {
  DLW_SCRATCH uint8_t flags[DLW_TILE_ELEMENTS];
  const bool packs = dlw_dtype_equal(dtype, DLW_DTYPE(kDLUInt, 1));
  if (!packs && !dlw_dtype_equal(dtype, DLW_DTYPE(kDLBool, 8)) &&
      !dlw_dtype_equal(dtype, DLW_DTYPE(kDLUInt, 8))) {
    return DLW_FAIL(error, DLW_INVALID, "dtype must be bool, uint1 or uint8, not %s",
                    dlw_dtype_name(dtype).text);
  }
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  DLW_TRY(dlw_tensor_empty(tensor->shape, NULL, tensor->ndim, dtype, out, error));
  uint8_t* bytes = out->storage->data;
  dlw_reader reader;
  dlw_reader_open(tensor, &reader);
  DLW_EACH_TILE(&reader, 0, first) {
    dlw_scan_above(&reader.tile, bar, packs ? flags : bytes + first);
    if (packs) dlw_pack(flags, (dlw_place){bytes, first}, 1, 1, reader.tile.count);
  }
  return DLW_OK;
}
