#include "lines.h"

DLW_SCRATCH dlw_tile_room room;

dlw_status dlw_lines_open(const dlw_tensor* tensor, int64_t axis, dlw_lines* out,
                          dlw_error* error) {
  DLW_REQUIRE(tensor);
  DLW_TRY(dlw_tensor_require_reals(tensor, error));
  *out = (dlw_lines){.view = *tensor};
  dlw_tensor* view = &out->view;
  if (view->ndim == 0) (void)dlw_tensor_unsqueeze(view, 0, NULL);
  DLW_TRY(dlw_axis_resolve(axis, view->ndim, &out->axis, error));
  out->length = view->shape[out->axis];
  if (out->length > INT32_MAX) {
    return DLW_FAIL(error, DLW_OVERFLOW, "an axis of %" PRId64 " is past 2^31 - 1", out->length);
  }
  for (int32_t i = out->axis + 1; i < view->ndim; i++)
    (void)dlw_tensor_transpose(view, i - 1, i, NULL);
  out->piece.type = dlw_tiling_open_exact(view, room, DLW_TILING_ROWS, &out->tiling);
  return DLW_OK;
}

bool dlw_lines_next(dlw_lines* lines) {
  dlw_tile* piece = &lines->piece;
  const size_t length = (size_t)lines->length;
  lines->start += piece->count;
  if (lines->start == length) {
    lines->start = 0;
    lines->line++;
  }
  if (lines->unread > 0) {
    piece->data += piece->count * dlw_tile_itemsize(piece);
  } else {
    if (!dlw_tiling_next(&lines->tiling)) return false;
    *piece = dlw_tiling_tile(&lines->tiling, piece->type);
    lines->unread = piece->count;
    piece->count = DLW_MIN(piece->count, length);
  }
  lines->unread -= piece->count;
  return true;
}
