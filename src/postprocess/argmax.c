#include "argmax.h"

#include "dlw/postprocess.h"
#include "lines.h"

/// A run of fewer elements than this is slow to scan by itself.
enum { SHORT_RUN = 8 };

/// Whether to scan each line by itself, and not a tile of many lines at each step of the axis.
static bool is_scanned_by_line(const dlw_lines* lines) {
  if (lines->length < SHORT_RUN) return false;
  if (dlw_tensor_numel(&lines->view) / lines->length < SHORT_RUN) return true;
  const dlw_tensor* view = &lines->view;
  const int64_t distance = dlw_magnitude(view->strides[view->ndim - 1]);
  for (int32_t i = 0; i < view->ndim; i++) {
    if (view->shape[i] > 1 && dlw_magnitude(view->strides[i]) < distance) return false;
  }
  return true;
}

static void scan_lines(dlw_lines* lines, dlw_extreme wanted, int32_t* indices, double* values) {
  int64_t greatest = 0;
  while (dlw_lines_next(lines)) {
    const size_t winner = dlw_scan_find_best(&lines->piece, wanted);
    const int64_t key = dlw_scan_key(&lines->piece, winner, wanted);
    if (lines->start > 0 && key <= greatest) continue;
    greatest = key;
    indices[lines->line] = (int32_t)(lines->start + winner);
    if (values != NULL) values[lines->line] = dlw_tile_value(&lines->piece, winner);
  }
}

/// Uses up `lines`.
static void scan_across_lines(dlw_lines* lines, dlw_extreme wanted, int32_t* indices,
                              double* values) {
  DLW_SCRATCH dlw_tile_room room;
  DLW_SCRATCH uint8_t best[sizeof room];
  const int64_t stride = lines->view.strides[--lines->view.ndim];
  dlw_tiling* tiling = &lines->tiling;
  const dlw_tile_type type = dlw_tiling_open_exact(&lines->view, room, DLW_TILING_FLAT, tiling);
  while (dlw_tiling_next(tiling)) {
    for (int32_t step = 0; step < lines->length; step++) {
      const dlw_tile tile = {dlw_tiling_shift(tiling, 0, step * stride), tiling->count, type};
      dlw_scan_keep_better(&tile, wanted, step, best, indices + tiling->first);
    }
    const dlw_tile winners = {best, tiling->count, type};
    for (size_t i = 0; values != NULL && i < winners.count; i++)
      *values++ = dlw_tile_value(&winners, i);
  }
}

dlw_status dlw_find_best(const dlw_tensor* tensor, int64_t axis, dlw_extreme wanted, double* values,
                         dlw_tensor* out, dlw_error* error) {
  DLW_REQUIRE(out);
  dlw_lines lines;
  DLW_TRY(dlw_lines_open(tensor, axis, &lines, error));
  if (lines.length == 0) {
    return DLW_FAIL(error, DLW_INVALID, "axis %" PRId64 " is empty, so it has no %s value", axis,
                    wanted == DLW_GREATEST ? "greatest" : "least");
  }
  DLW_TRY(dlw_tensor_empty(lines.view.shape, NULL, lines.view.ndim - 1, DLW_INT32, out, error));
  int32_t* indices = (int32_t*)out->storage->data;
  if (is_scanned_by_line(&lines)) {
    scan_lines(&lines, wanted, indices, values);
  } else {
    scan_across_lines(&lines, wanted, indices, values);
  }
  return DLW_OK;
}

dlw_status dlw_scores_argmax(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                             dlw_error* error) {
  return dlw_find_best(scores, axis, DLW_GREATEST, NULL, out, error);
}

dlw_status dlw_scores_argmin(const dlw_tensor* scores, int64_t axis, dlw_tensor* out,
                             dlw_error* error) {
  return dlw_find_best(scores, axis, DLW_LEAST, NULL, out, error);
}
