// Shrinks both sides by two.
#ifndef DLW_SRC_IMAGE_KERNELS_HALVE_H_
#define DLW_SRC_IMAGE_KERNELS_HALVE_H_

#include "row.h"

/// Makes `nbytes` of pixels, each the mean of 2x2 rounded half up. All have `pitch` bytes, to 4.
void dlw_halve_rows(const uint8_t* upper, const uint8_t* lower, size_t pitch, uint8_t* out,
                    size_t nbytes);

#endif  // DLW_SRC_IMAGE_KERNELS_HALVE_H_
