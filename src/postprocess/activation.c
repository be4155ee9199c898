// Softmax and sigmoid. Each casts its input to the result, and works there.
#include "dlw/postprocess.h"
#include "lines.h"
#include "postprocess/kernels/activations.h"

/// Casts to float32 after taking the greatest value of each line off it, since the cast would round
/// away the differences between large values. A line's elements are `inner` apart in the result.
static dlw_status cast_differences(const dlw_tensor* tensor, size_t length, size_t inner,
                                   dlw_tensor* out, dlw_error* error) {
  dlw_tensor wide;
  DLW_TRY(dlw_tensor_to(tensor, DLW_FLOAT64, false, &wide, error));
  const size_t count = (size_t)dlw_tensor_numel(tensor);
  for (size_t i = 0; i * length < count; i++) {
    double* line = (double*)wide.storage->data + i / inner * inner * length + i % inner;
    double top = line[0];
    for (size_t j = 0; j < length; j++) top = DLW_MAX(top, line[j * inner]);
    for (size_t j = 0; j < length; j++) line[j * inner] -= top;
  }
  const dlw_status status = dlw_tensor_to(&wide, DLW_FLOAT32, false, out, error);
  dlw_tensor_release(&wide);
  return status;
}

static dlw_status normalize(const dlw_tensor* tensor, int64_t axis, bool is_log, dlw_tensor* out,
                            dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_lines lines;
  DLW_TRY(dlw_lines_open(tensor, axis, &lines, error));
  const size_t length = (size_t)lines.length;
  size_t inner = 1;
  for (int32_t i = lines.axis + 1; i < tensor->ndim; i++) inner *= (size_t)tensor->shape[i];
  DLW_TRY(dlw_dtype_fits_float32(tensor->dtype)
              ? dlw_tensor_to(tensor, DLW_FLOAT32, false, out, error)
              : cast_differences(tensor, length, inner, out, error));
  for (size_t i = 0; i < (size_t)dlw_tensor_numel(tensor); i += length * inner) {
    dlw_softmax_columns((float*)out->storage->data + i, length, inner, is_log);
  }
  return DLW_OK;
}

dlw_status dlw_scores_softmax(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                              dlw_error* error) {
  return normalize(scores, axis, false, out, error);
}

dlw_status dlw_scores_log_softmax(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                                  dlw_error* error) {
  return normalize(scores, axis, true, out, error);
}

dlw_status dlw_scores_sigmoid(const dlw_tensor* scores, dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(scores);
  DLW_REQUIRE(out);
  DLW_TRY(dlw_tensor_to(scores, DLW_FLOAT32, false, out, error));
  const size_t count = (size_t)dlw_tensor_numel(out);
  // Engines swap in optimized code only between calls, so the kernel gets its work in pieces.
  for (size_t i = 0; i < count; i += DLW_TILE_ELEMENTS) {
    dlw_sigmoid_run((float*)out->storage->data + i, DLW_MIN(count - i, DLW_TILE_ELEMENTS));
  }
  return DLW_OK;
}
