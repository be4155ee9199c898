// Hands out the rows of a window of a warped image. A row may cross the source in any direction, so
// the part of the source under the window is read first, and held.
#ifndef DLW_SRC_IMAGE_WARPER_H_
#define DLW_SRC_IMAGE_WARPER_H_

#include "image/kernels/warp.h"
#include "reader.h"

typedef struct dlw_warper {
  dlw_reader* reader;
  double inverse[6];
  uint8_t value;
  dlw_span columns;  ///< Of the window.
  dlw_window under;  ///< The part of the source that is held. It has a frame of `value`.
  uint8_t* held;
  size_t stride;
  uint8_t* row;
} dlw_warper;

/// Reads the source through `reader`, whose form the rows have.
void dlw_warper_start(dlw_warper* warper, dlw_reader* reader, const dlw_image_source* source,
                      const dlw_cut* warp, const dlw_image_options* options,
                      const dlw_window* window, dlw_scratch* scratch);
/// Valid until the next call.
const uint8_t* dlw_warper_row(const dlw_warper* warper, int64_t y);

#endif  // DLW_SRC_IMAGE_WARPER_H_
