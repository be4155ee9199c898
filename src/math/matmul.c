// PyTorch's shapes and our dtypes for a matrix product. product.c computes each of a batch.
#include "dlw/math.h"
#include "product.h"

static dlw_status refuse_shapes(const dlw_tensor* a, const dlw_tensor* b, const char* reason,
                                dlw_error* error) {
  return DLW_FAIL(error, DLW_INVALID, "cannot multiply %s by %s: %s",
                  dlw_list_format(a->shape, a->ndim).text, dlw_list_format(b->shape, b->ndim).text,
                  reason);
}

/// Makes both operands batches of matrices, with the same leading axes.
static dlw_status align(const dlw_tensor* a, const dlw_tensor* b, dlw_tensor* x, dlw_tensor* y,
                        dlw_error* error) {
  if (a->ndim == 0 || b->ndim == 0) return refuse_shapes(a, b, "a scalar has no axis", error);
  *x = *a;
  *y = *b;
  if (y->ndim == 1) (void)dlw_tensor_unsqueeze(y, 1, NULL);
  while (x->ndim < y->ndim) (void)dlw_tensor_unsqueeze(x, 0, NULL);
  while (y->ndim < x->ndim) (void)dlw_tensor_unsqueeze(y, 0, NULL);
  const int32_t batch_ndim = x->ndim - 2;
  if (x->shape[batch_ndim + 1] != y->shape[batch_ndim]) {
    return refuse_shapes(a, b, "the first's columns and the second's rows differ in number", error);
  }
  for (int32_t i = 0; i < batch_ndim; i++) {
    if (x->shape[i] == y->shape[i]) continue;
    dlw_tensor* repeated = x->shape[i] == 1 ? x : y;
    if (repeated->shape[i] != 1)
      return refuse_shapes(a, b, "their batches do not broadcast", error);
    repeated->shape[i] = x->shape[i] * y->shape[i];
    repeated->strides[i] = 0;
  }
  return DLW_OK;
}

static dlw_matrix_type type_of(DLDataType a, DLDataType b) {
  if (dlw_dtype_is_small_integer(a) && dlw_dtype_is_small_integer(b)) return DLW_MATRIX_INT16;
  const bool is_wide = dlw_dtype_equal(a, DLW_FLOAT64) || dlw_dtype_equal(b, DLW_FLOAT64);
  return is_wide ? DLW_MATRIX_FLOAT64 : DLW_MATRIX_FLOAT32;
}

/// The first matrix of a batch.
static dlw_tensor first_of(const dlw_tensor* batch) {
  dlw_tensor matrix = *batch;
  while (matrix.ndim > 2) (void)dlw_tensor_select(&matrix, 0, 0, NULL);
  return matrix;
}

/// Where one second factor serves the whole batch, its rows may be those of one tall matrix.
static void merge_batch(dlw_tensor* x, dlw_tensor* y) {
  for (int32_t i = 0; i < y->ndim - 2; i++) {
    if (y->shape[i] > 1 && y->strides[i] != 0) return;
  }
  const int64_t tall[] = {-1, x->shape[x->ndim - 1]};
  if (dlw_tensor_view(x, tall, 2, NULL) == DLW_OK) *y = first_of(y);
}

static dlw_status multiply(dlw_tensor* x, dlw_tensor* y, dlw_matrix_type type,
                           const dlw_tensor* result, dlw_error* error) {
  merge_batch(x, y);
  const dlw_tensor a = first_of(x);
  const dlw_tensor b = first_of(y);
  dlw_scratch scratch = {.error = error};
  dlw_product product;
  dlw_product_open(&a, &b, type, &scratch, &product);
  const int64_t matrix_bytes = a.shape[0] * b.shape[1] * dlw_dtype_itemsize(result->dtype);
  const int64_t count = dlw_tensor_nbytes(result) / matrix_bytes;
  for (int64_t i = 0; scratch.status == DLW_OK && i < count; i++) {
    dlw_product_run(&product, dlw_tensor_position(x, x->ndim - 2, i),
                    dlw_tensor_position(y, y->ndim - 2, i),
                    result->storage->data + i * matrix_bytes);
  }
  dlw_scratch_release(&scratch);
  return scratch.status;
}

dlw_status dlw_math_matmul(const dlw_tensor* a, const dlw_tensor* b, dlw_tensor* out,
                           dlw_error* error) {
  DLW_REQUIRE(a);
  DLW_REQUIRE(b);
  DLW_REQUIRE(out);
  DLW_TRY(dlw_tensor_require_reals(a, error));
  DLW_TRY(dlw_tensor_require_reals(b, error));
  dlw_tensor x;
  dlw_tensor y;
  DLW_TRY(align(a, b, &x, &y, error));
  DLW_TRY(dlw_tensor_validate(&x, error));

  // A vector's added axis is left out again.
  int64_t shape[DLW_MAX_NDIM];
  int32_t ndim = x.ndim - (a->ndim == 1 ? 2 : 1);
  memcpy(shape, x.shape, sizeof shape);
  if (b->ndim > 1) shape[ndim++] = y.shape[y.ndim - 1];

  const dlw_matrix_type type = type_of(a->dtype, b->dtype);
  const DLDataType dtype = type == DLW_MATRIX_INT16 ? DLW_INT32 : dlw_matrix_dtype(type);
  if (dlw_tensor_is_empty(&x) || dlw_tensor_is_empty(&y)) {
    return dlw_tensor_zeros(shape, ndim, dtype, out, error);
  }
  dlw_tensor result;
  DLW_TRY(dlw_tensor_empty(shape, NULL, ndim, dtype, &result, error));
  return dlw_hand_over(multiply(&x, &y, type, &result, error), &result, out);
}
