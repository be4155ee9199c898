// Hands out the rows of a window of one plane, from top to bottom. Rows that cannot be read in
// place come a few at a time, as a band that stays in cache.
#ifndef DLW_SRC_IMAGE_BAND_H_
#define DLW_SRC_IMAGE_BAND_H_

#include "scratch.h"
#include "source.h"

/// The rows that a stage will ask for.
typedef struct dlw_window {
  dlw_span spans[2];
  bool skips_rows;
  int64_t overread;  ///< Pixels past a row's end that may be read, beside its slack.
} dlw_window;

typedef struct dlw_band {
  const dlw_image_source* source;
  dlw_image_plane plane;  ///< Narrowed to the window's columns.
  int64_t overread_bytes;
  int64_t capacity, last_end;  ///< In rows.
  uint8_t* fetched;            ///< Bytes as they are stored.
  uint8_t* gathered;           ///< Those bytes in order.

  dlw_span held;
  const uint8_t* first_row;
  int64_t row_step;
} dlw_band;

void dlw_band_start(dlw_band* band, const dlw_image_source* source, int plane,
                    const dlw_window* window, dlw_scratch* scratch);
/// Valid until the next call, whose `y` is no smaller.
const uint8_t* dlw_band_row(dlw_band* band, int64_t y);

#endif  // DLW_SRC_IMAGE_BAND_H_
