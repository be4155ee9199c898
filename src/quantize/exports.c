// Exports for quantization. Each works on the subject.
#include "core/text.h"
#include "quantize.h"
#include "wasm/exchange.h"

/// The scale and the zero point, in that order. Those that are tensors are the others, in turn.
typedef struct dlw_linear_options {
  double numbers[2];
  int32_t are_tensors[2];
  int32_t block_ndim;  ///< -1 for no block.
  int64_t block[DLW_MAX_NDIM];
} dlw_linear_options;
DLW_SHARE(dlw_linear_options);
DLW_SHARE_CONSTANT(DLW_ENCODING_COUNT);

typedef dlw_status linear_function(const dlw_tensor*, const dlw_linear*, DLDataType, dlw_tensor*,
                                   dlw_error*);

static dlw_status call_linear(linear_function* function, uint32_t dtype) {
  const dlw_linear_options* options = DLW_JS_RECORD(dlw_linear_options);
  const int32_t* are_tensors = options->are_tensors;
  const dlw_linear linear = {
      {are_tensors[0] ? &dlw_js.others[0] : NULL, (float)options->numbers[0]},
      {are_tensors[1] ? &dlw_js.others[are_tensors[0]] : NULL, (float)options->numbers[1]},
      options->block_ndim < 0 ? NULL : options->block,
      options->block_ndim,
  };
  dlw_tensor result;
  return dlw_js_return(
      function(DLW_JS_SUBJECT, &linear, dlw_js_dtype(dtype), &result, DLW_JS_ERROR), &result);
}

DLW_EXPORT(dequantize) dlw_status js_dequantize(uint32_t dtype) {
  return call_linear(dlw_dequantize, dtype);
}

DLW_EXPORT(quantize) dlw_status js_quantize(uint32_t dtype) {
  return call_linear(dlw_quantize, dtype);
}

DLW_EXPORT(quantize_scale) dlw_status js_quantize_scale(uint32_t dtype) {
  return call_linear(dlw_quantize_scale, dtype);
}

/// Returns its name, and as numbers a block's values, its bytes, and whether it is decoded.
DLW_EXPORT(describe_encoding) bool js_describe_encoding(int32_t number) {
  const dlw_encoding* encoding = &DLW_ENCODINGS[number];
  if (encoding->name == NULL) return false;
  dlw_text_format(dlw_js.name, sizeof dlw_js.name, "%s", encoding->name);
  dlw_js.numbers[0] = encoding->block_values;
  dlw_js.numbers[1] = encoding->block_bytes;
  dlw_js.numbers[2] = encoding->decode != NULL;
  return true;
}

DLW_EXPORT(dequantize_blocks) dlw_status js_dequantize_blocks(int32_t number, uint32_t dtype) {
  dlw_tensor result;
  return dlw_js_return(dlw_dequantize_blocks(DLW_JS_SUBJECT, &DLW_ENCODINGS[number],
                                             dlw_js_dtype(dtype), &result, DLW_JS_ERROR),
                       &result);
}
