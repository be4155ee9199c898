// Sigmoid and softmax of float32 values, in place.
#ifndef DLW_SRC_POSTPROCESS_KERNELS_ACTIVATIONS_H_
#define DLW_SRC_POSTPROCESS_KERNELS_ACTIVATIONS_H_

#include "kernels/kernel.h"

void dlw_sigmoid_run(float* values, size_t count);
/// Normalizes each column of a row-major matrix, which is not empty. `is_log` gives the logarithms.
void dlw_softmax_columns(float* values, size_t rows, size_t columns, bool is_log);

#endif  // DLW_SRC_POSTPROCESS_KERNELS_ACTIVATIONS_H_
