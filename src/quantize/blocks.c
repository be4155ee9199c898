// Decoding a tensor of GGUF blocks.
#include "quantize.h"
#include "tiles.h"

static dlw_status check_blocks(const dlw_tensor* bytes, const dlw_encoding* encoding,
                               dlw_error* error) {
  if (encoding->decode == NULL) {
    return DLW_FAIL(error, DLW_UNSUPPORTED, "%s %s", encoding->name,
                    encoding->block_values == 1 ? "has plain numbers, not blocks: use bitcast()"
                                                : "is not among the encodings that are decoded");
  }
  if (!dlw_dtype_equal(bytes->dtype, DLW_DTYPE(kDLUInt, 8)) || bytes->ndim == 0 ||
      bytes->shape[bytes->ndim - 1] % encoding->block_bytes != 0) {
    return DLW_FAIL(error, DLW_INVALID,
                    "%s blocks are uint8 whose last axis is a multiple of %d, not %s%s",
                    encoding->name, encoding->block_bytes, dlw_dtype_name(bytes->dtype).text,
                    dlw_list_format(bytes->shape, bytes->ndim).text);
  }
  return dlw_tensor_require_data(bytes, error);
}

static void decode(const dlw_tensor* bytes, const dlw_encoding* encoding, dlw_tiles* values) {
  for (size_t count; (count = dlw_tiles_count(values)) > 0; dlw_tiles_write(values)) {
    const int64_t first_byte = values->done / encoding->block_values * encoding->block_bytes;
    encoding->decode(dlw_bit_pointer_byte(dlw_tensor_pointer(bytes)) + first_byte,
                     dlw_tiles_room(values), count / encoding->block_values);
  }
}

dlw_status dlw_dequantize_blocks(const dlw_tensor* bytes, const dlw_encoding* encoding,
                                 DLDataType dtype, dlw_tensor* out, dlw_error* error) {
  DLW_TRY(check_blocks(bytes, encoding, error));
  DLW_TRY(dlw_tiles_require_float(dtype, error));
  dlw_tensor decoded = *bytes;
  int64_t* row = &decoded.shape[decoded.ndim - 1];
  if (__builtin_mul_overflow(*row / encoding->block_bytes, encoding->block_values, row)) {
    return DLW_FAIL(error, DLW_OVERFLOW, "a row of %s has too many values", encoding->name);
  }
  dlw_tiles values;
  DLW_TRY(dlw_tiles_create(decoded.shape, decoded.ndim, dtype, false, &values, error));
  dlw_tensor packed;
  const dlw_status status = dlw_tensor_contiguous(bytes, &packed, error);
  if (status != DLW_OK) {
    dlw_tensor_release(&values.tensor);
    return status;
  }
  decode(&packed, encoding, &values);
  dlw_tensor_release(&packed);
  *out = values.tensor;
  return DLW_OK;
}
