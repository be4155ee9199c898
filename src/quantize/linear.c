// ONNX's linear quantization. Each tile is cast to float32, changed in place, and cast to its
// dtype.
#include <math.h>

#include "core/text.h"
#include "parameters.h"
#include "quantize/kernels/affine.h"
#include "tiles.h"

DLW_SCRATCH float scratch[2][DLW_TILE_VALUES];

/// All that a call holds. It starts as zeros, and goes to finish() on every path.
typedef struct job {
  dlw_tiles source, target;
  dlw_numbers scale, zero_point;
} job;

/// Releases the job, but for `result`, which goes to `out` unless `status` is a failure.
static dlw_status finish(job* work, dlw_status status, const dlw_tensor* result, dlw_tensor* out) {
  if (status == DLW_OK) *out = dlw_tensor_retain(result);
  dlw_tensor_release(&work->source.tensor);
  dlw_tensor_release(&work->target.tensor);
  dlw_tensor_release(&work->scale.tensor);
  dlw_tensor_release(&work->zero_point.tensor);
  return status;
}

static dlw_status open_inputs(job* work, const dlw_tensor* tensor, const dlw_linear* linear,
                              dlw_error* error) {
  DLW_TRY(dlw_numbers_read(tensor, linear, &linear->scale, "scale", &work->scale, error));
  DLW_TRY(
      dlw_numbers_read(tensor, linear, &linear->zero_point, "zeroPoint", &work->zero_point, error));
  return dlw_tiles_open(tensor, &work->source, error);
}

static void apply(job* work, dlw_affine_kernel* kernel) {
  dlw_numbers* const parameters[] = {&work->scale, &work->zero_point};
  for (size_t count; (count = dlw_tiles_count(&work->target)) > 0; dlw_tiles_write(&work->target)) {
    for (size_t i = 0; i < 2; i++) {
      const bool is_filled = work->target.done > 0 && parameters[i]->tensor.ndim == 0;
      if (!is_filled) dlw_spread_read(&parameters[i]->spread, scratch[i], count);
    }
    float* values = dlw_tiles_room(&work->target);
    dlw_tiles_read(&work->source, values);
    kernel(values, scratch[0], scratch[1], count);
  }
}

static dlw_status dequantize(job* work, const dlw_tensor* tensor, const dlw_linear* linear,
                             DLDataType dtype, dlw_error* error) {
  DLW_TRY(dlw_tiles_require_float(dtype, error));
  DLW_TRY(open_inputs(work, tensor, linear, error));
  DLW_TRY(dlw_tiles_create(tensor->shape, tensor->ndim, dtype, false, &work->target, error));
  apply(work, dlw_affine_restore);
  return DLW_OK;
}

static dlw_status require_code_dtype(DLDataType dtype, dlw_error* error) {
  const bool is_integer = dlw_dtype_is_integer(dtype) && dtype.bits > 1 && 16 % dtype.bits == 0;
  const bool is_float =
      dlw_dtype_is_float(dtype) && dtype.bits <= 8 && dtype.code != kDLFloat8_e8m0fnu;
  if (dtype.lanes == 1 && (is_integer || is_float)) return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED,
                  "cannot quantize to %s: use an integer of 2, 4, 8 or 16 bits, or a signed float "
                  "of at most 8",
                  dlw_dtype_name(dtype).text);
}

/// A zero point is the code that stands for 0, so `dtype` must hold it.
static dlw_status check_zero_point(float zero, DLDataType dtype, dlw_error* error) {
  const bool is_integer = dlw_dtype_is_integer(dtype);
  const bool is_whole = is_integer && isfinite(zero) && zero == rintf(zero);
  if (zero == 0 ||
      (is_whole && zero >= (float)dlw_dtype_min(dtype) && zero <= (float)dlw_dtype_max(dtype))) {
    return DLW_OK;
  }
  dlw_name text;
  dlw_text_spell_real(zero, &text);
  return DLW_FAIL(error, is_whole ? DLW_RANGE : DLW_INVALID, "zeroPoint must be %s %s, not %s",
                  is_integer ? "a value of" : "0 for", dlw_dtype_name(dtype).text, text.text);
}

static dlw_status quantize(job* work, const dlw_tensor* tensor, const dlw_linear* linear,
                           DLDataType dtype, dlw_error* error) {
  DLW_TRY(require_code_dtype(dtype, error));
  DLW_TRY(open_inputs(work, tensor, linear, error));
  for (int64_t i = dlw_tensor_numel(&work->zero_point.tensor); i-- > 0;) {
    DLW_TRY(check_zero_point(dlw_numbers_data(&work->zero_point)[i], dtype, error));
  }
  DLW_TRY(dlw_tiles_create(tensor->shape, tensor->ndim, dtype, true, &work->target, error));
  apply(work, dlw_dtype_is_integer(dtype) ? dlw_affine_round : dlw_affine_divide);
  return DLW_OK;
}

static float greatest_value(DLDataType dtype) {
  if (dlw_dtype_is_integer(dtype)) return (float)dlw_dtype_max(dtype);
  const dlw_float_format* format = dlw_float_format_of(dtype);
  const uint32_t bits = dlw_float_decode(format, format->max_code);
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static dlw_status choose_scale(job* work, const dlw_tensor* tensor, const dlw_linear* linear,
                               DLDataType dtype, dlw_error* error) {
  DLW_TRY(require_code_dtype(dtype, error));
  if (dtype.code == kDLUInt) {
    return DLW_FAIL(error, DLW_INVALID, "%s has no sign, so it needs a scale",
                    dlw_dtype_name(dtype).text);
  }
  DLW_TRY(dlw_tiles_open(tensor, &work->source, error));
  DLW_TRY(dlw_numbers_zeros(tensor, linear, &work->scale, error));
  for (size_t count; (count = dlw_tiles_count(&work->source)) > 0;) {
    dlw_tiles_read(&work->source, scratch[0]);
    dlw_spread_raise(&work->scale.spread, scratch[0], count);
  }
  const float greatest = greatest_value(dtype);
  float* scales = dlw_numbers_data(&work->scale);
  for (int64_t i = dlw_tensor_numel(&work->scale.tensor); i-- > 0;) {
    const float scale = scales[i] / greatest;
    scales[i] = scale == 0 ? 1 : scale;
  }
  return DLW_OK;
}

dlw_status dlw_dequantize(const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
                          dlw_tensor* out, dlw_error* error) {
  job work = {0};
  return finish(&work, dequantize(&work, tensor, linear, dtype, error), &work.target.tensor, out);
}

dlw_status dlw_quantize(const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
                        dlw_tensor* out, dlw_error* error) {
  job work = {0};
  return finish(&work, quantize(&work, tensor, linear, dtype, error), &work.target.tensor, out);
}

dlw_status dlw_quantize_scale(const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
                              dlw_tensor* out, dlw_error* error) {
  job work = {0};
  return finish(&work, choose_scale(&work, tensor, linear, dtype, error), &work.scale.tensor, out);
}
