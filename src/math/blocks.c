#include "blocks.h"

DLDataType dlw_matrix_dtype(dlw_matrix_type type) {
  static const DLDataType DTYPES[] = {
      [DLW_MATRIX_FLOAT32] = {kDLFloat, 32, 1}, [DLW_MATRIX_FLOAT64] = {kDLFloat, 64, 1},
      [DLW_MATRIX_FLOAT16] = {kDLFloat, 16, 1}, [DLW_MATRIX_INT16] = {kDLInt, 16, 1},
      [DLW_MATRIX_INT8] = {kDLInt, 8, 1},       [DLW_MATRIX_UINT8] = {kDLUInt, 8, 1},
      [DLW_MATRIX_BITS] = {kDLUInt, 1, 1},
  };
  return DTYPES[type];
}

static int64_t row_bytes(int64_t columns, dlw_matrix_type type) {
  const int64_t bits = dlw_matrix_dtype(type).bits;
  return bits < 8 ? (columns + 7) / 8 : columns * (bits / 8);
}

/// Whether every block is a matrix as it lies. Bits are read only in whole rows.
static bool is_usable(const dlw_tensor* tensor, dlw_matrix_type type) {
  if (!dlw_dtype_equal(tensor->dtype, dlw_matrix_dtype(type))) return false;
  if (tensor->strides[1] != 1 && tensor->shape[1] != 1) return false;
  return type != DLW_MATRIX_BITS ||
         (tensor->offset | tensor->strides[0] | tensor->shape[1]) % 8 == 0;
}

void dlw_blocks_open(const dlw_tensor* tensor, dlw_matrix_type type, int64_t rows, int64_t columns,
                     dlw_scratch* scratch, dlw_blocks* out) {
  *out = (dlw_blocks){.tensor = *tensor, .type = type};
  if (is_usable(tensor, type)) return;
  (void)dlw_cast_plan(tensor->dtype, dlw_matrix_dtype(type), false, &out->cast, NULL);
  out->room = dlw_scratch_take(scratch, DLW_MIN(rows, tensor->shape[0]),
                               row_bytes(DLW_MIN(columns, tensor->shape[1]), type));
}

dlw_matrix dlw_blocks_read(dlw_blocks* blocks, int64_t row, int64_t column, int64_t rows,
                           int64_t columns) {
  const dlw_tensor* tensor = &blocks->tensor;
  const DLDataType dtype = dlw_matrix_dtype(blocks->type);
  const int64_t offset = tensor->offset + row * tensor->strides[0] + column * tensor->strides[1];
  rows = DLW_MIN(rows, tensor->shape[0] - row);
  columns = DLW_MIN(columns, tensor->shape[1] - column);
  dlw_matrix matrix = {.rows = (size_t)rows, .columns = (size_t)columns, .type = blocks->type};
  if (blocks->room == NULL) {
    matrix.data = tensor->storage->data + offset * dtype.bits / 8;
    matrix.stride_bytes = rows > 1 ? (ptrdiff_t)(tensor->strides[0] * dtype.bits / 8) : 0;
    return matrix;
  }
  matrix.data = blocks->room;
  matrix.stride_bytes = (ptrdiff_t)row_bytes(columns, blocks->type);
  if (blocks->type == DLW_MATRIX_BITS)
    memset(blocks->room, 0, matrix.rows * (size_t)matrix.stride_bytes);

  dlw_tensor block = *tensor;
  block.offset = offset;
  block.shape[0] = rows;
  block.shape[1] = columns;
  dlw_storage storage;
  dlw_tensor copy = dlw_tensor_borrow_like(&block, dtype, &storage, blocks->room);
  copy.strides[0] = (int64_t)matrix.stride_bytes * 8 / dtype.bits;
  dlw_copy_elements(&copy, &block, dlw_dtype_equal(block.dtype, dtype) ? NULL : &blocks->cast);
  return matrix;
}
