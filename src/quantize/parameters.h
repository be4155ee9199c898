// How scales and zero points lie over a tensor.
#ifndef DLW_SRC_QUANTIZE_PARAMETERS_H_
#define DLW_SRC_QUANTIZE_PARAMETERS_H_

#include "core/tensor.h"
#include "quantize.h"
#include "quantize/kernels/spread.h"

/// One float32 for each block of a tensor.
typedef struct dlw_numbers {
  dlw_tensor tensor;  ///< A row-major owner.
  dlw_spread spread;  ///< Not opened for a tensor with no elements.
} dlw_numbers;

static inline float* dlw_numbers_data(const dlw_numbers* numbers) {
  return (float*)numbers->tensor.storage->data;
}

/// Checks a parameter of `linear` against `tensor`, and casts it. Messages call it `name`.
dlw_status dlw_numbers_read(const dlw_tensor* tensor, const dlw_linear* linear,
                            const dlw_parameter* parameter, const char* name, dlw_numbers* out,
                            dlw_error* error);
/// A 0 for each block of `linear`, or just one if it has no block.
dlw_status dlw_numbers_zeros(const dlw_tensor* tensor, const dlw_linear* linear, dlw_numbers* out,
                             dlw_error* error);

#endif  // DLW_SRC_QUANTIZE_PARAMETERS_H_
