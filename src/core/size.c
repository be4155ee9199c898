#include "size.h"

#include "dtype.h"
#include "error.h"

static dlw_status data_size(int64_t numel, DLDataType dtype, int64_t limit, int64_t* out,
                            dlw_error* error) {
  DLW_TRY(dlw_dtype_validate(dtype, error));
  if (numel < 0) return DLW_FAIL(error, DLW_INVALID, "numel %" PRId64 " is negative", numel);
  // numel * width can pass 64 bits when the bytes do not. Any 8 elements take `width` whole bytes.
  const int64_t width = dlw_dtype_width_bits(dtype);
  const int64_t rest_bytes = ((numel & 7) * width + 7) >> 3;
  if (numel >> 3 > (limit - rest_bytes) / width) {
    return DLW_FAIL(error, DLW_OVERFLOW,
                    "%" PRId64 " elements of %s take more than %" PRId64 " bytes", numel,
                    dlw_dtype_name(dtype).text, limit);
  }
  *out = (numel >> 3) * width + rest_bytes;
  return DLW_OK;
}

dlw_status dlw_data_size(int64_t numel, DLDataType dtype, int64_t* out, dlw_error* error) {
  DLW_REQUIRE(out);
  return data_size(numel, dtype, INT64_MAX, out, error);
}

dlw_status dlw_data_size_limited(int64_t numel, DLDataType dtype, int64_t* out, dlw_error* error) {
  return data_size(numel, dtype, DLW_MAX_COUNT, out, error);
}

dlw_status dlw_ndim_validate(int64_t ndim, dlw_error* error) {
  if (ndim >= 0 && ndim <= DLW_MAX_NDIM) return DLW_OK;
  return DLW_FAIL(error, ndim < 0 ? DLW_INVALID : DLW_OVERFLOW,
                  "a tensor has 0 to %d axes, not %" PRId64, DLW_MAX_NDIM, ndim);
}

dlw_status dlw_shape_numel(const int64_t* shape, int32_t ndim, int64_t* out, dlw_error* error) {
  DLW_REQUIRE(out);
  DLW_TRY(dlw_ndim_validate(ndim, error));
  if (shape == NULL && ndim > 0) return DLW_FAIL(error, DLW_INVALID, "the shape is NULL");
  int64_t product = 1;
  bool empty = false;
  bool overflow = false;
  for (int32_t i = 0; i < ndim; i++) {
    if (shape[i] < 0) {
      return DLW_FAIL(error, DLW_INVALID, "shape %s has the negative dimension %" PRId64,
                      dlw_list_format(shape, ndim).text, shape[i]);
    }
    empty |= shape[i] == 0;
    if (shape[i] > 0) overflow |= __builtin_mul_overflow(product, shape[i], &product);
  }
  if (overflow || product > DLW_MAX_COUNT) {
    return DLW_FAIL(error, DLW_OVERFLOW, "the dimensions of shape %s multiply past %" PRId64,
                    dlw_list_format(shape, ndim).text, DLW_MAX_COUNT);
  }
  *out = empty ? 0 : product;
  return DLW_OK;
}

dlw_status dlw_shape_strides(const int64_t* shape, int32_t ndim, int64_t* out, dlw_error* error) {
  if (ndim > 0) DLW_REQUIRE(out);
  int64_t numel;
  DLW_TRY(dlw_shape_numel(shape, ndim, &numel, error));
  int64_t stride = 1;
  for (int32_t i = ndim - 1; i >= 0; i--) {
    const int64_t size = shape[i];
    out[i] = stride;
    stride *= size;
  }
  return DLW_OK;
}
