// ONNX's linear quantization, in tiles of float32.
#include <math.h>

#include "core/text.h"
#include "parameters.h"
#include "quantize/kernels/affine.h"
#include "values.h"

DLW_SCRATCH struct {
  float input[DLW_QUANTIZE_TILE], output[DLW_QUANTIZE_TILE];
  float scales[DLW_QUANTIZE_TILE], zero_points[DLW_QUANTIZE_TILE];
} rooms;

/// One call. What it owns starts as zeros, and goes to release_job() on every path.
typedef struct job {
  const dlw_tensor* input;
  dlw_tensor gathered;  ///< What `input` points to, if the caller's had to be copied.
  DLDataType dtype;     ///< Of the result.
  const dlw_quantize_options* options;
  dlw_quantize_parameter scale, zero_point;
} job;

static job start_job(const dlw_tensor* input, DLDataType dtype,
                     const dlw_quantize_options* options) {
  static const dlw_quantize_options DEFAULTS = {0};
  return (job){.input = input, .dtype = dtype, .options = options != NULL ? options : &DEFAULTS};
}

static void release_job(job* work) {
  dlw_tensor_release(&work->gathered);
  dlw_tensor_release(&work->scale.numbers);
  dlw_tensor_release(&work->zero_point.numbers);
}

/// Tiles come in row-major order. For a transposed input, one copy is twice as fast as that.
static dlw_status open_input(job* work, dlw_error* error) {
  const dlw_tensor* input = work->input;
  DLW_TRY(dlw_tensor_require_reals(input, error));
  if (input->ndim < 2 || dlw_magnitude(input->strides[input->ndim - 1]) <= 1) return DLW_OK;
  DLW_TRY(dlw_tensor_contiguous(input, &work->gathered, error));
  work->input = &work->gathered;
  return DLW_OK;
}

static bool has_scale(const job* work) {
  return work->options->scales != NULL || work->options->has_scale;
}

static dlw_status read_scale(job* work, dlw_error* error) {
  const dlw_quantize_options* options = work->options;
  return dlw_quantize_parameter_read(work->input, options, options->scales,
                                     options->has_scale ? options->scale : 1, "scale", &work->scale,
                                     error);
}

static dlw_status read_zero_point(job* work, dlw_error* error) {
  const dlw_quantize_options* options = work->options;
  return dlw_quantize_parameter_read(work->input, options, options->zero_points,
                                     options->zero_point, "zeroPoint", &work->zero_point, error);
}

/// Writes the parameter of each element of the present tile to `room`.
static void spread_over_tile(dlw_quantize_parameter* parameter, const dlw_tiling* tiling,
                             float* room) {
  // No tile is larger than the first, so a single number is written once.
  if (tiling->first == 0 || parameter->numbers.ndim > 0)
    dlw_spread_read(&parameter->spread, room, tiling->count);
}

static dlw_status apply(job* work, dlw_affine_kernel* kernel, bool saturate, dlw_tensor* out,
                        dlw_error* error) {
  dlw_tensor result;
  DLW_TRY(
      dlw_tensor_empty(work->input->shape, NULL, work->input->ndim, work->dtype, &result, error));
  const dlw_tiled tensors[] = {
      {.tensor = work->input, .dtype = DLW_FLOAT32, .room = rooms.input},
      {&result, DLW_FLOAT32, rooms.output, .is_output = true, .saturate = saturate},
  };
  dlw_tiling tiling;
  dlw_tiling_open(tensors, 2, DLW_QUANTIZE_TILE, DLW_TILING_FLAT, &tiling);
  while (dlw_tiling_next(&tiling)) {
    spread_over_tile(&work->scale, &tiling, rooms.scales);
    spread_over_tile(&work->zero_point, &tiling, rooms.zero_points);
    kernel(tiling.data[0], rooms.scales, rooms.zero_points, tiling.data[1], tiling.count);
  }
  *out = result;
  return DLW_OK;
}

static dlw_status dequantize(job* work, dlw_tensor* out, dlw_error* error) {
  DLW_TRY(dlw_dequantized_dtype_validate(work->dtype, error));
  DLW_TRY(read_scale(work, error));
  DLW_TRY(read_zero_point(work, error));
  DLW_TRY(open_input(work, error));
  return apply(work, dlw_affine_restore, false, out, error);
}

dlw_status dlw_tensor_dequantize(const dlw_tensor* tensor, DLDataType dtype,
                                 const dlw_quantize_options* options, dlw_tensor* out,
                                 dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_REQUIRE(out);
  job work = start_job(tensor, dtype, options);
  const dlw_status status = dequantize(&work, out, error);
  release_job(&work);
  return status;
}

static dlw_status require_code_dtype(DLDataType dtype, dlw_error* error) {
  DLW_TRY(dlw_dtype_validate(dtype, error));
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

static float greatest_value(DLDataType dtype) {
  if (dlw_dtype_is_integer(dtype)) return (float)dlw_dtype_max(dtype);
  const dlw_float_format* format = dlw_float_format_of(dtype);
  const uint32_t bits = dlw_float_decode(format, format->max_code);
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static dlw_status choose_scale(job* work, dlw_error* error) {
  if (work->dtype.code == kDLUInt) {
    return DLW_FAIL(error, DLW_INVALID, "%s has no sign, so it needs a scale",
                    dlw_dtype_name(work->dtype).text);
  }
  DLW_TRY(dlw_quantize_parameter_zeros(work->input, work->options, &work->scale, error));
  dlw_spread peaks = work->scale.spread;  // a copy, which leaves the original at its start
  const dlw_tiled input = {.tensor = work->input, .dtype = DLW_FLOAT32, .room = rooms.input};
  dlw_tiling tiling;
  dlw_tiling_open(&input, 1, DLW_QUANTIZE_TILE, DLW_TILING_FLAT, &tiling);
  while (dlw_tiling_next(&tiling)) dlw_spread_raise(&peaks, tiling.data[0], tiling.count);

  const float greatest = greatest_value(work->dtype);
  float* scales = dlw_quantize_parameter_data(&work->scale);
  for (int64_t i = dlw_tensor_numel(&work->scale.numbers); i-- > 0;) {
    const float scale = scales[i] / greatest;
    scales[i] = scale == 0 ? 1 : scale;
  }
  return DLW_OK;
}

static dlw_status quantize(job* work, dlw_tensor* out, dlw_error* error) {
  DLW_TRY(require_code_dtype(work->dtype, error));
  DLW_TRY(open_input(work, error));
  DLW_TRY(has_scale(work) ? read_scale(work, error) : choose_scale(work, error));
  DLW_TRY(read_zero_point(work, error));
  const float* zero_points = dlw_quantize_parameter_data(&work->zero_point);
  for (int64_t i = dlw_tensor_numel(&work->zero_point.numbers); i-- > 0;)
    DLW_TRY(check_zero_point(zero_points[i], work->dtype, error));
  const bool rounds = dlw_dtype_is_integer(work->dtype);
  return apply(work, rounds ? dlw_affine_round : dlw_affine_divide, true, out, error);
}

dlw_status dlw_tensor_quantize(const dlw_tensor* tensor, DLDataType dtype,
                               const dlw_quantize_options* options, dlw_tensor* out,
                               dlw_tensor* chosen_scales, dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_REQUIRE(out);
  job work = start_job(tensor, dtype, options);
  if (!has_scale(&work)) DLW_REQUIRE(chosen_scales);
  const dlw_status status = quantize(&work, out, error);
  if (status == DLW_OK && !has_scale(&work))
    *chosen_scales = dlw_tensor_retain(&work.scale.numbers);
  release_job(&work);
  return status;
}
