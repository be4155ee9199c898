// Exports for quantization.
#include "quantize/quantize.h"

#include "core/text.h"
#include "wasm/export.h"

DLW_SHARE_CONSTANT(DLW_ENCODING_COUNT);

DLW_EXPORT(dequantize, const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_dequantize(tensor, linear, dtype, out, error);
}

DLW_EXPORT(quantize, const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_quantize(tensor, linear, dtype, out, error);
}

DLW_EXPORT(quantize_scale, const dlw_tensor* tensor, const dlw_linear* linear, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_quantize_scale(tensor, linear, dtype, out, error);
}

/// The name is empty for a number that ggml has retired.
DLW_EXPORT(describe_encoding, int32_t number, dlw_name* name, int32_t* size, int32_t* nbytes,
           bool* is_decoded) {
  const dlw_encoding* encoding = &DLW_ENCODINGS[number];
  if (encoding->name != NULL) dlw_text_format(name->text, sizeof name->text, "%s", encoding->name);
  *size = encoding->block_values;
  *nbytes = encoding->block_bytes;
  *is_decoded = encoding->decode != NULL;
  return DLW_OK;
}

DLW_EXPORT(dequantize_blocks, const dlw_tensor* bytes, int32_t number, DLDataType dtype,
           dlw_tensor* out) {
  return dlw_dequantize_blocks(bytes, &DLW_ENCODINGS[number], dtype, out, error);
}
