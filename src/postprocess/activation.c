// Softmax and sigmoid. Each casts its input to the result, and works there.
#include "postprocess.h"
#include "postprocess/kernels/exponential.h"
#include "reader.h"

/// Takes each line's greatest value off it before the cast to float32, which would round away the
/// differences between large values. `inner` is the product of the axes after that of the lines.
static void subtract_greatest(const dlw_lines* lines, int64_t inner, float* out) {
  dlw_reader reader;
  dlw_reader_open(&lines->line, &reader);
  for (int64_t i = 0; i < lines->count; i++) {
    const int64_t shift = dlw_tensor_distance(&lines->starts, lines->starts.ndim, i);
    double range[] = {0, -__builtin_inf()};
    DLW_EACH_TILE(&reader, shift, first) dlw_scan_range(&reader.tile, range);
    int64_t at = i / inner * inner * lines->length + i % inner;
    DLW_EACH_TILE(&reader, shift, first) {
      for (size_t j = 0; j < reader.tile.count; j++, at += inner) {
        out[at] = (float)(dlw_tile_value(&reader.tile, j) - range[1]);
      }
    }
  }
}

dlw_status dlw_softmax(const dlw_tensor* tensor, int64_t axis, dlw_tensor* out, dlw_error* error) {
  dlw_lines lines;
  DLW_TRY(dlw_lines_open(tensor, axis, &lines, error));
  DLW_TRY(dlw_tensor_to(tensor, DLW_FLOAT32, false, out, error));
  const size_t count = (size_t)dlw_tensor_numel(out);
  if (count == 0) return DLW_OK;
  const size_t inner = out->ndim == 0 ? 1 : (size_t)out->strides[lines.axis];
  float* values = (float*)out->storage->data;
  if (!dlw_dtype_fits_float32(tensor->dtype)) subtract_greatest(&lines, (int64_t)inner, values);
  for (size_t i = 0; i < count; i += (size_t)lines.length * inner) {
    dlw_softmax_columns(values + i, (size_t)lines.length, inner);
  }
  return DLW_OK;
}

dlw_status dlw_sigmoid(const dlw_tensor* tensor, dlw_tensor* out, dlw_error* error) {
  DLW_TRY(dlw_tensor_to(tensor, DLW_FLOAT32, false, out, error));
  const size_t count = (size_t)dlw_tensor_numel(out);
  // Engines swap in optimized code only between calls, so the kernel gets its work in pieces.
  for (size_t i = 0; i < count; i += DLW_TILE_ELEMENTS) {
    dlw_sigmoid_run((float*)out->storage->data + i, DLW_MIN(count - i, DLW_TILE_ELEMENTS));
  }
  return DLW_OK;
}
