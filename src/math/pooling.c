// From a model's vector for each token to one of length 1 for each sentence.
#include <math.h>

#include "elementwise.h"
#include "promotion.h"
#include "reducer.h"
#include "support/real_name.h"
#include "support/scratch.h"
#include "support/tiling.h"

static DLDataType result_dtype(const dlw_tensor* tensor) {
  return dlw_dtype_equal(tensor->dtype, DLW_FLOAT64) ? DLW_FLOAT64 : DLW_FLOAT32;
}

static void finish_divisor(dlw_totals totals, double eps, double* out) {
  for (size_t i = 0; i < totals.count; i++) {
    const double length = sqrt(totals.first[i].real);
    out[i] = length < eps ? eps : length;
  }
}

dlw_status dlw_math_normalize(const dlw_tensor* tensor, int64_t axis,
                              const dlw_normalize_options* options, dlw_tensor* out,
                              dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_math_require_reals(tensor, error));
  int32_t resolved;
  DLW_TRY(dlw_axis_resolve(axis, DLW_MAX(tensor->ndim, 1), &resolved, error));
  const double eps = options != NULL && options->has_eps ? options->eps : 1e-12;
  if (!(eps >= 0 && isfinite(eps)))
    return DLW_FAIL(error, DLW_INVALID, "eps must be finite and 0 or more, not %s",
                    dlw_real_name(eps).text);
  const DLDataType dtype = result_dtype(tensor);
  if (dlw_tensor_is_empty(tensor))
    return dlw_tensor_empty(tensor->shape, NULL, tensor->ndim, dtype, out, error);

  const dlw_reducer reducer = {
      {&DLW_FOLD_SQUARES}, .merge = &DLW_FOLD_SUM, .finish = finish_divisor, .parameter = eps};
  dlw_tensor divisors;
  DLW_TRY(dlw_reducer_run(&reducer, tensor, dlw_float_type_of(tensor->dtype),
                          UINT32_C(1) << resolved, dtype, &divisors, error));
  const dlw_elementwise division = {
      &DLW_DIV_ROW, 2, {{.tensor = tensor}, {.tensor = &divisors}}, false};
  const dlw_status status = dlw_elementwise_apply(&division, NULL, out, error);
  dlw_tensor_release(&divisors);
  return status;
}

/// Adds up the [T, D] tokens of one sentence, each times its weight.
static void sum_tokens(const dlw_tensor* tokens, const double* weights, dlw_total* sums) {
  DLW_SCRATCH dlw_tile_room room;
  const int64_t width = tokens->shape[1];
  const dlw_tile_type type = dlw_float_type_of(tokens->dtype);
  const dlw_tiled source = {tokens, dlw_tile_dtype(type), room, false, false};
  dlw_tiling tiling;
  dlw_tiling_open(&source, 1, DLW_TILE_ELEMENTS, DLW_TILING_ROWS, &tiling);
  memset(sums, 0, (size_t)width * sizeof *sums);
  while (dlw_tiling_next(&tiling)) {
    const size_t columns = DLW_MIN(tiling.count, (size_t)width);
    const dlw_fold_input rows = {tiling.data[0], tiling.count / columns, columns, NULL,
                                 weights + tiling.first / width};
    DLW_FOLD_WEIGHTED[type](&rows, sums + tiling.first % width);
  }
}

/// Borrows `values` as a vector of float64.
static void borrow_doubles(void* values, int64_t count, dlw_storage* storage, dlw_tensor* out) {
  *out = (dlw_tensor){.dtype = DLW_FLOAT64, .ndim = 1, .shape = {count}, .strides = {1}};
  dlw_tensor_borrow(out, storage, values);
}

static dlw_tensor sentence_of(const dlw_tensor* batch, int64_t index) {
  dlw_tensor view = *batch;
  (void)dlw_tensor_select(&view, 0, index, NULL);
  return view;
}

static dlw_status pool(const dlw_tensor* hidden, const dlw_tensor* mask, const dlw_tensor* result,
                       dlw_error* error) {
  const int64_t length = hidden->shape[1], width = hidden->shape[2];
  dlw_scratch scratch = {.error = error};
  double* weights = dlw_scratch_take(&scratch, length, sizeof *weights);
  dlw_total* sums = dlw_scratch_take(&scratch, width, sizeof *sums);
  dlw_storage storages[2];
  dlw_tensor weight_view, sum_view;
  borrow_doubles(weights, length, &storages[0], &weight_view);
  borrow_doubles(sums, width, &storages[1], &sum_view);
  dlw_cast widening, rounding;
  (void)dlw_cast_plan(mask->dtype, DLW_FLOAT64, false, &widening, NULL);
  (void)dlw_cast_plan(DLW_FLOAT64, result->dtype, false, &rounding, NULL);
  for (int64_t n = 0; n < hidden->shape[0] && scratch.status == DLW_OK; n++) {
    const dlw_tensor tokens = sentence_of(hidden, n), flags = sentence_of(mask, n),
                     mean = sentence_of(result, n);
    dlw_copy_elements(&weight_view, &flags, &widening);
    sum_tokens(&tokens, weights, sums);
    double count = 0;
    for (int64_t t = 0; t < length; t++) count += weights[t];
    for (int64_t d = 0; d < width; d++) sums[d].real /= count < 1e-9 ? 1e-9 : count;
    dlw_copy_elements(&mean, &sum_view, &rounding);
  }
  dlw_scratch_release(&scratch);
  return scratch.status;
}

dlw_status dlw_math_mean_pool(const dlw_tensor* hidden, const dlw_tensor* mask, dlw_tensor* out,
                              dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_math_require_reals(hidden, error));
  DLW_TRY(dlw_math_require_reals(mask, error));
  if (hidden->ndim != 3 || mask->ndim != 2 || mask->shape[0] != hidden->shape[0] ||
      mask->shape[1] != hidden->shape[1]) {
    return DLW_FAIL(error, DLW_INVALID, "hidden must be [N, T, D] and mask [N, T], not %s and %s",
                    dlw_list_format(hidden->shape, hidden->ndim).text,
                    dlw_list_format(mask->shape, mask->ndim).text);
  }
  const int64_t shape[] = {hidden->shape[0], hidden->shape[2]};
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(shape, NULL, 2, result_dtype(hidden), &result, error));
  const dlw_status status =
      dlw_tensor_is_empty(&result) ? DLW_OK : pool(hidden, mask, &result, error);
  return dlw_hand_over(status, &result, out);
}
