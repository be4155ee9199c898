// Between real values and their few-bit codes. Inputs have any strides, and results are row-major.
#ifndef DLW_SRC_QUANTIZE_QUANTIZE_H_
#define DLW_SRC_QUANTIZE_QUANTIZE_H_

#include "dlw/dlw.h"
#include "quantize/kernels/encodings.h"

/// A scale or a zero point: `tensor`, or `number` where that is NULL.
typedef struct dlw_parameter {
  const dlw_tensor* tensor;
  float number;
} dlw_parameter;

/// A value is (code - zero_point) * scale.
typedef struct dlw_linear {
  dlw_parameter scale, zero_point;
  /// How many elements along each axis share a scale and a zero point. With NULL, those broadcast.
  const int64_t* block;
  int32_t block_ndim;
} dlw_linear;

/// ONNX's DequantizeLinear, computed in float32.
dlw_status dlw_dequantize(const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
                          dlw_tensor* out, dlw_error* error);
/// ONNX's QuantizeLinear, computed in float32. It saturates, and NaN gives an integer's zero point.
dlw_status dlw_quantize(const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
                        dlw_tensor* out, dlw_error* error);
/// The float32 scales that take each block's greatest finite magnitude to that of `dtype`. Of
/// `linear`, only the block counts: without one, there is a single scale.
dlw_status dlw_quantize_scale(const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
                              dlw_tensor* out, dlw_error* error);

/// Decodes uint8 `bytes`, whose last axis holds whole blocks.
dlw_status dlw_dequantize_blocks(const dlw_tensor* bytes, const dlw_encoding* encoding,
                                 DLDataType dtype, dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_QUANTIZE_QUANTIZE_H_
