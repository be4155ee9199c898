// Exports that allocate, read and write. A returned tensor's reference passes to JS.
#include "core/value.h"
#include "exchange.h"

typedef enum dlw_contents {
  DLW_CONTENTS_META,
  DLW_CONTENTS_EMPTY,
  DLW_CONTENTS_ZEROS
} dlw_contents;
DLW_SHARE(dlw_contents);
DLW_SHARE(dlw_scalar_kind);

/// The integers are the shape, and then the strides if there are any.
DLW_EXPORT(create)
dlw_status js_create(int32_t ndim, bool has_strides, uint32_t dtype_bits, dlw_contents kind) {
  DLW_TRY(dlw_ndim_validate(ndim, DLW_JS_ERROR));
  const int64_t* shape = dlw_js.integers;
  const int64_t* strides = has_strides ? shape + ndim : NULL;
  const DLDataType dtype = dlw_js_dtype(dtype_bits);
  dlw_tensor result;
  const dlw_status status =
      kind == DLW_CONTENTS_META
          ? dlw_tensor_meta(shape, strides, ndim, dtype, DLW_CPU, &result, DLW_JS_ERROR)
      : kind == DLW_CONTENTS_EMPTY
          ? dlw_tensor_empty(shape, strides, ndim, dtype, &result, DLW_JS_ERROR)
          : dlw_tensor_zeros(shape, ndim, dtype, &result, DLW_JS_ERROR);
  return dlw_js_return(status, &result);
}

DLW_EXPORT(release) void js_release(dlw_storage* storage) { dlw_storage_release(storage); }

DLW_EXPORT(to) dlw_status js_to(uint32_t dtype, bool saturate) {
  dlw_tensor result;
  return dlw_js_return(
      dlw_tensor_to(DLW_JS_SUBJECT, dlw_js_dtype(dtype), saturate, &result, DLW_JS_ERROR), &result);
}

DLW_EXPORT(contiguous) dlw_status js_contiguous(void) {
  dlw_tensor result;
  return dlw_js_return(dlw_tensor_contiguous(DLW_JS_SUBJECT, &result, DLW_JS_ERROR), &result);
}

DLW_EXPORT(reshape) dlw_status js_reshape(int32_t ndim) {
  dlw_tensor result;
  return dlw_js_return(
      dlw_tensor_reshape(DLW_JS_SUBJECT, dlw_js.integers, ndim, &result, DLW_JS_ERROR), &result);
}

DLW_EXPORT(flatten) dlw_status js_flatten(double start, double end) {
  dlw_tensor result;
  return dlw_js_return(
      dlw_tensor_flatten(DLW_JS_SUBJECT, (int64_t)start, (int64_t)end, &result, DLW_JS_ERROR),
      &result);
}

DLW_EXPORT(copy_from) dlw_status js_copy_from(void) {
  return dlw_tensor_copy_from(DLW_JS_SUBJECT, dlw_js.others, DLW_JS_ERROR);
}

/// The value is left in the scalar. An integer that JS gives as a number becomes a float there.
DLW_EXPORT(get) dlw_status js_get(int32_t count) {
  const dlw_tensor* tensor = DLW_JS_SUBJECT;
  dlw_scalar* value = &dlw_js.scalar;
  DLW_TRY(dlw_tensor_get(tensor, dlw_js.integers, count, value, DLW_JS_ERROR));
  if (!dlw_dtype_is_float(tensor->dtype) && tensor->dtype.bits < 64) {
    *value = (dlw_scalar){DLW_SCALAR_FLOAT, {.real = (double)value->as.integer}};
  }
  return DLW_OK;
}

DLW_EXPORT(set) dlw_status js_set(int32_t count) {
  return dlw_tensor_set(DLW_JS_SUBJECT, dlw_js.integers, count, &dlw_js.scalar, DLW_JS_ERROR);
}

DLW_EXPORT(fill) dlw_status js_fill(void) {
  return dlw_tensor_fill(DLW_JS_SUBJECT, &dlw_js.scalar, DLW_JS_ERROR);
}

DLW_EXPORT(write_staged) dlw_status js_write_staged(double first, uint32_t dtype, int32_t count) {
  return dlw_tensor_write(DLW_JS_SUBJECT, (int64_t)first, dlw_js.stage, dlw_js_dtype(dtype), count,
                          DLW_JS_ERROR);
}

DLW_EXPORT(round_real) double js_round_real(double value, uint32_t dtype) {
  return dlw_real_round(value, dlw_js_dtype(dtype));
}

DLW_EXPORT(approximate_real)
double js_approximate_real(double nearest, int32_t side, uint32_t dtype) {
  return dlw_real_approximate(nearest, side, dlw_js_dtype(dtype));
}
