// Reverses the pixels of a row.
#ifndef DLW_SRC_IMAGE_KERNELS_MIRROR_H_
#define DLW_SRC_IMAGE_KERNELS_MIRROR_H_

#include "row.h"

/// Copies the `nbytes` before `end`, as pixels of 1 to 4 bytes, from the last to the first. It
/// reads no others, so the row needs no slack.
void dlw_mirror_row(const uint8_t* end, size_t pitch, uint8_t* out, size_t nbytes);

#endif  // DLW_SRC_IMAGE_KERNELS_MIRROR_H_
