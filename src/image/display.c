#include "display.h"

#include <math.h>

#include "core/copy.h"
#include "image/kernels/shade.h"
#include "levels.h"

enum { PIECE_PIXELS = 256 };

/// Goes through an image a part of a row at a time, as a plane of doubles for each channel.
typedef struct pieces {
  const dlw_tensor* image;
  dlw_cast cast;
  int64_t done;  ///< Pixels before this piece.
  size_t count;  ///< Pixels in it. If that is odd, the last is there twice.
  double planes[DLW_MAX_CHANNELS][PIECE_PIXELS];
} pieces;

/// After the last piece it returns false, and is ready to start again.
static bool next_piece(pieces* piece) {
  const int64_t width = piece->image->shape[1];
  piece->done = (piece->done + (int64_t)piece->count) % (piece->image->shape[0] * width);
  if (piece->done == 0 && piece->count > 0) {
    piece->count = 0;
    return false;
  }
  const int64_t x = piece->done % width;
  const size_t count = piece->count = (size_t)DLW_MIN(width - x, PIECE_PIXELS);
  dlw_tensor part = *piece->image;
  dlw_tensor_narrow(&part, 0, piece->done / width, 1);
  dlw_tensor_narrow(&part, 1, x, (int64_t)count);
  dlw_storage storage;
  dlw_tensor tile =
      dlw_tensor_borrow_like(&part, DLW_DTYPE(kDLFloat, 64), &storage, (uint8_t*)piece->planes);
  tile.strides[1] = 1;
  tile.strides[2] = PIECE_PIXELS;
  dlw_copy_elements(&tile, &part, &piece->cast);
  for (int64_t c = 0; c < part.shape[2]; c++)
    piece->planes[c][(count - 1) | 1] = piece->planes[c][count - 1];
  return true;
}

static size_t even_count(const pieces* piece) { return (piece->count + 1) & ~1U; }

static dlw_level_map map_of_range(const dlw_display* display, pieces* piece) {
  const bool is_auto = display->shading == DLW_SHADING_AUTO;
  double range[] = {is_auto ? INFINITY : display->range[0],
                    is_auto ? -INFINITY : display->range[1]};
  while (is_auto && next_piece(piece)) {
    for (int64_t c = 0; c < piece->image->shape[2]; c++)
      dlw_widen_range(piece->planes[c], even_count(piece), range);
  }
  // Halving is exact, and keeps the widest ranges finite. A divisor of NaN shows all as 0.
  const double factor = isinf(range[1] - range[0]) ? 0.5 : 1;
  const double width = range[1] * factor - range[0] * factor;
  return (dlw_level_map){factor, -range[0] * factor, width != 0 ? width : NAN, UINT8_MAX};
}

static dlw_status find_maps(const dlw_display* display, pieces* piece, dlw_level_map* maps,
                            dlw_error* error) {
  const DLDataType dtype = piece->image->dtype;
  if (display->shading != DLW_SHADING_NORMALIZED) {
    maps[0] = maps[1] = maps[2] = map_of_range(display, piece);
    return DLW_OK;
  }
  const dlw_normalization* normalization = dlw_normalization_for(&display->normalization, dtype);
  for (size_t c = 0; c < DLW_MAX_CHANNELS; c++) {
    maps[c] = (dlw_level_map){normalization->std[c], normalization->mean[c],
                              normalization->scale[c], dtype.code == kDLBool ? UINT8_MAX : 1};
    if (maps[c].divisor == 0) return DLW_FAIL(error, DLW_INVALID, "a scale of 0 has no inverse");
  }
  return dlw_normalization_check(&display->normalization, error);
}

static dlw_status shade(const dlw_display* display, pieces* piece, uint8_t* out, dlw_error* error) {
  dlw_level_map maps[DLW_MAX_CHANNELS];
  DLW_TRY(find_maps(display, piece, maps, error));
  while (next_piece(piece)) {
    uint32_t pixels[PIECE_PIXELS];
    for (size_t i = 0; i < even_count(piece); i++) pixels[i] = 0xff000000;
    for (uint32_t byte = 0; byte < DLW_MAX_CHANNELS; byte++) {
      const size_t of_color = display->color == DLW_COLOR_BGR ? 2 - byte : byte;
      const size_t c = piece->image->shape[2] == 1 ? 0 : of_color;
      dlw_map_levels(&maps[c], piece->planes[c], byte, pixels, even_count(piece));
    }
    memcpy(out + 4 * piece->done, pixels, 4 * piece->count);
  }
  return DLW_OK;
}

static dlw_status look_up(const dlw_tensor* palette, pieces* piece, uint8_t* out,
                          dlw_error* error) {
  const int64_t count = palette->shape[0];
  const double* colors = (const double*)palette->storage->data;
  if (dlw_dtype_is_float(piece->image->dtype) || piece->image->shape[2] != 1)
    return DLW_FAIL(error, DLW_INVALID, "a palette needs integers or bools, in one channel");
  DLW_TRY(dlw_levels_check("the palette's level", colors, 4 * (size_t)count, error));
  while (next_piece(piece)) {
    for (size_t i = 0; i < piece->count; i++) {
      const double index = piece->planes[0][i];
      if (index < 0 || index >= (double)count) {
        return DLW_FAIL(error, DLW_RANGE, "index %" PRId64 " is outside the palette of %" PRId64,
                        (int64_t)DLW_MIN(index, 0x1p62), count);
      }
      for (size_t c = 0; c < 4; c++) *out++ = (uint8_t)colors[4 * (size_t)index + c];
    }
  }
  return DLW_OK;
}

dlw_status dlw_display_show(const dlw_tensor* tensor, const dlw_display* display,
                            const dlw_tensor* palette, dlw_tensor* out, dlw_error* error) {
  const int64_t shape[] = {tensor->shape[0], tensor->shape[1], 4};
  pieces piece = {.image = tensor};
  DLW_TRY(dlw_tensor_require_data(tensor, error));
  if (dlw_tensor_is_empty(tensor)) return DLW_FAIL(error, DLW_INVALID, "the image has no pixels");
  DLW_TRY(dlw_cast_plan(tensor->dtype, DLW_DTYPE(kDLFloat, 64), false, &piece.cast, error));
  dlw_cast_vectorize(&piece.cast, PIECE_PIXELS);
  DLW_TRY(dlw_tensor_empty(shape, NULL, 3, DLW_DTYPE(kDLUInt, 8), out, error));
  const dlw_status status = display->shading == DLW_SHADING_PALETTE
                                ? look_up(palette, &piece, out->storage->data, error)
                                : shade(display, &piece, out->storage->data, error);
  if (status != DLW_OK) dlw_tensor_release(out);
  return status;
}
