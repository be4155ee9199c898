// Hands out the rows of a window of a warped image. A row may cross the source in any direction, so
// the part of the source under the window is read first, and held. A frame around it has the
// border's pixels, and every position is brought inside that, so that filters need not look out.
#ifndef DLW_SRC_IMAGE_WARPER_H_
#define DLW_SRC_IMAGE_WARPER_H_

#include "cut.h"
#include "image/kernels/warp.h"
#include "reader.h"

typedef struct dlw_warper {
  dlw_pixel_reader* reader;
  const dlw_cut* cut;
  uint32_t fraction_bits;  ///< Of a position.
  dlw_span columns;        ///< Of the window.
  dlw_image_window under;  ///< The part of the source that is held.
  uint8_t* held;
  size_t stride;
  dlw_cubic_weights weights;
  dlw_warp_point* points;
  uint8_t* row;
} dlw_warper;

/// Reads the source through `reader`, whose form the rows have.
void dlw_warper_start(dlw_warper* warper, dlw_pixel_reader* reader, const dlw_image_source* source,
                      const dlw_cut* cut, const dlw_image_options* options,
                      const dlw_image_window* window, dlw_scratch* scratch);
/// Valid until the next call.
const uint8_t* dlw_warper_row(const dlw_warper* warper, int64_t y);

#endif  // DLW_SRC_IMAGE_WARPER_H_
