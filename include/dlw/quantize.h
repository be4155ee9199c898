// Between real values and the few-bit codes that models store.
//
// The rules at the top of dlw.h hold here too. Inputs have any strides, and results are row-major.
#ifndef DLW_QUANTIZE_H_
#define DLW_QUANTIZE_H_

#include "dlw.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Linear quantization ----

/// A value is (code - zero point) * scale. NULL or all zeros means no scale and a zero point of 0.
typedef struct dlw_quantize_options {
  /// Tensors of any real dtype. Each broadcasts to the input, or has an element for each block.
  /// Where one is NULL, the number below serves for the whole input.
  const dlw_tensor* scales;
  const dlw_tensor* zero_points;
  bool has_scale;
  float scale;
  float zero_point;
  /// NULL, or how many elements along each axis share a scale and a zero point.
  const int64_t* block;
  int32_t block_ndim;
} dlw_quantize_options;

/// ONNX's QuantizeLinear, computed in float32. It saturates, and NaN gives an integer's zero point.
/// `dtype` is an integer of 2, 4, 8 or 16 bits, or a signed float of at most 8.
///
/// With no scale in `options`, it chooses those that take each block's greatest finite magnitude to
/// that of `dtype`, and writes them to `chosen_scales` as float32. Otherwise that is left alone,
/// and may be NULL.
dlw_status dlw_tensor_quantize(const dlw_tensor* tensor, DLDataType dtype,
                               const dlw_quantize_options* options, dlw_tensor* out,
                               dlw_tensor* chosen_scales, dlw_error* error);
/// ONNX's DequantizeLinear, computed in float32 and given as the float `dtype`. No scale means 1.
dlw_status dlw_tensor_dequantize(const dlw_tensor* tensor, DLDataType dtype,
                                 const dlw_quantize_options* options, dlw_tensor* out,
                                 dlw_error* error);

// ---- GGUF's block encodings ----
// An encoding goes by ggml's number for it, which is what a GGUF file stores.

typedef struct dlw_encoding_info {
  const char* name;      ///< Such as "Q4_K". It is never freed.
  int32_t block_values;  ///< 1 for plain numbers.
  int32_t block_bytes;
  bool is_decoded;  ///< Whether dlw_tensor_dequantize_blocks() takes it.
} dlw_encoding_info;

/// The number for a name such as "Q4_K", in ggml's letter case.
dlw_status dlw_encoding_parse(const char* name, int32_t* out, dlw_error* error);
/// DLW_INVALID for a number that is unknown, or that ggml has retired.
dlw_status dlw_encoding_describe(int32_t encoding, dlw_encoding_info* out, dlw_error* error);
/// The values that uint8 `bytes` stand for, equal to ggml's, as the float `dtype`. The last axis
/// holds whole blocks.
dlw_status dlw_tensor_dequantize_blocks(const dlw_tensor* bytes, int32_t encoding, DLDataType dtype,
                                        dlw_tensor* out, dlw_error* error);

#ifdef __cplusplus
}
#endif

#endif  // DLW_QUANTIZE_H_
