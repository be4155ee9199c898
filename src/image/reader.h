// Hands out the rows of a window of the source in their final colours, from top to bottom.
#ifndef DLW_SRC_IMAGE_READER_H_
#define DLW_SRC_IMAGE_READER_H_

#include "band.h"

typedef struct dlw_pixel_reader {
  const dlw_image_source* source;
  dlw_pixel_form form;  ///< Of the rows that it gives: 1, 3 or 4 bytes.
  size_t columns;
  bool starts_mid_pair;  ///< The first pixel is the second to use its chroma.
  bool composites, makes_grey, makes_rgba;
  uint8_t background[DLW_RGB_CHANNELS];
  dlw_band bands[DLW_MAX_PLANES];
  uint8_t* converted;
} dlw_pixel_reader;

/// The window has pixels, and lies inside the source.
void dlw_pixel_reader_start(dlw_pixel_reader* reader, const dlw_image_source* source,
                            const dlw_image_options* options, const dlw_image_window* window,
                            dlw_scratch* scratch);
/// Valid until the next call, whose `y` is no smaller.
const uint8_t* dlw_pixel_reader_row(dlw_pixel_reader* reader, int64_t y);

#endif  // DLW_SRC_IMAGE_READER_H_
