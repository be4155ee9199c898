// The product of two matrices of any real dtypes and strides, block by block.
#ifndef DLW_SRC_MATH_PRODUCT_H_
#define DLW_SRC_MATH_PRODUCT_H_

#include "blocks.h"

typedef struct dlw_product {
  /// The two factors. If the result is one row or column, it is the rows of the first times the
  /// one row of the second, which may have changed places for that.
  dlw_blocks factors[2];
  bool is_thin, is_swapped;
  int64_t rows, depth, columns;
  dlw_matrix_type type;  ///< float32, float64, or int16 for sums of int32.
  int64_t block_columns;
  void* panels;
  double* totals;  ///< Where the sums are too long for their own type, or come as doubles.
} dlw_product;

/// Plans [M, K] times [K, N], of which none is 0. The result has been allocated.
void dlw_product_open(const dlw_tensor* a, const dlw_tensor* b, dlw_matrix_type type,
                      dlw_scratch* scratch, dlw_product* out);
/// Writes the row-major result for factors of that layout at these offsets in their storages.
void dlw_product_run(dlw_product* product, int64_t a_offset, int64_t b_offset, uint8_t* out);

#endif  // DLW_SRC_MATH_PRODUCT_H_
