// The product of two matrices, of which the second has been packed into panels. A panel is two
// vectors wide, and has its rows one after the other, so that a tile of sums stays in registers.
// The types are float32, float64, and int16, whose sums are int32.
#ifndef DLW_SRC_MATH_KERNELS_PANELS_H_
#define DLW_SRC_MATH_KERNELS_PANELS_H_

#include "matrix.h"

enum {
  /// The columns of a panel. One of float64 has half as many.
  DLW_PANEL_COLUMNS = 8,
  /// The most terms in a sum, below which float32 stays within 1e-5 and int32 exact.
  DLW_PANEL_MAX_DEPTH = 8192,
};

/// The bytes of an element of the sums.
static inline size_t dlw_panel_itemsize(dlw_matrix_type type) {
  return type == DLW_MATRIX_FLOAT64 ? 8 : 4;
}

static inline double dlw_panel_sum(const void* sums, size_t index, dlw_matrix_type type) {
  if (type == DLW_MATRIX_FLOAT32) return ((const float*)sums)[index];
  return type == DLW_MATRIX_FLOAT64 ? ((const double*)sums)[index] : ((const int32_t*)sums)[index];
}

/// Room enough for the panels of a matrix.
static inline size_t dlw_panels_nbytes(size_t rows, size_t columns, dlw_matrix_type type) {
  return rows * (columns + DLW_PANEL_COLUMNS) * dlw_panel_itemsize(type);
}

void dlw_panels_pack(const dlw_matrix* matrix, void* panels);

/// Where the sums of a product go.
typedef struct dlw_sums {
  uint8_t* data;
  size_t stride_bytes, columns;
  bool adds;  ///< To what is there.
} dlw_sums;

/// For each row of `matrix` and each column of the panels, whose rows are as many as the matrix's
/// columns. DLW_TERM_SQUARED_DIFFERENCE is for float32 alone.
void dlw_panels_multiply(const dlw_matrix* matrix, const void* panels, dlw_term term,
                         const dlw_sums* sums);

/// Copies one column out of row-major sums of float32.
void dlw_panels_take_column(const float* sums, size_t rows, size_t columns, size_t column,
                            double* out);

#endif  // DLW_SRC_MATH_KERNELS_PANELS_H_
