// Runs any reduction, over any axes of any view.
#ifndef DLW_SRC_MATH_REDUCER_H_
#define DLW_SRC_MATH_REDUCER_H_

#include "core/reals.h"
#include "math/kernels/fold.h"

enum { DLW_MAX_FOLDS = 2 };

/// The totals of `count` results, each from `length` values.
typedef struct dlw_totals {
  const dlw_total *first, *second;
  size_t count;
  double length;
} dlw_totals;

typedef struct dlw_reducer {
  dlw_fold* folds[DLW_MAX_FOLDS];  ///< Each makes a total for each result. The second may be NULL.
  dlw_fold* merge;                 ///< Makes one total of several.
  bool starts_from_first;          ///< Totals start as the first value, and not as 0.
  /// For deviations: an earlier float64 result of the same reduction. Else NULL.
  const dlw_tensor* centers;
  /// Makes float results. If NULL, they are the first totals.
  void (*finish)(dlw_totals totals, double parameter, double* out);
  double parameter;
} dlw_reducer;

/// Reads the values as `type`, and reduces each axis whose bit is in `axes` to a size of 1.
dlw_status dlw_reducer_run(const dlw_reducer* reducer, const dlw_tensor* tensor, dlw_tile_type type,
                           uint32_t axes, DLDataType dtype, dlw_tensor* out, dlw_error* error);

/// The type in which to read a dtype's values as floats.
static inline dlw_tile_type dlw_float_type_of(DLDataType dtype) {
  return dlw_dtype_fits_float32(dtype) ? DLW_TILE_FLOAT32 : DLW_TILE_FLOAT64;
}

#endif  // DLW_SRC_MATH_REDUCER_H_
