// The best element of each line of a tensor.
#ifndef DLW_SRC_POSTPROCESS_ARGMAX_H_
#define DLW_SRC_POSTPROCESS_ARGMAX_H_

#include "dlw/dlw.h"
#include "postprocess/kernels/scan.h"

/// dlw_scores_argmax() or dlw_scores_argmin(). Unless `values` is NULL, it gets each line's best.
dlw_status dlw_find_best(const dlw_tensor* tensor, int64_t axis, dlw_extreme wanted, double* values,
                         dlw_tensor* out, dlw_error* error);

#endif  // DLW_SRC_POSTPROCESS_ARGMAX_H_
