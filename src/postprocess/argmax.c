#include "postprocess.h"
#include "reader.h"

/// Fewer elements than this do not repay the reading of a tile.
enum { SHORT_TILE = 32 };

/// Whether to read each line by itself, and not a tile of many lines at each step of the axis.
static bool is_read_by_line(const dlw_lines* lines) {
  if (lines->length < SHORT_TILE) return false;
  if (lines->count < SHORT_TILE) return true;
  const dlw_tensor* starts = &lines->starts;
  for (int32_t i = 0; i < starts->ndim; i++) {
    const bool is_denser =
        dlw_magnitude(starts->strides[i]) < dlw_magnitude(lines->line.strides[0]);
    if (starts->shape[i] > 1 && is_denser) return false;
  }
  return true;
}

static void scan_lines(const dlw_lines* lines, int32_t* indices, double* values) {
  dlw_reader reader;
  dlw_reader_open(&lines->line, &reader);
  for (int64_t i = 0; i < lines->count; i++) {
    const int64_t shift = dlw_tensor_distance(&lines->starts, lines->starts.ndim, i);
    int64_t greatest = 0;
    DLW_EACH_TILE(&reader, shift, first) {
      const size_t winner = dlw_scan_argmax(&reader.tile);
      const int64_t key = dlw_tile_key(&reader.tile, winner);
      if (first > 0 && key <= greatest) continue;
      greatest = key;
      indices[i] = (int32_t)first + (int32_t)winner;
      if (values != NULL) values[i] = dlw_tile_value(&reader.tile, winner);
    }
  }
}

static void scan_across_lines(const dlw_lines* lines, int32_t* indices, double* values) {
  DLW_SCRATCH uint8_t best[DLW_TILE_ELEMENTS * sizeof(uint64_t)];
  DLW_SCRATCH int32_t labels[DLW_TILE_ELEMENTS];
  dlw_reader reader;
  dlw_reader_open(&lines->starts, &reader);
  DLW_EACH_TILE(&reader, 0, first) {
    for (int32_t step = 0; step < lines->length; step++) {
      if (step > 0) dlw_reader_read(&reader, step * lines->line.strides[0], first);
      dlw_scan_keep_greater(&reader.tile, step, best, labels);
    }
    const dlw_tile winners = {best, reader.tile.count, reader.tile.type};
    for (size_t i = 0; i < winners.count; i++) {
      *indices++ = labels[i];
      if (values != NULL) *values++ = dlw_tile_value(&winners, i);
    }
  }
}

dlw_status dlw_argmax(const dlw_tensor* tensor, int64_t axis, double* values, dlw_tensor* out,
                      dlw_error* error) {
  dlw_lines lines;
  DLW_TRY(dlw_lines_open(tensor, axis, &lines, error));
  if (lines.length == 0) {
    return DLW_FAIL(error, DLW_INVALID, "axis %" PRId64 " is empty, so it has no greatest value",
                    axis);
  }
  DLW_TRY(dlw_tensor_empty(lines.starts.shape, NULL, lines.starts.ndim, DLW_INT32, out, error));
  int32_t* indices = (int32_t*)out->storage->data;
  if (is_read_by_line(&lines)) {
    scan_lines(&lines, indices, values);
  } else {
    scan_across_lines(&lines, indices, values);
  }
  return DLW_OK;
}
