#include "reader.h"

DLW_SCRATCH uint8_t scratch[DLW_TILE_ELEMENTS * sizeof(uint64_t)];

/// Makes the box the largest that fits a tile.
static void cut_box(dlw_reader* reader) {
  dlw_tensor* box = &reader->box;
  if (box->ndim == 0) (void)dlw_tensor_unsqueeze(box, 0, NULL);
  int32_t axis = box->ndim - 1;
  int64_t inner = 1;
  for (; axis > 0 && inner * box->shape[axis] <= DLW_TILE_ELEMENTS; axis--)
    inner *= box->shape[axis];
  reader->axis = axis;
  reader->inner = inner;
  reader->size = box->shape[axis];
  reader->step = DLW_MIN(DLW_TILE_ELEMENTS / inner, reader->size);
  box->shape[axis] = reader->step;
  while (axis-- > 0) box->shape[axis] = 1;
}

void dlw_reader_open(const dlw_tensor* view, dlw_reader* out) {
  out->view = view;
  out->count = dlw_tensor_numel(view);
  if (out->count == 0) return;
  DLDataType dtype = view->dtype;
  if (dlw_dtype_fits_float32(dtype)) {
    out->tile.type = DLW_TILE_FLOAT32;
    dtype = DLW_FLOAT32;
  } else if (dlw_dtype_is_integer(dtype) && dtype.bits == 64) {
    out->tile.type = dtype.code == kDLInt ? DLW_TILE_INT64 : DLW_TILE_UINT64;
  } else {
    out->tile.type = DLW_TILE_FLOAT64;
    dtype = DLW_FLOAT64;
  }
  out->box = *view;
  cut_box(out);
  out->target = dlw_tensor_borrow_like(&out->box, dtype, &out->scratch, scratch);
  (void)dlw_cast_plan(view->dtype, dtype, false, &out->cast, NULL);
  out->is_in_place = dlw_dtype_equal(view->dtype, dtype) && dlw_tensor_is_contiguous(&out->box);
}

bool dlw_reader_read(dlw_reader* reader, int64_t shift, int64_t first) {
  if (first == reader->count) return false;
  const dlw_tensor* view = reader->view;
  dlw_tensor* box = &reader->box;
  const int64_t left = reader->size - first / reader->inner % reader->size;
  const int64_t size = DLW_MIN(reader->step, left);
  box->shape[reader->axis] = reader->target.shape[reader->axis] = size;
  box->offset = dlw_tensor_position(view, view->ndim, first) + shift;
  reader->tile.count = (size_t)(size * reader->inner);
  if (!reader->is_in_place) dlw_copy_elements(&reader->target, box, &reader->cast);
  reader->tile.data = reader->is_in_place ? dlw_bit_pointer_byte(dlw_tensor_pointer(box)) : scratch;
  return true;
}
