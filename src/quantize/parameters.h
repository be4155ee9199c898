// How scales and zero points lie over a tensor.
#ifndef DLW_SRC_QUANTIZE_PARAMETERS_H_
#define DLW_SRC_QUANTIZE_PARAMETERS_H_

#include "core/tensor.h"
#include "dlw/quantize.h"
#include "quantize/kernels/spread.h"

/// The scales of a tensor, or its zero points: one float32 for each block.
typedef struct dlw_quantize_parameter {
  dlw_tensor numbers;  ///< A row-major owner.
  dlw_spread spread;   ///< Not opened for a tensor with no elements.
} dlw_quantize_parameter;

static inline float* dlw_quantize_parameter_data(const dlw_quantize_parameter* parameter) {
  return (float*)parameter->numbers.storage->data;
}

/// Checks `given` against `tensor` and the block of `options`, and casts it. `number` serves where
/// it is NULL. Messages call it `name`.
dlw_status dlw_quantize_parameter_read(const dlw_tensor* tensor,
                                       const dlw_quantize_options* options, const dlw_tensor* given,
                                       float number, const char* name, dlw_quantize_parameter* out,
                                       dlw_error* error);
/// A 0 for each block of `options`, or just one if it has no block.
dlw_status dlw_quantize_parameter_zeros(const dlw_tensor* tensor,
                                        const dlw_quantize_options* options,
                                        dlw_quantize_parameter* out, dlw_error* error);

#endif  // DLW_SRC_QUANTIZE_PARAMETERS_H_
