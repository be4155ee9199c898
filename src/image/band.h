// Hands out the rows of a window of one plane, from top to bottom. Rows that cannot be read in
// place come a few at a time, as a band that stays in cache.
#ifndef DLW_SRC_IMAGE_BAND_H_
#define DLW_SRC_IMAGE_BAND_H_

#include "source.h"
#include "support/scratch.h"

/// The rows that a stage will ask for.
typedef struct dlw_image_window {
  dlw_span spans[2];
  bool skips_rows;
  int64_t overread;  ///< Pixels past a row's end that may be read, beside its slack.
} dlw_image_window;

typedef struct dlw_band {
  const dlw_image_source* source;
  int64_t origin, steps[2];    ///< Of the window's first column, in bytes.
  int64_t last_in_place;       ///< A row that starts at a later byte cannot be read where it is.
  int64_t capacity, last_end;  ///< In rows.
  uint8_t* fetched;            ///< Bytes as they are stored.
  uint8_t* gathered;           ///< Those bytes in order.

  dlw_span held;
  dlw_image_plane piece;  ///< Those rows, before they are gathered.
  const uint8_t* first_row;
  int64_t row_step;
} dlw_band;

void dlw_band_start(dlw_band* band, const dlw_image_source* source, int plane,
                    const dlw_image_window* window, dlw_scratch* scratch);
/// Valid until the next call, whose `y` is no smaller.
const uint8_t* dlw_band_row(dlw_band* band, int64_t y);

#endif  // DLW_SRC_IMAGE_BAND_H_
