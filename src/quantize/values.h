// The real side of quantizing, which is computed in tiles of float32.
#ifndef DLW_SRC_QUANTIZE_VALUES_H_
#define DLW_SRC_QUANTIZE_VALUES_H_

#include "quantize/kernels/encodings.h"
#include "support/tiling.h"

/// Whole blocks of every encoding.
enum { DLW_QUANTIZE_TILE = 8 * DLW_MAX_BLOCK_VALUES };

/// Fails unless dequantized values can be given as `dtype`.
static inline dlw_status dlw_dequantized_dtype_validate(DLDataType dtype, dlw_error* error) {
  DLW_TRY(dlw_dtype_validate(dtype, error));
  if (dlw_dtype_is_float(dtype)) return dlw_dtype_require_values(dtype, error);
  return DLW_FAIL(error, DLW_UNSUPPORTED, "dequantized values are floats, so dtype cannot be %s",
                  dlw_dtype_name(dtype).text);
}

#endif  // DLW_SRC_QUANTIZE_VALUES_H_
