// Blocks of a tensor of two axes, of any real dtype and strides, as matrices for the kernels.
#ifndef DLW_SRC_MATH_BLOCKS_H_
#define DLW_SRC_MATH_BLOCKS_H_

#include "core/reals.h"
#include "math/kernels/matrix.h"
#include "support/scratch.h"

typedef struct dlw_blocks {
  dlw_tensor tensor;  ///< Its offset may be moved between reads.
  dlw_matrix_type type;
  dlw_cast cast;
  uint8_t* room;  ///< For a block that cannot be used where it lies.
} dlw_blocks;

/// Whether products of two such dtypes are summed as integers.
static inline bool dlw_dtype_is_small_integer(DLDataType dtype) {
  return !dlw_dtype_is_float(dtype) && dtype.bits <= 8;
}

/// The narrowest type in which dlw_dot_rows() takes rows of `dtype` with a vector of `type`.
static inline dlw_matrix_type dlw_matrix_type_of_rows(DLDataType dtype, dlw_matrix_type type) {
  if (type == DLW_MATRIX_INT16) return dtype.code == kDLInt ? DLW_MATRIX_INT8 : DLW_MATRIX_UINT8;
  const bool is_half = dlw_dtype_equal(dtype, DLW_DTYPE(kDLFloat, 16));
  return type == DLW_MATRIX_FLOAT32 && is_half ? DLW_MATRIX_FLOAT16 : type;
}

DLDataType dlw_matrix_dtype(dlw_matrix_type type);

/// For blocks of up to `rows` by `columns`.
void dlw_blocks_open(const dlw_tensor* tensor, dlw_matrix_type type, int64_t rows, int64_t columns,
                     dlw_scratch* scratch, dlw_blocks* out);
/// The block that starts at `row` and `column`, which is smaller at the tensor's far edges. It
/// lasts until the next read.
dlw_matrix dlw_blocks_read(dlw_blocks* blocks, int64_t row, int64_t column, int64_t rows,
                           int64_t columns);

#endif  // DLW_SRC_MATH_BLOCKS_H_
