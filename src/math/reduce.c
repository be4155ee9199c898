// The reductions, as rows of a table.
#include <math.h>

#include "promotion.h"
#include "reducer.h"
#include "support/real_name.h"
#include "support/tiling.h"

static void finish_mean(dlw_totals totals, double unused, double* out) {
  (void)unused;
  for (size_t i = 0; i < totals.count; i++) out[i] = totals.first[i].real / totals.length;
}

static void finish_norm(dlw_totals totals, double unused, double* out) {
  (void)unused;
  for (size_t i = 0; i < totals.count; i++) out[i] = sqrt(totals.first[i].real);
}

/// The deviations are from the mean. Their sum makes up for its rounding.
static void finish_std(dlw_totals totals, double correction, double* out) {
  for (size_t i = 0; i < totals.count; i++) {
    const double sum = totals.first[i].real;
    const double squares = totals.second[i].real - sum / totals.length * sum;
    out[i] = sqrt((squares < 0 ? 0 : squares) / DLW_MAX(totals.length - correction, 0));
  }
}

static const dlw_reducer REDUCERS[] = {
    [DLW_REDUCTION_SUM] = {{&DLW_FOLD_SUM}, .merge = &DLW_FOLD_SUM},
    [DLW_REDUCTION_MEAN] = {{&DLW_FOLD_SUM}, .merge = &DLW_FOLD_SUM, .finish = finish_mean},
    [DLW_REDUCTION_MIN] = {{&DLW_FOLD_LEAST}, .merge = &DLW_FOLD_LEAST, .starts_from_first = true},
    [DLW_REDUCTION_MAX] = {{&DLW_FOLD_GREATEST},
                           .merge = &DLW_FOLD_GREATEST,
                           .starts_from_first = true},
    [DLW_REDUCTION_STD] = {{&DLW_FOLD_DEVIATIONS, &DLW_FOLD_SQUARED_DEVIATIONS},
                           .merge = &DLW_FOLD_SUM,
                           .finish = finish_std,
                           .parameter = 1},
    [DLW_REDUCTION_NORM] = {{&DLW_FOLD_SQUARES}, .merge = &DLW_FOLD_SUM, .finish = finish_norm},
};

/// A bit for each axis to reduce.
static dlw_status resolve_axes(const dlw_tensor* tensor, const dlw_reduce_options* options,
                               uint32_t* out, dlw_error* error) {
  *out = options->axes == NULL ? UINT32_MAX : 0;
  if (options->axes == NULL && options->axis_count == 0) return DLW_OK;
  DLW_REQUIRE(options->axes);
  if (options->axis_count < 1)
    return DLW_FAIL(error, DLW_INVALID, "the list of axes is empty: leave it out to reduce all");
  for (int32_t i = 0; i < options->axis_count; i++) {
    int32_t axis;
    DLW_TRY(dlw_axis_resolve(options->axes[i], DLW_MAX(tensor->ndim, 1), &axis, error));
    if (*out >> axis & 1) {
      return DLW_FAIL(error, DLW_INVALID, "the axes %s name axis %" PRId32 " twice",
                      dlw_list_format(options->axes, options->axis_count).text, axis);
    }
    *out |= UINT32_C(1) << axis;
  }
  return DLW_OK;
}

static dlw_status require_values(const dlw_tensor* tensor, uint32_t axes, dlw_error* error) {
  for (int32_t i = 0; i < tensor->ndim; i++) {
    if (tensor->shape[i] > 0 || !(axes >> i & 1)) continue;
    return DLW_FAIL(error, DLW_INVALID,
                    "axis %" PRId32 " of %s is empty, so it has no least or greatest value", i,
                    dlw_list_format(tensor->shape, tensor->ndim).text);
  }
  return DLW_OK;
}

/// Narrow integers are quickest as floats, while a double is sure to hold their sum.
static dlw_tile_type type_to_sum(const dlw_tensor* tensor) {
  const bool is_exact = tensor->dtype.bits <= 16 && dlw_tensor_numel(tensor) < INT64_C(1) << 37;
  return dlw_dtype_is_float(tensor->dtype) || is_exact ? dlw_float_type_of(tensor->dtype)
                                                       : DLW_TILE_INT64;
}

/// A first pass finds the means. With any other center, the variance would be a small difference of
/// large sums.
static dlw_status run_around_means(dlw_reducer reducer, const dlw_tensor* tensor,
                                   dlw_tile_type type, uint32_t axes, DLDataType dtype,
                                   dlw_tensor* out, dlw_error* error) {
  dlw_tensor means;
  DLW_TRY(dlw_reducer_run(&REDUCERS[DLW_REDUCTION_MEAN], tensor, type, axes, DLW_FLOAT64, &means,
                          error));
  reducer.centers = &means;
  const dlw_status status = dlw_reducer_run(&reducer, tensor, type, axes, dtype, out, error);
  dlw_tensor_release(&means);
  return status;
}

dlw_status dlw_math_reduce(dlw_reduction reduction, const dlw_tensor* tensor,
                           const dlw_reduce_options* options, dlw_tensor* out, dlw_error* error) {
  static const dlw_reduce_options DEFAULTS = {0};
  if (options == NULL) options = &DEFAULTS;
  DLW_REQUIRE(out);
  if ((unsigned)reduction > DLW_REDUCTION_NORM)
    return DLW_FAIL(error, DLW_INVALID, "%d is no dlw_reduction", (int)reduction);
  DLW_TRY(dlw_math_require_reals(tensor, error));
  uint32_t axes;
  DLW_TRY(resolve_axes(tensor, options, &axes, error));
  dlw_reducer reducer = REDUCERS[reduction];
  if (options->has_correction) reducer.parameter = options->correction;
  if (!isfinite(reducer.parameter))
    return DLW_FAIL(error, DLW_INVALID, "correction must be finite, not %s",
                    dlw_real_name(reducer.parameter).text);

  dlw_tile_type type = dlw_float_type_of(tensor->dtype);
  DLDataType dtype = dlw_dtype_floated(tensor->dtype);
  if (reduction == DLW_REDUCTION_SUM) {
    type = type_to_sum(tensor);
    dtype = dlw_dtype_summed(tensor->dtype);
  } else if (reducer.starts_from_first) {
    DLW_TRY(require_values(tensor, axes, error));
    type = dlw_tile_type_of(tensor->dtype);
    dtype = dlw_dtype_counted(tensor->dtype);
  }
  dlw_tensor result;
  DLW_TRY(reduction == DLW_REDUCTION_STD
              ? run_around_means(reducer, tensor, type, axes, dtype, &result, error)
              : dlw_reducer_run(&reducer, tensor, type, axes, dtype, &result, error));
  for (int32_t i = result.ndim - 1; i >= 0 && !options->keep_dims; i--) {
    if (axes >> i & 1) (void)dlw_tensor_squeeze(&result, i, NULL);
  }
  *out = result;
  return DLW_OK;
}
