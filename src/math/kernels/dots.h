// Sums over one vector and each row of a matrix. They read the matrix once.
#ifndef DLW_SRC_MATH_KERNELS_DOTS_H_
#define DLW_SRC_MATH_KERNELS_DOTS_H_

#include "matrix.h"

/// Writes a sum for each row, which is exact for integers. `vector` has the type of the rows, but
/// int16 for any integers and float32 for float16. NULL stands for each row itself.
void dlw_dot_rows(const dlw_matrix* rows, const void* vector, dlw_term term, double* sums);
/// One such sum, computed in float64, where no square of a float32 overflows or vanishes.
double dlw_dot_widely(const dlw_matrix* rows, size_t row, const void* vector, dlw_term term);

#endif  // DLW_SRC_MATH_KERNELS_DOTS_H_
