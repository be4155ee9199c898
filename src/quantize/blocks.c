// GGUF's block encodings: finding one, and decoding a tensor of its blocks.
#include "dlw/quantize.h"
#include "values.h"

DLW_SCRATCH float room[DLW_QUANTIZE_TILE];

dlw_status dlw_encoding_parse(const char* name, int32_t* out, dlw_error* error) {
  DLW_REQUIRE(name);
  DLW_REQUIRE(out);
  for (int32_t i = 0; i < DLW_ENCODING_COUNT; i++) {
    if (DLW_ENCODINGS[i].name == NULL || strcmp(DLW_ENCODINGS[i].name, name) != 0) continue;
    *out = i;
    return DLW_OK;
  }
  return DLW_FAIL(error, DLW_INVALID, "unknown encoding '%.64s': names look like Q4_K or Q8_0",
                  name);
}

static dlw_status find_encoding(int32_t number, const dlw_encoding** out, dlw_error* error) {
  if (number < 0 || number >= DLW_ENCODING_COUNT || DLW_ENCODINGS[number].name == NULL) {
    return DLW_FAIL(error, DLW_INVALID, "no encoding has the number %" PRId32, number);
  }
  *out = &DLW_ENCODINGS[number];
  return DLW_OK;
}

dlw_status dlw_encoding_describe(int32_t encoding, dlw_encoding_info* out, dlw_error* error) {
  DLW_REQUIRE(out);
  const dlw_encoding* row;
  DLW_TRY(find_encoding(encoding, &row, error));
  *out = (dlw_encoding_info){row->name, row->block_values, row->block_bytes, row->decode != NULL};
  return DLW_OK;
}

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

static dlw_status allocate_values(const dlw_tensor* bytes, const dlw_encoding* encoding,
                                  DLDataType dtype, dlw_tensor* out, dlw_error* error) {
  dlw_tensor layout = *bytes;
  int64_t* row = &layout.shape[layout.ndim - 1];
  if (__builtin_mul_overflow(*row / encoding->block_bytes, encoding->block_values, row)) {
    return DLW_FAIL(error, DLW_OVERFLOW, "a row of %s has too many values", encoding->name);
  }
  return dlw_tensor_empty(layout.shape, NULL, layout.ndim, dtype, out, error);
}

/// `bytes` is contiguous.
static void decode(const dlw_tensor* bytes, const dlw_encoding* encoding,
                   const dlw_tensor* values) {
  const dlw_tiled target = {values, DLW_FLOAT32, room, .is_output = true};
  dlw_tiling tiling;
  dlw_tiling_open(&target, 1, DLW_QUANTIZE_TILE, DLW_TILING_FLAT, &tiling);
  while (dlw_tiling_next(&tiling)) {
    const int64_t first_byte = tiling.first / encoding->block_values * encoding->block_bytes;
    encoding->decode(dlw_bit_pointer_byte(dlw_tensor_pointer(bytes)) + first_byte, tiling.data[0],
                     tiling.count / encoding->block_values);
  }
}

dlw_status dlw_tensor_dequantize_blocks(const dlw_tensor* bytes, int32_t encoding, DLDataType dtype,
                                        dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(bytes);
  DLW_REQUIRE(out);
  const dlw_encoding* row;
  dlw_tensor values;
  dlw_tensor blocks;
  DLW_TRY(find_encoding(encoding, &row, error));
  DLW_TRY(check_blocks(bytes, row, error));
  DLW_TRY(dlw_dequantized_dtype_validate(dtype, error));
  DLW_TRY(allocate_values(bytes, row, dtype, &values, error));
  const dlw_status status = dlw_tensor_contiguous(bytes, &blocks, error);
  if (status != DLW_OK) {
    dlw_tensor_release(&values);
    return status;
  }
  decode(&blocks, row, &values);
  dlw_tensor_release(&blocks);
  *out = values;
  return DLW_OK;
}
