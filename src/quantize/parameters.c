#include "parameters.h"

#include "core/reals.h"

/// Gives `grid` the shape that has an element for each block: a scalar's, if there is no block.
static dlw_status count_blocks(const dlw_tensor* tensor, const dlw_quantize_options* options,
                               dlw_tensor* grid, dlw_error* error) {
  grid->ndim = 0;
  if (options->block == NULL && options->block_ndim == 0) return DLW_OK;
  DLW_REQUIRE(options->block);
  if (options->block_ndim != tensor->ndim) {
    return DLW_FAIL(error, DLW_INVALID, "block needs a size for each axis of %s, and has %" PRId32,
                    dlw_list_format(tensor->shape, tensor->ndim).text, options->block_ndim);
  }
  for (; grid->ndim < tensor->ndim; grid->ndim++) {
    const int64_t size = tensor->shape[grid->ndim];
    const int64_t block = options->block[grid->ndim];
    if (block < 1) {
      return DLW_FAIL(error, DLW_INVALID, "a size in block must be at least 1, not %" PRId64,
                      block);
    }
    grid->shape[grid->ndim] = size / block + (size % block != 0);
  }
  return DLW_OK;
}

static dlw_status check_shape(const dlw_tensor* tensor, const dlw_quantize_options* options,
                              const dlw_tensor* given, const char* name, dlw_error* error) {
  dlw_tensor grid;
  DLW_TRY(count_blocks(tensor, options, &grid, error));
  if (given == NULL || given->ndim == 0) return DLW_OK;
  const dlw_list_text shape = dlw_list_format(given->shape, given->ndim);
  if (options->block != NULL) {
    if (dlw_tensor_same_shape(given, &grid)) return DLW_OK;
    return DLW_FAIL(error, DLW_INVALID, "%s must have the shape %s, one for each block, not %s",
                    name, dlw_list_format(grid.shape, grid.ndim).text, shape.text);
  }
  grid = *given;
  if (dlw_tensor_broadcast_to(&grid, tensor->shape, tensor->ndim, NULL) == DLW_OK) return DLW_OK;
  return DLW_FAIL(error, DLW_INVALID,
                  "%s %s does not broadcast to %s: add axes of size 1, or give block", name,
                  shape.text, dlw_list_format(tensor->shape, tensor->ndim).text);
}

/// Broadcasting is a block of a whole axis where the numbers have one, and of 1 elsewhere.
static void open_spread(const dlw_tensor* tensor, const dlw_quantize_options* options,
                        dlw_quantize_parameter* parameter) {
  if (dlw_tensor_is_empty(tensor)) return;
  const int32_t added = tensor->ndim - parameter->numbers.ndim;
  int64_t block[DLW_MAX_NDIM];
  for (int32_t i = 0; i < tensor->ndim; i++) {
    block[i] = options->block != NULL ? options->block[i] : 1;
    if (i < added || parameter->numbers.shape[i - added] == 1) block[i] = tensor->shape[i];
  }
  dlw_spread_open(dlw_quantize_parameter_data(parameter), tensor->shape, block, tensor->ndim,
                  &parameter->spread);
}

dlw_status dlw_quantize_parameter_read(const dlw_tensor* tensor,
                                       const dlw_quantize_options* options, const dlw_tensor* given,
                                       float number, const char* name, dlw_quantize_parameter* out,
                                       dlw_error* error) {
  DLW_TRY(check_shape(tensor, options, given, name, error));
  if (given != NULL) {
    DLW_TRY(dlw_tensor_to(given, DLW_FLOAT32, false, &out->numbers, error));
  } else {
    DLW_TRY(dlw_tensor_empty(tensor->shape, NULL, 0, DLW_FLOAT32, &out->numbers, error));
    *dlw_quantize_parameter_data(out) = number;
  }
  open_spread(tensor, options, out);
  return DLW_OK;
}

dlw_status dlw_quantize_parameter_zeros(const dlw_tensor* tensor,
                                        const dlw_quantize_options* options,
                                        dlw_quantize_parameter* out, dlw_error* error) {
  dlw_tensor grid;
  DLW_TRY(count_blocks(tensor, options, &grid, error));
  DLW_TRY(dlw_tensor_zeros(grid.shape, grid.ndim, DLW_FLOAT32, &out->numbers, error));
  open_spread(tensor, options, out);
  return DLW_OK;
}
