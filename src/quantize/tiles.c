#include "tiles.h"

#define FLOAT32 DLW_DTYPE(kDLFloat, 32)

DLW_SCRATCH float scratch[DLW_TILE_VALUES];

static void start(dlw_tiles* tiles) {
  tiles->done = 0;
  tiles->total = dlw_tensor_numel(&tiles->tensor);
  dlw_cast_vectorize(&tiles->cast, tiles->total);
}

dlw_status dlw_tiles_open(const dlw_tensor* tensor, dlw_tiles* out, dlw_error* error) {
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  DLW_TRY(dlw_cast_plan(tensor->dtype, FLOAT32, false, &out->cast, error));
  DLW_TRY(dlw_tensor_contiguous(tensor, &out->tensor, error));
  start(out);
  return DLW_OK;
}

dlw_status dlw_tiles_create(const int64_t* shape, int32_t ndim, DLDataType dtype, bool saturate,
                            dlw_tiles* out, dlw_error* error) {
  DLW_TRY(dlw_cast_plan(FLOAT32, dtype, saturate, &out->cast, error));
  DLW_TRY(dlw_tensor_empty(shape, NULL, ndim, dtype, &out->tensor, error));
  start(out);
  return DLW_OK;
}

static dlw_bit_pointer next_pointer(const dlw_tiles* tiles) {
  return dlw_bit_pointer_add(dlw_tensor_pointer(&tiles->tensor),
                             tiles->done * tiles->tensor.dtype.bits);
}

void dlw_tiles_read(dlw_tiles* tiles, float* out) {
  const int64_t count = (int64_t)dlw_tiles_count(tiles);
  dlw_cast_run(&tiles->cast, next_pointer(tiles), (dlw_bit_pointer){(uint8_t*)out, 0}, count);
  tiles->done += count;
}

float* dlw_tiles_room(const dlw_tiles* tiles) {
  return tiles->cast.step_count == 0 ? (float*)dlw_bit_pointer_byte(next_pointer(tiles)) : scratch;
}

void dlw_tiles_write(dlw_tiles* tiles) {
  const int64_t count = (int64_t)dlw_tiles_count(tiles);
  if (tiles->cast.step_count > 0) {
    dlw_cast_run(&tiles->cast, (dlw_bit_pointer){(uint8_t*)scratch, 0}, next_pointer(tiles), count);
  }
  tiles->done += count;
}

dlw_status dlw_tiles_require_float(DLDataType dtype, dlw_error* error) {
  if (dlw_dtype_is_float(dtype)) return DLW_OK;
  return DLW_FAIL(error, DLW_UNSUPPORTED, "dequantized values are floats, so dtype cannot be %s",
                  dlw_dtype_name(dtype).text);
}
