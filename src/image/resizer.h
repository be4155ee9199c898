// Hands out the shown rows of the resized image, from top to bottom. It reads only the columns that
// those need, and keeps only the rows under the vertical filter.
#ifndef DLW_SRC_IMAGE_RESIZER_H_
#define DLW_SRC_IMAGE_RESIZER_H_

#include "sampler.h"
#include "warper.h"

typedef struct dlw_resizer {
  dlw_sampler samplers[2];
  dlw_tap_table tables[2];  ///< Across, of all the shown columns. Down, of one row at a time.
  int32_t* weights;
  size_t columns;
  int64_t top;  ///< From a row of the source to that of the image.

  dlw_pixel_reader reader;
  dlw_warper warper;
  bool warps;
  bool halves;  ///< Each pixel is the mean of 2x2, which takes no tables, and one row of `ring`.
  bool resizes_across;
  bool down_first;      ///< Pillow's order for a very tall image that shrinks.
  dlw_pixel_form form;  ///< Of the rows that it gives.

  /// The last `ring_rows` rows that came before the vertical filter, each of `ring_values`.
  uint8_t* ring;
  size_t ring_rows, ring_stride, ring_values;
  int64_t rows_seen;
  const uint8_t** down_rows;
  uint8_t *across_row, *down_row;
} dlw_resizer;

/// `samplers` are set already, and both use pixels of the source. Check the status of `scratch`.
void dlw_resizer_start(dlw_resizer* resizer, const dlw_image_source* source,
                       const dlw_image_plan* plan, const dlw_image_options* options,
                       dlw_scratch* scratch);
/// Valid until the next call.
const uint8_t* dlw_resizer_next_row(dlw_resizer* resizer);

#endif  // DLW_SRC_IMAGE_RESIZER_H_
