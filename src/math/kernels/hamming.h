// Distances between rows of bits.
#ifndef DLW_SRC_MATH_KERNELS_HAMMING_H_
#define DLW_SRC_MATH_KERNELS_HAMMING_H_

#include "matrix.h"

/// How many bits of each row differ from those of `vector`.
void dlw_count_differing_bits(const dlw_matrix* rows, const void* vector, int32_t* counts);

#endif  // DLW_SRC_MATH_KERNELS_HAMMING_H_
