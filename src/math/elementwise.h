// Runs any elementwise operation: it settles the dtypes and the shape, and feeds the kernel tiles.
#ifndef DLW_SRC_MATH_ELEMENTWISE_H_
#define DLW_SRC_MATH_ELEMENTWISE_H_

#include "math/kernels/lanewise.h"

typedef struct dlw_elementwise {
  const dlw_lanewise* row;
  int count;
  dlw_operand operands[DLW_MAX_OPERANDS];
  bool has_condition;  ///< The first operand is one, which has no say in the dtype.
} dlw_elementwise;

/// Checks the operands and the options too.
dlw_status dlw_elementwise_apply(const dlw_elementwise* call,
                                 const dlw_elementwise_options* options, dlw_tensor* out,
                                 dlw_error* error);

#endif  // DLW_SRC_MATH_ELEMENTWISE_H_
