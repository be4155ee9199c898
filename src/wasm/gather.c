#include "gather.h"

#include <stdlib.h>

#include "core/copy.h"
#include "exchange.h"

static int32_t sparsest_axis(const dlw_tensor* tensor) {
  int32_t sparsest = 0;
  int64_t widest = 0;
  for (int32_t i = 0; i < tensor->ndim; i++) {
    if (tensor->shape[i] == 1 || dlw_magnitude(tensor->strides[i]) <= widest) continue;
    widest = dlw_magnitude(tensor->strides[i]);
    sparsest = i;
  }
  return sparsest;
}

enum { REACH_BYTES = DLW_PIECE_BYTES - 8 };

static int64_t reach_bytes(const dlw_tensor* tensor) {
  const dlw_reach reach = dlw_tensor_reach(tensor);
  return (reach.end - reach.first) * dlw_dtype_width_bits(tensor->dtype) / 8;
}

/// Copies `from`, which lies at `base` in the loan, through `stage`, which holds REACH_BYTES
/// and one element. So a column of a huge matrix costs no more memory than the column.
static void copy_in_pieces(const dlw_tensor* to, const dlw_tensor* from, dlw_loan* loan,
                           uint64_t base, uint8_t* stage) {
  const int64_t width = dlw_dtype_width_bits(from->dtype);
  const dlw_reach reach = dlw_tensor_reach(from);
  if (reach_bytes(from) <= REACH_BYTES || reach.end - reach.first == 1) {
    const int64_t first = reach.first * width / 8;
    dlw_loan_read(loan, (int64_t)base + first, stage,
                  (size_t)((reach.end * width + 7) / 8 - first));
    dlw_storage storage;
    dlw_tensor staged = *from;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): position 0 lies before the stage
    dlw_tensor_borrow(&staged, &storage, (uint8_t*)((uintptr_t)stage - (uintptr_t)first));
    dlw_copy_elements(to, &staged, NULL);
    return;
  }
  const int32_t axis = sparsest_axis(from);
  const int64_t size = from->shape[axis];
  const int64_t fitting = REACH_BYTES / (reach_bytes(from) / size + 1);
  const int64_t step = DLW_MAX(DLW_MIN(fitting, size / 2), 1);
  for (int64_t start = 0; start < size; start += step) {
    dlw_tensor parts[2] = {*to, *from};
    for (int i = 0; i < 2; i++)
      dlw_tensor_narrow(&parts[i], axis, start, DLW_MIN(step, size - start));
    copy_in_pieces(&parts[0], &parts[1], loan, base, stage);
  }
}

dlw_status dlw_loan_gather(dlw_loan* loan, uint64_t base, const dlw_tensor* layout,
                           DLDataType dtype, dlw_tensor* out, dlw_error* error) {
  void* stage;
  DLW_TRY(dlw_allocate(DLW_PIECE_BYTES + dlw_dtype_itemsize(layout->dtype), &stage, error));
  const dlw_status status = dlw_tensor_empty(layout->shape, NULL, layout->ndim, dtype, out, error);
  if (status == DLW_OK && !dlw_tensor_is_empty(layout)) {
    if (dlw_tensor_is_contiguous(layout) && dlw_dtype_width_bits(dtype) % 8 == 0) {
      const uint64_t first = base + (uint64_t)dlw_tensor_first_bit(layout) / 8;
      dlw_loan_read(loan, (int64_t)first, out->storage->data, (size_t)dlw_tensor_nbytes(out));
    } else {
      copy_in_pieces(out, layout, loan, base, stage);
    }
  }
  free(stage);
  return status;
}
