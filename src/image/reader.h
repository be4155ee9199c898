// Hands out the rows of a window of the source, from top to bottom.
#ifndef DLW_SRC_IMAGE_READER_H_
#define DLW_SRC_IMAGE_READER_H_

#include "filter.h"

typedef struct dlw_reader {
  const dlw_image_source* source;
  int64_t left, columns, top, rows;  ///< The window.
  /// Rows that cannot be read in place are fetched a few at a time into `band`, which stays in
  /// cache.
  uint8_t* band;
  int64_t band_capacity, band_pitch;
  int64_t band_top, band_rows;
} dlw_reader;

/// The caller then points `band` at dlw_reader_band_bytes() bytes.
dlw_reader dlw_reader_start(const dlw_image_source* source, const dlw_sampler samplers[2]);
int64_t dlw_reader_band_bytes(const dlw_reader* reader);
/// Row `row` of the window, with DLW_ROW_SLACK readable bytes after it. Valid until the next call,
/// whose `row` is no smaller.
const uint8_t* dlw_reader_row(dlw_reader* reader, int64_t row);

#endif  // DLW_SRC_IMAGE_READER_H_
