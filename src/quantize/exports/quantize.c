// Exports for quantization.
#include "dlw/quantize.h"

#include "core/text.h"
#include "quantize/kernels/encodings.h"
#include "wasm/export.h"

DLW_SHARE_CONSTANT(DLW_ENCODING_COUNT);

DLW_EXPORT(quantize, const dlw_tensor* tensor, DLDataType dtype,
           const dlw_quantize_options* options, dlw_tensor* out, dlw_tensor* chosen_scales) {
  return dlw_tensor_quantize(tensor, dtype, options, out, chosen_scales, error);
}

DLW_EXPORT(dequantize, const dlw_tensor* tensor, DLDataType dtype,
           const dlw_quantize_options* options, dlw_tensor* out) {
  return dlw_tensor_dequantize(tensor, dtype, options, out, error);
}

/// The name is empty for a number that ggml has retired.
DLW_EXPORT(describe_encoding, int32_t number, dlw_name* name, int32_t* size, int32_t* nbytes,
           bool* is_decoded) {
  dlw_encoding_info info;
  if (dlw_encoding_describe(number, &info, NULL) != DLW_OK) return DLW_OK;
  dlw_text_format(name->text, sizeof name->text, "%s", info.name);
  *size = info.block_values;
  *nbytes = info.block_bytes;
  *is_decoded = info.is_decoded;
  return DLW_OK;
}

DLW_EXPORT(dequantize_blocks, const dlw_tensor* bytes, int32_t number, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_tensor_dequantize_blocks(bytes, number, dtype, out, error);
}
