// A block of rows in memory, as the kernels of matmul and search take it.
#ifndef DLW_SRC_MATH_KERNELS_MATRIX_H_
#define DLW_SRC_MATH_KERNELS_MATRIX_H_

#include "kernels/kernel.h"

/// The elements that those kernels compute with. Integers hold values of 8 bits or fewer.
typedef enum dlw_matrix_type {
  DLW_MATRIX_FLOAT32,
  DLW_MATRIX_FLOAT64,
  DLW_MATRIX_FLOAT16,
  DLW_MATRIX_INT16,
  DLW_MATRIX_INT8,
  DLW_MATRIX_UINT8,
  DLW_MATRIX_BITS,
} dlw_matrix_type;

/// Each row is consecutive, and starts on a byte. Any bits after its last in that byte are 0.
typedef struct dlw_matrix {
  const uint8_t* data;
  ptrdiff_t stride_bytes;
  size_t rows, columns;
  dlw_matrix_type type;
} dlw_matrix;

static inline const uint8_t* dlw_matrix_row(const dlw_matrix* matrix, size_t row) {
  return matrix->data + (ptrdiff_t)row * matrix->stride_bytes;
}

/// What is summed over the pairs of elements of two vectors.
typedef enum dlw_term {
  DLW_TERM_PRODUCT,
  DLW_TERM_SQUARED_DIFFERENCE,  ///< Of floats.
} dlw_term;

#endif  // DLW_SRC_MATH_KERNELS_MATRIX_H_
